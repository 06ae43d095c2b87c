// What the preview makes for each binding. These are descriptions; the painter's worker makes the bytes.
import type { BindGroupLayoutEntry, ReflectedBinding, Reflection, ViewDimension } from 'polyshade/compiler'
import type { SamplerDescriptor } from 'polyshade/runtime'
import { type Contents, contentsOf } from './buffers.js'
import { type Feed, feedsOf } from './feeds.js'
import { type PictureName, pictureFor } from './pictures.js'
import { isKnownFormat } from './texels.js'

interface Bound {
  name: string
  group: number
  binding: number
}

export interface Uniforms extends Bound {
  kind: 'uniforms'
  size: number
  feeds: Feed[]
}

export interface Storage extends Bound, Contents {
  kind: 'storage'
  isWritten: boolean
}

export interface Texture extends Bound {
  kind: 'texture'
  format: GPUTextureFormat
  view: ViewDimension
  width: number
  height: number
  layers: number
  /** With none, it starts at zero. */
  picture?: PictureName
  isStorage: boolean
  isWritten: boolean
}

export interface Sampler extends Bound {
  kind: 'sampler'
  descriptor: SamplerDescriptor
}

export type Resource = Uniforms | Storage | Texture | Sampler

/** Says what an entry point does that the preview cannot serve, in words that follow its name. */
export class Obstacle extends Error {}

export const PICTURE_SIZE = { width: 512, height: 256 }

const MOST_BYTES = 2 ** 24

const EXTENTS: Record<ViewDimension, Pick<Texture, 'width' | 'height' | 'layers'>> = {
  '1d': { ...PICTURE_SIZE, height: 1, layers: 1 },
  '2d': { ...PICTURE_SIZE, layers: 1 },
  '2d-array': { ...PICTURE_SIZE, layers: 2 },
  '3d': { ...PICTURE_SIZE, layers: 2 },
  cube: { width: 256, height: 256, layers: 6 },
  'cube-array': { width: 256, height: 256, layers: 6 },
}

const SAMPLED_FORMATS = {
  float: 'rgba8unorm',
  'unfilterable-float': 'rgba8unorm',
  uint: 'rgba8uint',
  sint: 'rgba8sint',
  depth: 'depth16unorm',
} as const

/** As the runtime and the JavaScript target take it. */
export const keyOf = ({ group, binding }: Bound): string => `${group}:${binding}`

export const isWritten = (resource: Resource): resource is Storage | Texture =>
  'isWritten' in resource && resource.isWritten

export const feedsIn = (resources: Resource[]): Feed[] =>
  resources.flatMap((resource) => (resource.kind === 'uniforms' ? resource.feeds : []))

function requireSmall(name: string, size: number): void {
  if (size > MOST_BYTES) throw new Obstacle(`uses '${name}', which is larger than the preview's 16 MiB`)
}

export function storageFor(variable: ReflectedBinding, reflection: Reflection, length: number): Storage {
  const { name, group, binding, kind } = variable
  const contents = contentsOf(variable, reflection, length)
  requireSmall(name, contents.size)
  return { name, group, binding, kind: 'storage', isWritten: kind === 'storage-buffer', ...contents }
}

/** `length` is that of an array that has none of its own. */
export function resourceFor(variable: ReflectedBinding, reflection: Reflection, length: number): Resource {
  const { name, group, binding, type, layout, webgl2Size: size = 0 } = variable
  const bound = { name, group, binding }
  const { buffer, sampler, texture, storageTexture } = layout
  requireSmall(name, size)
  if (buffer?.type === 'uniform') return { ...bound, kind: 'uniforms', size, feeds: feedsOf(variable, reflection) }
  if (buffer) return storageFor(variable, reflection, length)
  if (sampler) return { ...bound, kind: 'sampler', descriptor: descriptorFor(sampler) }

  const format = texture ? SAMPLED_FORMATS[texture.sampleType] : storageTexture?.format
  const view = (texture ?? storageTexture)?.viewDimension
  if (!format || !view || texture?.multisampled || !isKnownFormat(format))
    throw new Obstacle(`uses '${name}', and the preview cannot make a ${type}`)
  const access = storageTexture?.access ?? 'read-only'
  return {
    ...bound,
    kind: 'texture',
    format,
    view,
    ...EXTENTS[view],
    picture: access === 'write-only' ? undefined : pictureFor(name),
    isStorage: !texture,
    isWritten: access !== 'read-only',
  }
}

function descriptorFor({ type }: NonNullable<BindGroupLayoutEntry['sampler']>): SamplerDescriptor {
  const filter = type === 'filtering' ? 'linear' : 'nearest'
  return {
    magFilter: filter,
    minFilter: filter,
    // Unlike 'repeat', it shows no seam.
    addressModeU: 'mirror-repeat',
    addressModeV: 'mirror-repeat',
    compare: type === 'comparison' ? 'less' : undefined,
  }
}
