import { type NumericType, Scalar, TypeKind } from '../../ir/types.js'

export type ScalarNames = Readonly<Partial<Record<Scalar, string>>>

/** The targets agree on every scalar's name but f16's. */
export function scalarNames(f16: string): ScalarNames {
  return { [Scalar.Bool]: 'bool', [Scalar.I32]: 'int', [Scalar.U32]: 'uint', [Scalar.F32]: 'float', [Scalar.F16]: f16 }
}

/** `float`, `float3` or `float4x3`, as both MSL and HLSL spell them. */
export function numericName(type: NumericType, scalars: ScalarNames): string {
  const shape = type.kind === TypeKind.Matrix ? `${type.count}x${type.element.count}` : type.count > 1 ? type.count : ''
  return `${scalars[type.scalar]}${shape}`
}
