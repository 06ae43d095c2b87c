import { Scalar, type Type, TypeKind } from './types.js'

const enum For {
  Any,
  Floats,
  Vectors,
}

// biome-ignore format: a row for each kind
const PORTABLE: ReadonlyMap<string, For> = new Map([
  ...['min', 'max', 'floor', 'ceil', 'fract', 'round', 'step', 'mix', 'fma', 'saturate', 'sqrt', 'inverseSqrt', 'pow', 'exp', 'exp2',
    'log', 'log2', 'sin', 'cos', 'normalize', 'cross', 'reflect'].map((name) => [name, For.Any] as const),
  ['abs', For.Floats], ['clamp', For.Floats], ['dot', For.Floats],
  ['length', For.Vectors], ['distance', For.Vectors], ['all', For.Vectors], ['any', For.Vectors],
])

/**
 * Whether every target has this built-in function with WGSL's meaning, so that it needs only a spelling.
 * Passes skip such calls, which are most: take a name out of the list before you give it a polyfill.
 */
export function isPortable(name: string, firstArgument: Type): boolean {
  const where = PORTABLE.get(name)
  if (where === For.Floats) return (firstArgument.scalar & Scalar.Float) !== 0
  return where === For.Any || (where === For.Vectors && firstArgument.kind === TypeKind.Vector)
}
