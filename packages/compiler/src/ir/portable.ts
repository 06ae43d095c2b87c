import type { BuiltinName, SomeBuiltins } from './builtin-names.js'
import { Scalar, type Type, TypeKind } from './types.js'

/** The first arguments for which a function is portable. For `casts`, the result matters too. */
export type Portability = 'none' | 'any' | 'floats' | 'vectors' | 'casts'

// biome-ignore format: a row for each kind
const PORTABLE: SomeBuiltins<Portability> = {
  min: 'any', max: 'any', floor: 'any', ceil: 'any', fract: 'any', round: 'any', step: 'any', mix: 'any', fma: 'any', saturate: 'any',
  sqrt: 'any', inverseSqrt: 'any', pow: 'any', exp: 'any', exp2: 'any', log: 'any', log2: 'any', sin: 'any', cos: 'any',
  normalize: 'any', cross: 'any', reflect: 'any',
  arrayLength: 'any', // where it is missing, the pass that lowers buffers replaces it
  abs: 'floats', clamp: 'floats', dot: 'floats',
  length: 'vectors', distance: 'vectors', all: 'vectors', any: 'vectors',
  bitcast: 'casts',
}

export const portabilityOf = (name: BuiltinName): Portability => PORTABLE[name] ?? 'none'

/**
 * Whether every target has this built-in function with WGSL's meaning, so that it needs only a spelling.
 * Passes skip such calls, which are most: take a name out of the list before you give it a polyfill.
 */
export function isPortable(domain: Portability, firstArgument: Type, result: Type): boolean {
  if (domain === 'casts') return firstArgument !== result && ((firstArgument.scalar | result.scalar) & Scalar.F16) === 0
  if (domain === 'floats') return (firstArgument.scalar & Scalar.Float) !== 0
  return domain === 'any' || (domain === 'vectors' && firstArgument.kind === TypeKind.Vector)
}
