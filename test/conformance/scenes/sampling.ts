// Sampling and gathering.
import type { Sampler, Texture } from '../../oracles/scene.js'
import type { Dice } from '../random/dice.js'
import { type Case, COVERING, type Shape, sampledType, target, texture, WHOLE_TRIANGLE } from './case.js'
import { type Arguments, kernel, samplerType } from './kernel.js'

const SHAPES: Shape[] = [
  { dimension: '1d', size: [8, 1, 1], levels: 1 },
  { dimension: '2d', size: [8, 4, 1], levels: 3 },
  { dimension: '2d-array', size: [8, 4, 3], levels: 3 },
  { dimension: '3d', size: [8, 4, 2], levels: 3 },
  { dimension: 'cube', size: [8, 8, 6], levels: 2 },
  { dimension: 'cube-array', size: [8, 8, 12], levels: 2 },
]

const LINEAR: Sampler = { magFilter: 'linear', minFilter: 'linear', mipmapFilter: 'linear' }
const WRAPPING: Sampler = { addressModeU: 'repeat', addressModeV: 'mirror-repeat', addressModeW: 'repeat' }
const SAMPLERS: Record<string, Sampler> = {
  nearest: {},
  'nearest, wrapping': WRAPPING,
  linear: LINEAR,
  'linear, wrapping': { ...LINEAR, ...WRAPPING },
}

/** Drivers weigh texels with 8 bits, and work out a level of detail only roughly. */
const TOLERANCE = 0.02

const isCube = ({ dimension }: Shape) => dimension.startsWith('cube')
const axesOf = ({ dimension }: Shape) => (dimension === '1d' ? 'x' : dimension.startsWith('2d') ? 'xy' : 'xyz')

/** A quarter of a texel away from every edge and centre, where rounding could choose another texel. */
const offGrid = (dice: Dice, size: number, from: number, to: number) =>
  (dice.between(2 * size * from, 2 * size * to - 1) + 0.5) / (2 * size)

/** Stays away from a cube's corners, where the result is the driver's choice. */
function direction(dice: Dice, size: number): number[] {
  const parts = [dice.pick([1, -1]), 2 * offGrid(dice, size, 0, 1) - 1, 2 * offGrid(dice, size, 0.25, 0.75) - 1]
  const turn = dice.between(0, 2)
  return [...parts.slice(turn), ...parts.slice(0, turn)]
}

const argumentsIn =
  (shape: Shape) =>
  (dice: Dice): Arguments => {
    const [width, height] = shape.size
    return {
      at: isCube(shape) ? direction(dice, width) : shape.size.map((size) => offGrid(dice, size, -0.5, 1.5)),
      dx: [dice.pick([0.5, 1, 2, 4]) / width],
      dy: [0, dice.pick([0.5, 1, 2]) / height],
      layer: dice.between(-1, 3),
      level: dice.pick([-1, 0, 0, 0.25, 0.75, 1, 1.25, 2, 9]),
      depth: (dice.between(0, 15) + 0.3) / 16,
    }
  }

/** The calls that WGSL has for the texture: with an offset too, and with either type of layer. */
function callsOf(name: string, shape: Shape, { first = '', last = [] as string[] } = {}): string[] {
  const axes = axesOf(shape)
  const call = (layer: string, ...offset: string[]) => {
    const layers = shape.dimension.endsWith('array') ? [layer] : []
    return `${name}(${first}${['t', 's', `a.at.${axes}`, ...layers, ...last, ...offset].join(', ')})`
  }
  const offset = axes === 'x' || isCube(shape) ? [] : [`vec${axes.length}i(${[-3, 2, 1].slice(0, axes.length)})`]
  return [...new Set([call('i32(a.layer)'), call('u32(i32(a.layer))', ...offset)])]
}

const idOf = (t: Texture, call: string, sampler: string) => `${t.dimension} ${t.format}, ${sampler}: ${call}`

function computed(t: Texture, calls: string[], samplers: Record<string, Sampler>): Case[] {
  return calls.flatMap((result) =>
    Object.entries(samplers).map(([name, s]) =>
      kernel({ id: idOf(t, result, name), t, s, result, argumentsFor: argumentsIn(t), tolerance: TOLERANCE }),
    ),
  )
}

