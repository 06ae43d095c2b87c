// A small scene as plain data, which the page draws with either API.

import type { DrawOptions, GlslProgram, SamplerDescriptor } from 'polyshade/runtime'
import type { Resource } from '../built.js'

/** Not square, so that a width taken for a height shows. */
export const WIDTH = 16
export const HEIGHT = 12

export interface TextureSpec {
  format: 'rgba8unorm' | 'rgba8uint' | 'depth32float'
  view?: '1d' | '2d' | '2d-array' | '3d' | 'cube'
  /** By default the canvas's. */
  size?: [width: number, height: number, layers: number]
  /** The bytes of each level. A texture with none is drawn to. */
  levels?: number[][]
}

/** A texture by its name in the scene, a sampler, or the words of a buffer. An `offset` asks for a buffer range. */
export type BindingSpec = string | SamplerDescriptor | { words: number[]; offset?: number }

export interface PassSpec {
  /** With neither, it draws to the canvas. */
  colours?: string[]
  depth?: string
  depthLayer?: number
  depthRange?: [number, number]
  bindings?: Record<string, BindingSpec>
  /** Two floats for each instance, at location 0. */
  perInstance?: number[]
  /** By default 0, 1, 2. */
  indices?: number[]
  instances?: number
  points?: boolean
  cullBack?: boolean
  options?: DrawOptions
}

export interface Scene<Shaders> {
  textures?: Record<string, TextureSpec>
  passes: (PassSpec & Shaders)[]
  /** The texture that holds the result, if the canvas does not. */
  shown?: string
}

export interface WgslShaders {
  vertex: string
  fragment?: string
  resources: Resource[]
}

export interface GlslShaders {
  vertex: GlslProgram
  fragment?: GlslProgram
}

/** RGBA bytes, top row first. */
export type Picture = { pixels: number[] } | { error: string }

export const sizeOf = ({ size = [WIDTH, HEIGHT, 1] }: TextureSpec, level = 0): [number, number, number] => [
  Math.max(size[0] >> level, 1),
  Math.max(size[1] >> level, 1),
  size[2],
]
