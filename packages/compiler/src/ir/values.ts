// The values of constants.

import { unreachable } from '../invariant.js'
import { memoized } from '../memoized.js'
import { partType, Scalar, type Type, TypeKind } from './types.js'

/** Abstract integers are `bigint`; every other number is a `number`, already rounded to its type. */
export type ScalarValue = number | bigint | boolean

/** A composite lists its parts, except that an all-zero array or struct may be empty. */
export type Value = ScalarValue | readonly Value[]

const ALL_ZERO: readonly Value[] = []

export function zeroValue(type: Type): Value {
  switch (type.kind) {
    case TypeKind.Scalar:
      return type.scalar === Scalar.Bool ? false : type.scalar === Scalar.AbstractInt ? 0n : 0
    case TypeKind.Vector:
    case TypeKind.Matrix:
      return new Array<Value>(type.count).fill(zeroValue(type.element))
    default:
      return ALL_ZERO
  }
}

export function partValue(value: Value, type: Type, index: number): Value {
  return asParts(value)[index] ?? zeroValue(partType(type, index))
}

/** Constants share their parts, so a walk that forgot them could take exponential time. */
const allZero = memoized((parts: readonly Value[]): boolean => parts.every(isZero))

/** Negative zero is not: its bits differ. */
export function isZero(value: Value): boolean {
  if (typeof value !== 'object') return value === false || value === 0n || Object.is(value, 0)
  return value.length <= 4 && value.every(isScalar) ? value.every(isZero) : allZero(value)
}

const isScalar = (value: Value): value is ScalarValue => typeof value !== 'object'

/** The components of a scalar or a vector. */
export function components(value: Value): readonly ScalarValue[] {
  if (isScalar(value)) return [value]
  return value.every(isScalar) ? value : unreachable('a constant is not a vector')
}

// The rest take a value whose type is known, and throw on any other.

export const asScalar = (value: Value): ScalarValue =>
  isScalar(value) ? value : unreachable('a constant is not a scalar')

export const asNumber = (value: Value): number =>
  typeof value === 'number' ? value : unreachable('a constant is not a concrete number')

export const asParts = (value: Value): readonly Value[] =>
  isScalar(value) ? unreachable('a constant is not a composite') : value

/** The components of a scalar or a vector of concrete numbers. */
export const asNumbers = (value: Value): number[] => components(value).map(asNumber)
