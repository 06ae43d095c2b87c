// A WGSL module with its resources, by their names in the source, and the passes to run.
import type { Format } from '../../oracles/formats.js'
import { levelsOf, type Sampler, type Texture } from '../../oracles/scene.js'
import { Dice } from '../random/dice.js'

export interface CasePass {
  /** A compute entry point, or a vertex and a fragment one. */
  entries: string[]
  counts: number[]
  /** By location: [buffer, step mode]. */
  attributes?: [string, 'vertex' | 'instance'][]
  colors?: string[]
  depth?: string
}

export interface Case {
  id: string
  source: string
  /** Floats are compared within the tolerance, and all else exactly. `immediates` holds the `var<immediate>`. */
  buffers?: Record<string, Float32Array | Uint32Array>
  textures?: Record<string, Texture>
  samplers?: Record<string, Sampler>
  passes: CasePass[]
  tolerance?: number
}

export type Shape = Pick<Texture, 'dimension' | 'size' | 'levels'>

/** Floats lie between 0 and 1, and other texels are any bytes. With `word`, every word holds that. */
export function texture(format: Format, shape: Shape, word?: number): Texture {
  const described = { ...shape, format, samples: 1 }
  const dice = new Dice(format)
  const length = levelsOf(described).at(-1).end
  const values = Array.from({ length: Math.ceil(length / 4) }, () => word ?? dice.word())
  const words = format.endsWith('32float')
    ? Float32Array.from(values, (value) => (value % 1024) / 1024)
    : Uint32Array.from(values, (value) => (format.endsWith('16float') ? (value & 0x0bff0bff) | 0x30003000 : value))
  return { ...described, bytes: new Uint8Array(words.buffer, 0, length) }
}

export const TARGET_SIZE = 8

export function target(format: Format, samples = 1): Texture {
  const made = texture(format, { dimension: '2d', size: [TARGET_SIZE, TARGET_SIZE, 1], levels: 1 })
  return samples > 1 ? { ...made, samples, bytes: '' } : made
}

export const scalarOf = (format: Format) => (format.endsWith('uint') ? 'u32' : format.endsWith('sint') ? 'i32' : 'f32')

export function sampledType({ format, dimension }: Texture): string {
  const name = dimension.replace('-', '_')
  return format.startsWith('depth') ? `texture_depth_${name}` : `texture_${name}<${scalarOf(format)}>`
}

/** Room for a vector of four for each invocation, filled so that a missing write shows. */
export const results = (scalar: string, count: number) =>
  new (scalar === 'f32' ? Float32Array : Uint32Array)(4 * count).fill(777)

/** One triangle over the whole target. */
export const COVERING = `
@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4f(f32(i & 1u) * 4 - 1, f32(i & 2u) * 2 - 1, 0.5, 1);
}`

export const WHOLE_TRIANGLE = [3, 1, 0, 0]
