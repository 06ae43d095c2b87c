// Dispatches and draws as plain data, which the page runs on either API.
import type { GlslProgram } from 'polyshade/runtime'

/** By WebGPU's name: WebGL's format, the format and type of a transfer, and the channels of a texel. */
export const FORMATS = {
  rgba8unorm: ['RGBA8', 'RGBA', 'UNSIGNED_BYTE', 4],
  rgba32uint: ['RGBA32UI', 'RGBA_INTEGER', 'UNSIGNED_INT', 4],
  rgba32sint: ['RGBA32I', 'RGBA_INTEGER', 'INT', 4],
  rgba32float: ['RGBA32F', 'RGBA', 'FLOAT', 4],
  r32uint: ['R32UI', 'RED_INTEGER', 'UNSIGNED_INT', 1],
  r32float: ['R32F', 'RED', 'FLOAT', 1],
} as const

export interface WorkBuffer {
  /** Base64, as all bytes here are. */
  data: string
  /** WebGL2 is given the bytes themselves, and not a storage. */
  asBytes?: boolean
}

export interface WorkTexture {
  format: keyof typeof FORMATS
  /** The width, the height, and for `view` a third. */
  size: number[]
  view?: '3d' | '2d-array'
  data: string
}

export interface Step<Shader> {
  shader: Shader
  /** The name of a buffer or a texture, by `'group:binding'`. */
  bindings: Record<string, string>
  constants?: Record<string, number>
  workgroups?: number[]
  /** In place of a dispatch. `vertices` names a buffer of `vec2f`, at location 0. */
  draw?: { count: number; target: string; vertices?: string }
}

export interface Work<Shader = string> {
  buffers: Record<string, WorkBuffer>
  textures?: Record<string, WorkTexture>
  steps: Step<Shader>[]
}

export type GlslWork = Work<GlslProgram>

/** The contents of each storage and texture afterwards. */
export type Answer = { contents: Record<string, string> } | { error: string }

export const fromBase64 = (text: string): Uint8Array<ArrayBuffer> => Uint8Array.from(atob(text), (c) => c.charCodeAt(0))

export const toBase64 = (bytes: ArrayBufferLike): string =>
  btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''))
