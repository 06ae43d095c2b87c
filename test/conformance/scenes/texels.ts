// Loads, stores and sizes.
import { FORMATS, type Format } from '../../oracles/formats.js'
import { levelsOf, type Texture } from '../../oracles/scene.js'
import type { Dice } from '../random/dice.js'
import { type Case, COVERING, results, type Shape, scalarOf, target, texture, WHOLE_TRIANGLE } from './case.js'
import { type Arguments, INVOCATIONS, kernel } from './kernel.js'

// Odd sizes, which a level rounds down. Each has a texel for every invocation.
const SHAPES: Shape[] = [
  { dimension: '1d', size: [37, 1, 1], levels: 1 },
  { dimension: '2d', size: [11, 5, 1], levels: 4 },
  { dimension: '2d-array', size: [7, 3, 2], levels: 3 },
  { dimension: '3d', size: [5, 2, 7], levels: 3 },
]
const CUBES: Shape[] = [
  { dimension: 'cube', size: [5, 5, 6], levels: 3 },
  { dimension: 'cube-array', size: [5, 5, 18], levels: 2 },
]
const [, PLANE] = SHAPES

const SAMPLED_FORMATS = ['rgba32float', 'rgba8sint', 'rg32uint', 'depth16unorm'] as const
const exists = (format: Format, { dimension }: Shape) => !format.startsWith('depth') || !/^[13]d/.test(dimension)
const rankOf = ({ dimension }: Shape) => (dimension.startsWith('cube') ? 2 : Number(dimension[0]))

/** The coordinates, and the layer if there is one. */
function texel(shape: Shape, integer: string): string {
  const rank = rankOf(shape)
  const [signed, wanted] = ['i32', integer].map((scalar) => (rank > 1 ? `vec${rank}<${scalar}>` : scalar))
  const layer = shape.dimension === '2d-array' ? `, ${integer}(i32(a.at.z))` : ''
  return `${wanted}(${signed}(a.at.${'xyz'.slice(0, rank)}))${layer}`
}

const anywhereIn =
  (t: Texture) =>
  (dice: Dice): Arguments => {
    const level = dice.between(0, t.levels - 1)
    const { width, height, depth } = levelsOf(t)[level]
    return { at: [width, height, depth].map((size) => dice.between(0, size - 1)), level }
  }

/** Each invocation has a texel of its own, and a value that every format holds exactly. */
const ownTexel =
  ({ size: [width, height] }: Shape) =>
  (dice: Dice, i: number): Arguments => ({
    at: [i % width, Math.floor(i / width) % height, Math.floor(i / width / height)],
    dx: dice.several(4, 4, () => dice.between(-120, 120)),
  })

/** One of the coordinates, the layer and, if it may, the level is out of range. */
const outside =
  (t: Texture, mayBeLevel: boolean) =>
  (dice: Dice, i: number): Arguments => {
    const inside = mayBeLevel ? anywhereIn(t)(dice) : ownTexel(t)(dice, i)
    const stray = (size: number) => dice.pick([-1, size, size + 1, 1e8, -1e8])
    if (mayBeLevel && dice.chance(0.3)) return { ...inside, level: stray(t.levels) }
    const axis = dice.between(0, t.dimension === '2d-array' ? 2 : rankOf(t) - 1)
    return { ...inside, at: inside.at.with(axis, stray(t.size[axis])) }
  }

const named = (t: Texture, what: string) => ({ id: `${t.dimension} ${t.format}: ${what}`, t })

function loadCases(shape: Shape): Case[] {
  const loads = SAMPLED_FORMATS.filter((format) => exists(format, shape)).map((format, i) => {
    const t = texture(format, shape)
    const integer = i % 2 ? 'u32' : 'i32'
    const result = `textureLoad(t, ${texel(t, integer)}, ${integer}(a.level))`
    return kernel({ ...named(t, `load by ${integer}`), result, argumentsFor: anywhereIn(t) })
  })
  // WGSL allows any texel of the texture, zeros, or (0, 0, 0, 1).
  const t = texture('rgba32uint', shape, 7)
  const strays = ['i32', 'u32'].map((integer) =>
    kernel({
      ...named(t, `load out of bounds by ${integer}`),
      body: `let v = textureLoad(t, ${texel(t, integer)}, ${integer}(i32(a.level)));`,
      result: 'u32(all(v == vec4(7)) || all(v <= vec4(0, 0, 0, 1)))',
      argumentsFor: outside(t, true),
    }),
  )
  return [...loads, ...strays]
}

/** Packs the sizes, and counts in the hundreds and the thousands. */
function measured(shape: Shape, level: string, counts: string[]): string {
  const sizes = `vec4u(textureDimensions(t${level})${', 0'.repeat(4 - rankOf(shape))})`
  const layers = shape.dimension.endsWith('array') ? ['1000 * textureNumLayers(t)'] : []
  return [sizes, ...counts, ...layers].join(' + ')
}

