import { I32_MAX, I32_MIN, U32_MAX } from '../builtins/numbers.js'
import { type Binary, type Expression, Op } from '../ir/expression.js'
import type { Range, Ranges } from '../ir/module.js'
import { Scalar, type Type } from '../ir/types.js'
import { components } from '../ir/values.js'

const SIGNED: Range = [I32_MIN, I32_MAX]
const UNSIGNED: Range = [0, U32_MAX]
/** Looking deeper rarely pays, and would make a long sum quadratic. */
const DEPTH = 6

export const rangeOfType = ({ scalar }: Type): Range => (scalar === Scalar.I32 ? SIGNED : UNSIGNED)

export const isWithin = (inner: Range, outer: Range): boolean => inner[0] >= outer[0] && inner[1] <= outer[1]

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
  const [first] = node.args
  switch (node.op) {
    case Op.Constant:
      return typeof node.detail === 'number' ? [node.detail, node.detail] : spanOf(components(node.detail) as number[])
    case Op.Variable:
      return known?.get(node.detail)
    case Op.Load:
      return first.op === Op.Variable ? known?.get(first.detail) : undefined
    case Op.Swizzle:
      return rangeOf(first, known, depth - 1)
    case Op.Construct:
      return spanOf(node.args.flatMap((arg) => rangeOf(arg, known, depth - 1)))
    case Op.Convert:
      if (first.type.scalar === Scalar.Bool) return [0, 1]
      return first.type.scalar & Scalar.Int ? rangeOf(first, known, depth - 1) : undefined
    case Op.Unary:
      return node.detail === '-' ? spanOf(rangeOf(first, known, depth - 1).map((end) => -end)) : undefined
    case Op.Binary:
      return combined(node, rangeOf(first, known, depth - 1), rangeOf(node.args[1], known, depth - 1))
    case Op.Builtin: {
      const { name } = node.detail
      if (name !== 'min' && name !== 'max' && name !== 'clamp') return undefined
      const [a, b, c] = node.args.map((arg) => rangeOf(arg, known, depth - 1))
      return name === 'min' ? least(a, b) : name === 'max' ? greatest(a, b) : least(greatest(a, b), c)
    }
    default:
      return undefined
  }
}

const spanOf = (values: readonly number[]): Range => [Math.min(...values), Math.max(...values)]
const least = (a: Range, b: Range): Range => [Math.min(a[0], b[0]), Math.min(a[1], b[1])]
const greatest = (a: Range, b: Range): Range => [Math.max(a[0], b[0]), Math.max(a[1], b[1])]

function combined({ detail }: Binary, [a, b]: Range, [c, d]: Range): Range | undefined {
  switch (detail) {
    case '+':
      return [a + c, b + d]
    case '-':
      return [a - d, b - c]
    case '*':
      return spanOf([a * c, a * d, b * c, b * d])
    case '/':
      return c > 0 ? spanOf([a / c, a / d, b / c, b / d].map(Math.trunc)) : undefined
    case '%':
      // A divisor of zero gives zero.
      return a >= 0 && c >= 0 ? [0, Math.min(b, Math.max(d - 1, 0))] : undefined
    case '&':
      return a >= 0 || c >= 0 ? [0, Math.min(a >= 0 ? b : d, c >= 0 ? d : b)] : undefined
    case '>>':
      return a >= 0 ? [0, d < 32 ? Math.floor(b / 2 ** c) : b] : undefined
    case '<<':
      return a >= 0 && d < 32 ? [a * 2 ** c, b * 2 ** d] : undefined
    default:
      return undefined
  }
}
