// Evaluates operators on constants. Values in; a value out, or the error that the specification asks for.

import { fail, NOWHERE } from '../diagnostics/problem.js'
import type { BinaryOperator, UnaryOperator } from '../ir/expression.js'
import { Scalar, type Type, TypeKind } from '../ir/types.js'
import { asNumber, asParts, asScalar, components, type ScalarValue, type Value } from '../ir/values.js'
import { fitAbstractInt, fitFloat, I32_MIN, overflow, wrapInt } from './numbers.js'

type Vector = readonly ScalarValue[]
type Matrix = readonly Vector[]

export const columnsOf = (matrix: Value): Matrix => asParts(matrix).map(components)

/** Applies `apply` to each component. A scalar operand serves every component. */
export function perComponent(operands: readonly Value[], apply: (...scalars: ScalarValue[]) => ScalarValue): Value {
  const composite = operands.find((operand) => typeof operand === 'object')
  if (composite === undefined) return apply(...operands.map(asScalar))
  return composite.map((_, i) =>
    perComponent(
      operands.map((operand) => (typeof operand === 'object' ? operand[i] : operand)),
      apply,
    ),
  )
}

const isNumber = (value: Value): value is number => typeof value === 'number'

/** The same, for operands that hold no bool and no abstract integer. */
export function perNumber(operands: readonly Value[], apply: (...numbers: number[]) => ScalarValue): Value {
  if (operands.every(isNumber)) return apply(...operands)
  return perComponent(operands, (...scalars) => apply(...scalars.map(asNumber)))
}

export function foldUnary(operator: UnaryOperator, value: Value, scalar: Scalar): Value {
  if (typeof value === 'object') return value.map((part) => foldUnary(operator, part, scalar))
  if (typeof value === 'boolean') return !value
  if (typeof value === 'bigint') return operator === '-' ? BigInt.asIntN(64, -value) : ~value
  return scalar & Scalar.Float ? -value : wrapInt(operator === '-' ? -value : ~value, scalar)
}

export function foldBinary(operator: BinaryOperator, a: Value, b: Value, left: Type, right: Type): Value {
  const { scalar } = left
  if (operator === '*' && left.kind !== TypeKind.Scalar && right.kind !== TypeKind.Scalar) {
    if (right.kind === TypeKind.Matrix)
      return columnsOf(b).map((column) =>
        left.kind === TypeKind.Matrix ? transform(columnsOf(a), column, scalar) : dot(components(a), column, scalar),
      )
    if (left.kind === TypeKind.Matrix) return transform(columnsOf(a), components(b), scalar)
  }
  return componentwise(operator, a, b, scalar)
}

export function componentwise(operator: BinaryOperator, a: Value, b: Value, scalar: Scalar): Value {
  if (typeof a !== 'object' && typeof b !== 'object') return foldScalars(operator, a, b, scalar)
  const parts = asParts(typeof a === 'object' ? a : b).slice()
  for (let i = 0; i < parts.length; i++)
    parts[i] = componentwise(operator, typeof a === 'object' ? a[i] : a, typeof b === 'object' ? b[i] : b, scalar)
  return parts
}

export function dot(a: Vector, b: Vector, scalar: Scalar): ScalarValue {
  return a.map((x, i) => foldScalars('*', x, b[i], scalar)).reduce((sum, x) => foldScalars('+', sum, x, scalar))
}

export const transpose = (matrix: Matrix): Matrix => matrix[0].map((_, row) => matrix.map((column) => column[row]))

const transform = (matrix: Matrix, vector: Vector, scalar: Scalar): Vector =>
  transpose(matrix).map((row) => dot(row, vector, scalar))

function foldScalars(operator: BinaryOperator, a: ScalarValue, b: ScalarValue, scalar: Scalar): ScalarValue {
  switch (operator) {
    case '==':
      return a === b
    case '!=':
      return a !== b
    case '<':
      return a < b
    case '>':
      return a > b
    case '<=':
      return a <= b
    case '>=':
      return a >= b
    case '<<':
      return shiftLeft(BigInt(a), asNumber(b), scalar)
  }
  if (typeof a === 'boolean') return operator[0] === '&' ? a && b : a || b
  if ((operator === '/' || operator === '%') && Number(b) === 0) fail(NOWHERE, 'division-by-zero')
  if (scalar & Scalar.Float) return foldFloats(operator, asNumber(a), asNumber(b), scalar)
  if (typeof a === 'number' && typeof b === 'number' && (operator === '+' || operator === '-' || operator === '*'))
    return wrapInt(operator === '*' ? Math.imul(a, b) : operator === '+' ? a + b : a - b, scalar)
  const exact = foldIntegers(operator, BigInt(a), BigInt(b))
  if (operator === '/' || operator === '%') {
    const lowest = scalar === Scalar.I32 ? I32_MIN : -(2n ** 63n)
    if (a === lowest && Number(b) === -1) overflow(-BigInt(a), scalar)
  }
  return scalar === Scalar.AbstractInt ? fitAbstractInt(exact) : wrapInt(Number(BigInt.asIntN(32, exact)), scalar)
}

function foldFloats(operator: BinaryOperator, a: number, b: number, scalar: Scalar): number {
  switch (operator) {
    case '+':
      return fitFloat(a + b, scalar)
    case '-':
      return fitFloat(a - b, scalar)
    case '*':
      return fitFloat(a * b, scalar)
    case '/':
      return fitFloat(a / b, scalar)
    default:
      return fitFloat(a % b, scalar)
  }
}

function foldIntegers(operator: BinaryOperator, a: bigint, b: bigint): bigint {
  switch (operator) {
    case '+':
      return a + b
    case '-':
      return a - b
    case '*':
      return a * b
    case '/':
      return a / b
    case '%':
      return a % b
    case '&':
      return a & b
    case '|':
      return a | b
    case '^':
      return a ^ b
    default:
      return a >> b
  }
}

/** Unlike the other concrete operators, a constant shift may not lose bits. */
function shiftLeft(a: bigint, count: number, scalar: Scalar): ScalarValue {
  const shifted = a << BigInt(Math.min(count, 64))
  if (scalar === Scalar.AbstractInt) return fitAbstractInt(shifted)
  return wrapInt(Number(shifted), scalar) === Number(shifted) ? Number(shifted) : overflow(shifted, scalar)
}