const sizeCases = (shape: Shape): Case[] =>
  SAMPLED_FORMATS.filter((format) => exists(format, shape)).map((format, i) => {
    const t = texture(format, shape)
    const result = measured(t, [', i32(a.level)', '', ', u32(a.level)'][i % 3], ['100 * textureNumLevels(t)'])
    return kernel({ ...named(t, 'sizes'), result, scalar: 'u32', argumentsFor: anywhereIn(t) })
  })

function valueFor(format: Format): string {
  if (format.endsWith('unorm')) return 'abs(a.dx) / 255'
  if (format.endsWith('snorm')) return 'a.dx / 127'
  return format.endsWith('uint') ? 'vec4u(abs(a.dx))' : `vec4<${scalarOf(format)}>(a.dx)`
}

function storageCase(format: Format, shape: Shape, use: string, integer = 'i32'): Case {
  const t = texture(format, { ...shape, levels: 1 })
  const load = `textureLoad(t, ${texel(t, integer)})`
  const store = (value: string) => `textureStore(t, ${texel(t, integer)}, ${value});`
  const write = { access: 'write', body: store(valueFor(format)), result: measured(t, '', []), scalar: 'u32' }
  const { access, ...parts } = {
    store: write,
    'store out of bounds': { ...write, argumentsFor: outside(t, false) },
    'storage load': { access: 'read', result: load },
    'load, store and load': {
      access: 'read_write',
      body: `let old = ${load}; ${store(`old + ${valueFor(format)}`)} textureBarrier();`,
      result: `${load} + old`,
    },
  }[use]
  const type = `texture_storage_${shape.dimension.replace('-', '_')}<${format}, ${access}>`
  return kernel({ ...named(t, `${use} by ${integer}`), type, argumentsFor: ownTexel(t), ...parts })
}

const STORAGE_FORMATS = Object.keys(FORMATS).filter((format) => !format.startsWith('depth')) as Format[]

const storageCases = (): Case[] => [
  ...STORAGE_FORMATS.map((format) => storageCase(format, PLANE, 'store')),
  // WebGPU can only write to a BGRA storage texture.
  ...STORAGE_FORMATS.filter((format) => format !== 'bgra8unorm').map((format) =>
    storageCase(format, PLANE, 'storage load'),
  ),
  ...SHAPES.flatMap((shape) => [
    ...(['bgra8unorm', 'rgba8sint'] as const).map((format) => storageCase(format, shape, 'store', 'u32')),
    ...['i32', 'u32'].map((integer) => storageCase('rgba32uint', shape, 'store out of bounds', integer)),
    ...(['r32uint', 'r32sint', 'r32float'] as const).map((format) =>
      storageCase(format, shape, 'load, store and load'),
    ),
  ]),
]

/** A draw gives each sample its own value, and a dispatch loads them. */
function multisampled(format: Format): Case {
  const isDepth = format.startsWith('depth')
  const scalar = scalarOf(format)
  const output = isDepth ? '@builtin(frag_depth) f32' : `@location(0) vec4<${scalar}>`
  const source = `${COVERING}
@fragment fn fill(@builtin(position) p: vec4f, @builtin(sample_index) n: u32) -> ${output} {
  let v = vec4f(floor(p.xy), f32(n), 9);
  return ${isDepth ? 'dot(v.xyz, vec3f(1, 8, 64)) / 256' : `vec4<${scalar}>(v)`};
}
@group(0) @binding(0) var t: texture_${isDepth ? 'depth_multisampled_2d' : `multisampled_2d<${scalar}>`};
@group(0) @binding(1) var<storage, read_write> out: array<vec4<${scalar}>>;
@compute @workgroup_size(${INVOCATIONS}) fn main(@builtin(local_invocation_index) i: u32) {
  out[i] = vec4<${scalar}>(textureLoad(t, vec2(i % 7, i % 5), i % 4));
  if i == 0 { out[0] = vec4<${scalar}>(vec4(textureDimensions(t), textureNumSamples(t), 0)); }
}`
  const fill = { entries: ['cover', 'fill'], counts: WHOLE_TRIANGLE, ...(isDepth ? { depth: 't' } : { colors: ['t'] }) }
  return {
    id: `multisampled ${format}: load and sizes`,
    source,
    buffers: { out: results(scalar, INVOCATIONS) },
    textures: { t: target(format, 4) },
    passes: [fill, { entries: ['main'], counts: [1, 1, 1] }],
  }
}

export const texelCases = (): Case[] => [
  ...SHAPES.flatMap(loadCases),
  ...[...SHAPES, ...CUBES].flatMap(sizeCases),
  ...storageCases(),
  ...(['rgba16float', 'rgba8uint', 'depth32float'] as const).map(multisampled),
]
