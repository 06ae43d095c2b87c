// WGSL's arithmetic on JavaScript's numbers. Each value is exactly one of its type: a float is rounded after every
// operation, an `i32` is signed, and a `u32` is not.

import { unreachable } from '../../../invariant.js'
import type { BinaryOperator, UnaryOperator } from '../../../ir/expression.js'
import { Scalar, type Type, TypeKind } from '../../../ir/types.js'
import { type Code, call, conditional, infix, type Lanes, literal, numberIn, prefix } from './code.js'
import type { Frame } from './frame.js'

const ZERO = literal(0)

const bitsOf = (code: Code): Code => code.bits ?? code

/** The integer of this type that has the low 32 bits of a whole number. */
export function wrapped(code: Code, scalar: Scalar): Code {
  return { ...infix(code, scalar === Scalar.I32 ? '|' : '>>>', ZERO), bits: code }
}

/** For code that gives an `i32` already. */
export const fromSigned = (code: Code, scalar: Scalar): Code => (scalar === Scalar.I32 ? code : wrapped(code, scalar))

export const roundingOf = (scalar: Scalar): string => (scalar === Scalar.F16 ? '$roundToHalf' : 'fround')

/** Operations on one type of scalar. */
export class Arithmetic {
  constructor(
    readonly frame: Frame,
    readonly scalar: Scalar,
  ) {}

  get isFloat(): boolean {
    return (this.scalar & Scalar.Float) !== 0
  }

  /** Rounds what `compute` gives. Strict code checks that it is finite if the operands are, and so if their sum is. */
  rounded(operands: Lanes, compute: (...operands: Code[]) => Code): Code {
    const { frame } = this
    const rounding = roundingOf(this.scalar)
    if (!frame.isStrict) return call(rounding, compute(...operands))
    const pinned = frame.pinAll(operands)
    const sum = pinned.reduce((left, right) => infix(left, '+', right))
    return call('$finite', call(rounding, compute(...pinned)), sum, frame.site)
  }

  add(a: Code, b: Code): Code {
    return this.binary(a, '+', b)
  }

  subtract(a: Code, b: Code): Code {
    return this.binary(a, '-', b)
  }

  multiply(a: Code, b: Code): Code {
    return this.binary(a, '*', b)
  }

  divide(a: Code, b: Code): Code {
    return this.binary(a, '/', b)
  }

  dot(a: Lanes, b: Lanes): Code {
    return a.map((x, i) => this.multiply(x, b[i])).reduce((sum, x) => this.add(sum, x))
  }

  unary(operator: UnaryOperator, operand: Code): Code {
    if (operator === '!' || this.isFloat) return prefix(operator, operand)
    const result = prefix(operator, bitsOf(operand))
    return operator === '~' ? fromSigned(result, this.scalar) : wrapped(result, this.scalar)
  }

  binary(a: Code, operator: BinaryOperator, b: Code): Code {
    switch (operator) {
      case '==':
        return infix(a, '===', b)
      case '!=':
        return infix(a, '!==', b)
      case '<':
      case '>':
      case '<=':
      case '>=':
      case '&&':
      case '||':
        return infix(a, operator, b)
    }
    if (this.scalar === Scalar.Bool) return infix(a, operator === '&' ? '&&' : '||', b)
    if (!this.isFloat) return this.onIntegers(a, operator, b)
    if (operator !== '%') return this.rounded([a, b], (x, y) => infix(x, operator, y))
    const [x, y] = this.frame.pinAll([a, b])
    return this.subtract(x, this.multiply(y, call('Math.trunc', this.divide(x, y))))
  }

  private onIntegers(a: Code, operator: '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>', b: Code): Code {
    const { scalar } = this
    switch (operator) {
      case '+':
      case '-':
        return wrapped(infix(bitsOf(a), operator, bitsOf(b)), scalar)
      case '*':
        return fromSigned(call('imul', bitsOf(a), bitsOf(b)), scalar)
      case '/':
      case '%': {
        // A remainder by zero is NaN, which wraps to the zero that WGSL asks for.
        const isPlain = operator === '%' || Math.abs(numberIn(b)) > 0
        return infix(
          infix(a, operator, isPlain ? b : infix(b, '||', literal(1))),
          scalar === Scalar.I32 ? '|' : '>>>',
          ZERO,
        )
      }
      case '>>':
        return infix(bitsOf(a), scalar === Scalar.I32 ? '>>' : '>>>', bitsOf(b))
      default: {
        const result = infix(bitsOf(a), operator, bitsOf(b))
        const isSmall = operator === '&' && (numberIn(a) < 2 ** 31 || numberIn(b) < 2 ** 31)
        return isSmall ? result : fromSigned(result, scalar)
      }
    }
  }

  /** Converts to this type. */
  from(value: Code, source: Scalar): Code {
    const { scalar } = this
    if (source === scalar || (source === Scalar.F16 && scalar === Scalar.F32)) return value
    if (scalar === Scalar.Bool) return infix(value, '!==', ZERO)
    if (source === Scalar.Bool) return conditional(value, literal(1), ZERO)
    if (scalar === Scalar.F32) return call('fround', value)
    if (this.isFloat) return this.rounded([value], (x) => x)
    if (source & Scalar.Int) return wrapped(bitsOf(value), scalar)
    return call(scalar === Scalar.I32 ? '$toI32' : '$toU32', value)
  }
}

/** Repeats a scalar for each lane of a vector or matrix. */
export const spread = (frame: Frame, lanes: Lanes, count: number): Lanes =>
  lanes.length === count ? lanes : new Array<Code>(count).fill(frame.pin(lanes[0]))

export function columnsOf(lanes: Lanes, rows: number): Lanes[] {
  return Array.from({ length: lanes.length / rows }, (_, i) => lanes.slice(i * rows, (i + 1) * rows))
}

export const transposed = (columns: readonly Lanes[]): Lanes[] =>
  columns[0].map((_, row) => columns.map((column) => column[row]))

export function binaryLanes(
  frame: Frame,
  a: Lanes,
  operator: BinaryOperator,
  b: Lanes,
  left: Type,
  right: Type,
): Lanes {
  const math = new Arithmetic(frame, left.scalar)
  const hasMatrix = left.kind === TypeKind.Matrix || right.kind === TypeKind.Matrix
  if (operator === '*' && hasMatrix && a.length > 1 && b.length > 1) {
    const inner = left.kind === TypeKind.Matrix || left.kind === TypeKind.Vector ? left.count : unreachable('no matrix')
    const rows = transposed(columnsOf(b.length > inner ? frame.pinAll(a) : a, a.length / inner))
    const columns = columnsOf(a.length > inner ? frame.pinAll(b) : b, inner)
    return columns.flatMap((column) => rows.map((row) => math.dot(row, column)))
  }
  const count = Math.max(a.length, b.length)
  const [xs, ys] = [spread(frame, a, count), spread(frame, b, count)]
  return xs.map((x, i) => math.binary(x, operator, ys[i]))
}
