// Interval analysis: an integer expression in, and its least and greatest value out.

import { I32_MAX, I32_MIN, U32_MAX } from '../builtins/numbers.js'
import { type BinaryOperator, type Expression, ExpressionKind } from '../ir/expression.js'
import type { Range, Ranges } from '../ir/module.js'
import { Scalar, type Type } from '../ir/types.js'
import { asNumbers } from '../ir/values.js'

export const between = (low: number, high: number): Range => [low, high]

const UNSIGNED = between(0, U32_MAX)
const SIGNED = between(I32_MIN, I32_MAX)
const BIT = between(0, 1)
const ZERO = between(0, 0)
/** Looking deeper rarely pays, and would make a long sum quadratic. */
const DEPTH = 6

export const rangeOfType = ({ scalar }: Type): Range => (scalar === Scalar.I32 ? SIGNED : UNSIGNED)

const isWithin = (inner: Range, outer: Range): boolean => inner[0] >= outer[0] && inner[1] <= outer[1]

/** Bounds on every component of an integer scalar or vector. */
export function rangeOf(node: Expression, known: Ranges | undefined, depth = DEPTH): Range {
  const widest = rangeOfType(node.type)
  const range = depth > 0 ? exactRange(node, known, depth) : undefined
  return range && isWithin(range, widest) ? range : widest
}

/** Whether an operator's result is known to need no wrapping. */
export function cannotOverflow(node: Expression, known: Ranges | undefined): boolean {
  const range = exactRange(node, known, DEPTH)
  return range !== undefined && isWithin(range, rangeOfType(node.type))
}

/** The bounds that it would have if integers had none. */
function exactRange(node: Expression, known: Ranges | undefined, depth: number): Range | undefined {
  const { kind, args } = node
  switch (kind) {
    case ExpressionKind.Constant:
      return typeof node.detail === 'number' ? between(node.detail, node.detail) : spanOf(asNumbers(node.detail))
    case ExpressionKind.Variable:
      return known?.get(node.detail)
    case ExpressionKind.Load:
      return args[0].kind === ExpressionKind.Variable ? known?.get(args[0].detail) : undefined
    case ExpressionKind.Swizzle:
      return rangeOf(args[0], known, depth - 1)
    case ExpressionKind.Construct:
      return unionOf(args, known, depth - 1)
    case ExpressionKind.Convert:
      if (args[0].type.scalar === Scalar.Bool) return BIT
      return args[0].type.scalar & Scalar.Int ? rangeOf(args[0], known, depth - 1) : undefined
    case ExpressionKind.Unary:
      return node.detail === '-' ? combined('-', ZERO, rangeOf(args[0], known, depth - 1)) : undefined
    case ExpressionKind.Binary:
      return combined(node.detail, rangeOf(args[0], known, depth - 1), rangeOf(args[1], known, depth - 1))
    case ExpressionKind.Builtin: {
      const { name } = node.detail
      if (name !== 'min' && name !== 'max' && name !== 'clamp') return undefined
      const a = rangeOf(args[0], known, depth - 1)
      const b = rangeOf(args[1], known, depth - 1)
      return name === 'min'
        ? least(a, b)
        : name === 'max'
          ? greatest(a, b)
          : least(greatest(a, b), rangeOf(args[2], known, depth - 1))
    }
    default:
      return undefined
  }
}

const unionOf = (parts: readonly Expression[], known: Ranges | undefined, depth: number): Range =>
  parts.map((part) => rangeOf(part, known, depth)).reduce(union)

const spanOf = (values: readonly number[]): Range => between(Math.min(...values), Math.max(...values))
const corners = (a: number, b: number, c: number, d: number): Range =>
  between(Math.min(a, b, c, d), Math.max(a, b, c, d))
const union = (a: Range, b: Range): Range => between(Math.min(a[0], b[0]), Math.max(a[1], b[1]))
const least = (a: Range, b: Range): Range => between(Math.min(a[0], b[0]), Math.min(a[1], b[1]))
const greatest = (a: Range, b: Range): Range => between(Math.max(a[0], b[0]), Math.max(a[1], b[1]))

function combined(operator: BinaryOperator, left: Range, right: Range): Range | undefined {
  const a = left[0]
  const b = left[1]
  const c = right[0]
  const d = right[1]
  switch (operator) {
    case '+':
      return between(a + c, b + d)
    case '-':
      return between(a - d, b - c)
    case '*':
      return corners(a * c, a * d, b * c, b * d)
    case '/':
      return c > 0 ? corners(Math.trunc(a / c), Math.trunc(a / d), Math.trunc(b / c), Math.trunc(b / d)) : undefined
    case '%':
      // A divisor of zero gives zero.
      return a >= 0 && c >= 0 ? between(0, Math.min(b, Math.max(d - 1, 0))) : undefined
    case '&':
      return a >= 0 || c >= 0 ? between(0, Math.min(a >= 0 ? b : d, c >= 0 ? d : b)) : undefined
    case '>>':
      return a >= 0 ? between(0, d < 32 ? Math.floor(b / 2 ** c) : b) : undefined
    case '<<':
      return a >= 0 && d < 32 ? between(a * 2 ** c, b * 2 ** d) : undefined
    default:
      return undefined
  }
}