/** A pixel spans two texels of the first level, so the derivatives choose the second. */
function drawn(t: Texture, calls: string[], samplers: Record<string, Sampler>): Case[] {
  const at = isCube(t) ? 'vec4f((p.xy - 4.1) / 8, 1, 0)' : 'vec4f((p.xy - 1.4) / vec2f(4, 2), 0.3, 0)'
  const sourceOf = (call: string, s: Sampler) => `${COVERING}
struct Arguments { at: vec4f, layer: f32, depth: f32 }
@group(0) @binding(2) var t: ${sampledType(t)};
@group(0) @binding(0) var s: ${samplerType(s)};
@fragment fn shade(@builtin(position) p: vec4f) -> @location(0) vec4f {
  let a = Arguments(${at}, floor(p.x / 2) - 1, p.y / 8.1);
  return vec4f(${call});
}`
  return calls.flatMap((call) =>
    Object.entries(samplers).map(([name, s]) => ({
      id: idOf(t, call, name),
      source: sourceOf(call, s),
      textures: { t, color: target('rgba32float') },
      samplers: { s },
      passes: [{ entries: ['cover', 'shade'], counts: WHOLE_TRIANGLE, colors: ['color'] }],
      tolerance: TOLERANCE,
    })),
  )
}

function colorCases(shape: Shape): Case[] {
  const t = texture('rgba32float', shape)
  const axes = axesOf(shape)
  const smooth = { linear: LINEAR }
  const implicit = drawn(t, callsOf('textureSample', shape), { 'linear, wrapping': SAMPLERS['linear, wrapping'] })
  const levelled = computed(t, callsOf('textureSampleLevel', shape, { last: ['a.level'] }), SAMPLERS)
  if (shape.dimension === '1d') return [...implicit, ...levelled]
  return [
    ...implicit,
    ...levelled,
    ...computed(t, callsOf('textureSampleGrad', shape, { last: [`a.dx.${axes}`, `a.dy.${axes}`] }), smooth),
    ...drawn(t, callsOf('textureSampleBias', shape, { last: [isCube(shape) ? '1.5' : '-0.75'] }), smooth),
  ]
}

function gatherCases(shape: Shape): Case[] {
  const formats = ['rgba32float', 'rgba8sint', 'rgba16uint'] as const
  return formats.flatMap((format, i) =>
    computed(texture(format, shape), callsOf('textureGather', shape, { first: `${i + 1}, ` }), { wrapping: WRAPPING }),
  )
}

function depthCases(shape: Shape): Case[] {
  const t = texture('depth16unorm', shape)
  const less = { less: { compare: 'less' } } as const
  const comparing = { ...less, 'linear, greater-equal': { ...LINEAR, compare: 'greater-equal' } } as const
  const last = ['a.depth']
  return [
    ...computed(t, callsOf('textureSampleLevel', shape, { last: ['i32(a.level)'] }), { nearest: {} }),
    ...computed(t, callsOf('textureSampleCompareLevel', shape, { last }), comparing),
    ...computed(t, callsOf('textureGather', shape), { nearest: {} }),
    ...computed(t, callsOf('textureGatherCompare', shape, { last }), less),
    ...drawn(t, callsOf('textureSample', shape), { nearest: {} }),
    ...drawn(t, callsOf('textureSampleCompare', shape, { last }), less),
  ]
}

const [, PLANE] = SHAPES

/** GLSL needs one uniform for each pair, and so a copy of the function for each. */
const THROUGH_FUNCTIONS: Case = {
  id: 'two textures and two samplers, through functions',
  source: `
@group(0) @binding(0) var<storage, read_write> out: array<vec4f>;
@group(0) @binding(1) var first: texture_2d<f32>;
@group(1) @binding(0) var second: texture_2d<f32>;
@group(1) @binding(1) var sharp: sampler;
@group(0) @binding(2) var soft: sampler;
fn at(s: sampler, t: texture_2d<f32>) -> vec4f {
  return textureSampleLevel(t, s, vec2f(0.34, 0.7), 0) + f32(textureNumLevels(t));
}
fn both(t: texture_2d<f32>, i: u32) { out[i] = at(sharp, t); out[i + 1] = at(soft, t); }
@compute @workgroup_size(1) fn main() { both(first, 0); both(second, 2); out[4] = textureLoad(second, vec2(1, 2), 0); }`,
  buffers: { out: new Float32Array(20) },
  textures: { first: texture('rgba32float', PLANE), second: texture('rgba16float', { ...PLANE, levels: 2 }) },
  samplers: { sharp: {}, soft: LINEAR },
  passes: [{ entries: ['main'], counts: [1, 1, 1] }],
  tolerance: TOLERANCE,
}

export const samplingCases = (): Case[] => [
  ...SHAPES.flatMap(colorCases),
  ...SHAPES.filter(({ dimension }) => !/^[13]d/.test(dimension)).flatMap((shape) => [
    ...gatherCases(shape),
    ...depthCases(shape),
  ]),
  ...computed(texture('rgba32float', PLANE), ['textureSampleBaseClampToEdge(t, s, a.at.xy)'], SAMPLERS),
  ...computed(texture('rgba8unorm', PLANE), ['textureSampleLevel(t, s, a.at.xy, a.level)'], SAMPLERS),
  THROUGH_FUNCTIONS,
]
