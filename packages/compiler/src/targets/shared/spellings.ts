// How the C-like targets spell built-in functions. Each target's table starts from these rows and adds the rest.

import { unreachable } from '../../invariant.js'
import type { BuiltinName } from '../../ir/builtin-names.js'
import type { BuiltinValue } from '../../ir/symbols.js'

/** The row of a function that never reaches the printer: a pass replaces or refuses every call of it. */
export const LOWERED = null

/** A function's name in the target, or a template such as `($2 ? $1 : $0)`. */
export type Spellings<Name extends BuiltinName = BuiltinName> = Readonly<Record<Name, string | typeof LOWERED>>

export function rowOf<Name extends BuiltinName | BuiltinValue, Row>(
  table: Readonly<Record<Name, Row | typeof LOWERED>>,
  name: Name,
): Row {
  return table[name] ?? unreachable(`no pass has lowered '${name}'`)
}

// biome-ignore format: a row for each family
/** What the shared passes lower for every target. */
export const ALWAYS_LOWERED = {
  frexp: LOWERED, modf: LOWERED, extractBits: LOWERED, insertBits: LOWERED, dot4I8Packed: LOWERED, dot4U8Packed: LOWERED,
  pack4xI8: LOWERED, pack4xU8: LOWERED, pack4xI8Clamp: LOWERED, pack4xU8Clamp: LOWERED, unpack4xI8: LOWERED, unpack4xU8: LOWERED,
  bufferLength: LOWERED, bufferView: LOWERED, bufferArrayView: LOWERED, workgroupUniformLoad: LOWERED,
} satisfies Partial<Spellings>

// biome-ignore format: a row for each family
export const COMMON_SPELLINGS = {
  ...ALWAYS_LOWERED,
  sin: 'sin', cos: 'cos', tan: 'tan', asin: 'asin', acos: 'acos', atan: 'atan', atan2: 'atan2', degrees: 'degrees', radians: 'radians',
  sinh: 'sinh', cosh: 'cosh', tanh: 'tanh', asinh: 'asinh', acosh: 'acosh', atanh: 'atanh',
  exp: 'exp', exp2: 'exp2', log: 'log', log2: 'log2', pow: 'pow', sqrt: 'sqrt', ldexp: 'ldexp',
  ceil: 'ceil', floor: 'floor', round: 'round', trunc: 'trunc', fract: 'fract',
  abs: 'abs', sign: 'sign', min: 'min', max: 'max', clamp: 'clamp', saturate: 'saturate', step: 'step', smoothstep: 'smoothstep', fma: 'fma', mix: 'mix',
  dot: 'dot', cross: 'cross', length: 'length', distance: 'distance', normalize: 'normalize', faceForward: 'faceforward', reflect: 'reflect', refract: 'refract',
  determinant: 'determinant', transpose: 'transpose', all: 'all', any: 'any', fwidth: 'fwidth', fwidthCoarse: 'fwidth',
  atomicCompareExchangeWeak: LOWERED,
  textureDimensions: LOWERED, textureNumLayers: LOWERED, textureNumLevels: LOWERED, textureNumSamples: LOWERED, textureLoad: LOWERED, textureStore: LOWERED,
  textureSample: LOWERED, textureSampleBias: LOWERED, textureSampleGrad: LOWERED, textureSampleLevel: LOWERED, textureSampleBaseClampToEdge: LOWERED,
  textureSampleCompare: LOWERED, textureSampleCompareLevel: LOWERED, textureGather: LOWERED, textureGatherCompare: LOWERED,
} satisfies Partial<Spellings>
