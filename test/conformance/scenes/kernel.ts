// A compute shader whose invocations each call a built-in on the texture `t`, with arguments `a` from a buffer.
import type { Sampler, Texture } from '../../oracles/scene.js'
import { Dice } from '../random/dice.js'
import { type Case, results, sampledType, scalarOf } from './case.js'

/** Each is a workgroup, because llvmpipe measures a texture at one level for all the lanes of a workgroup. */
export const INVOCATIONS = 32

export interface Arguments {
  at: number[]
  dx?: number[]
  dy?: number[]
  layer?: number
  level?: number
  depth?: number
}

interface Kernel {
  id: string
  t: Texture
  type?: string
  s?: Sampler
  argumentsFor: (dice: Dice, invocation: number) => Arguments
  /** Statements before the result. */
  body?: string
  result: string
  scalar?: string
  tolerance?: number
}

const padded = (values: number[]) => [...values, 0, 0, 0, 0].slice(0, 4)
const packed = ({ at, dx = [], dy = [], layer = 0, level = 0, depth = 0 }: Arguments) =>
  [at, dx, dy, [layer, level, depth]].flatMap(padded)

export const samplerType = (sampler: Sampler) => (sampler.compare ? 'sampler_comparison' : 'sampler')

export function kernel({ id, t, type = sampledType(t), s, argumentsFor, body = '', result, ...more }: Kernel): Case {
  const { scalar = scalarOf(t.format), tolerance } = more
  const dice = new Dice(id)
  const args = Float32Array.from(Array.from({ length: INVOCATIONS }, (_, i) => packed(argumentsFor(dice, i))).flat())
  const source = `
struct Arguments { at: vec4f, dx: vec4f, dy: vec4f, layer: f32, level: f32, depth: f32 }
@group(0) @binding(0) var<storage> args: array<Arguments>;
@group(0) @binding(1) var<storage, read_write> out: array<vec4<${scalar}>>;
@group(1) @binding(3) var t: ${type};
${s ? `@group(1) @binding(1) var s: ${samplerType(s)};` : ''}
@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
  let i = id.x;
  let a = args[i];
  ${body}
  out[i] = vec4<${scalar}>(${result});
}`
  return {
    id,
    source,
    buffers: { args, out: results(scalar, INVOCATIONS) },
    textures: { t },
    samplers: s && { s },
    passes: [{ entries: ['main'], counts: [INVOCATIONS, 1, 1] }],
    tolerance,
  }
}
