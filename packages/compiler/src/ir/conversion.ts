// WGSL's automatic conversions, from abstract types to concrete ones.

import {
  arrayOf,
  BOOL,
  componentCount,
  matrixOf,
  partCount,
  Scalar,
  structOf,
  type Type,
  TypeKind,
  vectorOf,
} from './types.js'

/** The scalars that a value of this one becomes with no cast. */
export function reachableScalars(scalar: Scalar): Scalar {
  return scalar === Scalar.AbstractInt ? Scalar.Number : scalar === Scalar.AbstractFloat ? Scalar.Float : scalar
}

export const preferredScalar = (set: Scalar): Scalar => set & -set

export const isAbstract = (type: Type): boolean => (type.scalar & Scalar.Abstract) !== 0

/** The same shape, made of another scalar. */
export function withScalar(type: Type, scalar: Scalar): Type {
  switch (type.kind) {
    case TypeKind.Matrix:
      return matrixOf(scalar, type.count, type.element.count)
    case TypeKind.Array:
      return arrayOf(withScalar(type.element, scalar), partCount(type))
    case TypeKind.Struct:
      return resultStruct(type.members[1].name === 'exp' ? 'frexp' : 'modf', withScalar(type.members[0].type, scalar))
    default:
      return vectorOf(scalar, componentCount(type))
  }
}

/** The type that an abstract value takes when nothing asks for another. */
export function concreteType(type: Type): Type {
  return isAbstract(type) ? withScalar(type, type.scalar === Scalar.AbstractInt ? Scalar.I32 : Scalar.F32) : type
}

export function convertsTo(from: Type, to: Type): boolean {
  return (
    from === to ||
    (isAbstract(from) && (reachableScalars(from.scalar) & to.scalar) !== 0 && withScalar(from, to.scalar) === to)
  )
}

/** The type that both convert to, if it is one of the two. */
export function commonType(a: Type, b: Type): Type | undefined {
  return convertsTo(b, a) ? a : convertsTo(a, b) ? b : undefined
}

const resultStructs = new Map<string, Type>()

/** The predeclared struct that `frexp`, `modf` or `atomicCompareExchangeWeak` returns for `value`. */
export function resultStruct(builtin: 'frexp' | 'modf' | 'atomic_compare_exchange', value: Type): Type {
  const name = `__${builtin}_result_${value.name.replace(/[<-]/g, '_').replace('>', '')}`
  let struct = resultStructs.get(name)
  if (!struct) {
    const fract = { name: 'fract', type: value }
    const members = {
      frexp: [fract, { name: 'exp', type: withScalar(value, isAbstract(value) ? Scalar.AbstractInt : Scalar.I32) }],
      modf: [fract, { name: 'whole', type: value }],
      atomic_compare_exchange: [
        { name: 'old_value', type: value },
        { name: 'exchanged', type: BOOL },
      ],
    }
    struct = structOf(name, members[builtin], value.scalar & Scalar.Float)
    resultStructs.set(name, struct)
  }
  return struct
}
