// Resources and the passes that use them, as Vulkan, GL and Dawn take them. native/scene.h has the wire format.
import { type Bytes, toWords } from './bytes.js'
import { FORMATS, type Format } from './formats.js'
import { BUFFER_KINDS, indexIn, type Job } from './job.js'
import type { Field } from './process.js'

const DIMENSIONS = ['1d', '2d', '2d-array', '3d', 'cube', 'cube-array'] as const
const KINDS = [
  ...BUFFER_KINDS,
  'texture',
  'storage-texture',
  'sampler',
  'vertex',
  'instance',
  'color',
  'depth',
] as const
const FILTERS = ['nearest', 'linear'] as const
const ADDRESS_MODES = ['repeat', 'mirror-repeat', 'clamp-to-edge'] as const
const COMPARISONS = ['never', 'less', 'equal', 'less-equal', 'greater', 'not-equal', 'greater-equal', 'always'] as const
const NONE = 0xffffffff

export interface Texture {
  dimension: (typeof DIMENSIONS)[number]
  format: Format
  /** The last counts layers too, six for each cube. */
  size: [number, number, number]
  levels: number
  samples: number
  /** Level by level; empty if multisampled. */
  bytes: Bytes
}

/** As WebGPU describes one. */
export type Sampler = Partial<
  Record<'magFilter' | 'minFilter' | 'mipmapFilter', (typeof FILTERS)[number]> &
    Record<`addressMode${'U' | 'V' | 'W'}`, (typeof ADDRESS_MODES)[number]> & { compare: (typeof COMPARISONS)[number] }
>

export interface Binding {
  set?: number
  /** Or the location of an attribute, which is a buffer of `vec4f`, or of a colour target. */
  binding: number
  kind: (typeof KINDS)[number]
  /** An index into the scene's buffers, textures or samplers. */
  resource: number
  /** In GL, the one that the texture is combined with. */
  sampler?: number
}

export interface Pass {
  /** A compute shader, or a vertex and a fragment shader. */
  stages: { shader: Bytes; entry: string }[]
  /** The arguments of WebGPU's `dispatchWorkgroups` or `draw`, all of them. */
  counts: number[]
  /** Vulkan's push constants. */
  immediates?: Bytes
  bindings: Binding[]
  /** GL's plain uniforms, by name. */
  uniforms?: Record<string, Float32Array | Uint32Array>
}

export interface Scene {
  buffers: Bytes[]
  textures: Texture[]
  samplers: Sampler[]
  passes: Pass[]
}

export function levelsOf({ dimension, format, size, levels }: Omit<Texture, 'bytes'>) {
  let end = 0
  return Array.from({ length: levels }, (_, level) => {
    const [width, height, depth] = size.map((n, axis) => (axis < 2 || dimension === '3d' ? Math.max(n >> level, 1) : n))
    const rowSize = width * FORMATS[format].size
    const start = end
    end += rowSize * height * depth
    return { width, height, depth, rowSize, start, end }
  })
}

export function sceneOf({ shader, entry = 'main', workgroups = [], buffers = [] }: Job): Scene {
  const [x = 1, y = 1, z = 1] = workgroups
  const bindings = buffers.map(({ set, binding, kind = 'storage' }, resource) => ({ set, binding, kind, resource }))
  const passes = [{ stages: [{ shader, entry }], counts: [x, y, z], bindings }]
  return { buffers: buffers.map(({ bytes }) => bytes), textures: [], samplers: [], passes }
}

const listOf = <T>(items: T[], fieldsOf: (item: T) => Field[]): Field[] => [items.length, ...items.flatMap(fieldsOf)]

function textureFields({ dimension, format, size, levels, samples, bytes }: Texture): Field[] {
  const { size: texelSize, vulkan, gl } = FORMATS[format]
  const isDepth = Number(format.startsWith('depth'))
  return [indexIn(DIMENSIONS, dimension), ...size, levels, samples, texelSize, isDepth, vulkan, ...gl, bytes]
}

const samplerFields = (sampler: Sampler): Field[] => [
  ...(['mag', 'min', 'mipmap'] as const).map((use) => indexIn(FILTERS, sampler[`${use}Filter`] ?? 'nearest')),
  ...(['U', 'V', 'W'] as const).map((axis) => indexIn(ADDRESS_MODES, sampler[`addressMode${axis}`] ?? 'clamp-to-edge')),
  sampler.compare ? indexIn(COMPARISONS, sampler.compare) : NONE,
]

const passFields = ({ stages, counts, immediates = '', bindings, uniforms = {} }: Pass): Field[] => [
  ...[0, 1].flatMap((i) => [stages[i]?.shader ?? '', stages[i]?.entry ?? '']),
  ...[0, 1, 2, 3].map((i) => counts[i] ?? 0),
  immediates,
  ...listOf(bindings, ({ set = 0, binding, kind, resource, sampler = NONE }) => [
    set,
    binding,
    indexIn(KINDS, kind),
    resource,
    sampler,
  ]),
  ...listOf(Object.entries(uniforms), ([name, value]) => [
    Number(value instanceof Float32Array),
    toWords(value)[0],
    name,
  ]),
]

export const sceneFields = ({ buffers, textures, samplers, passes }: Scene): Field[] => [
  ...listOf(buffers, (bytes) => [bytes]),
  ...listOf(textures, textureFields),
  ...listOf(samplers, samplerFields),
  ...listOf(passes, passFields),
]
