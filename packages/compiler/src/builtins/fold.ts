// Constant folding: a node in, and out comes a constant if all its operands are, or else the node.

import { fail, placed } from '../diagnostics/problem.js'
import { required } from '../invariant.js'
import { constant } from '../ir/build.js'
import { type Binary, type Constant, type Expression, ExpressionKind } from '../ir/expression.js'
import { asIndexable, Scalar, storeType, TypeKind } from '../ir/types.js'
import { components, partValue, type Value } from '../ir/values.js'
import { foldBinary, foldUnary } from './arithmetic.js'
import { convertValue } from './numbers.js'
import { requireRange } from './rules.js'

/**
 * Checks the operands that are constant, and evaluates the node if all are.
 * The checker calls it as it builds, and it is called again once overrides have their values.
 */
export function fold(node: Expression): Expression {
  const { kind, args, type } = node
  if (kind === ExpressionKind.Builtin) node.detail.check?.(args, type)
  else if (kind === ExpressionKind.Index && args[1].kind === ExpressionKind.Constant) checkIndex(args[0], args[1])
  else if (kind === ExpressionKind.Binary && args[1].kind === ExpressionKind.Constant && type.scalar & Scalar.Int)
    checkOperand(node, args[1])
  return allConstant(args) && isFoldable(node) ? evaluated(node, args) : node
}

export function allConstant(args: readonly Expression[]): args is readonly Constant[] {
  for (let i = 0; i < args.length; i++) if (args[i].kind !== ExpressionKind.Constant) return false
  return true
}

export function isFoldable(node: Expression): boolean {
  return node.kind === ExpressionKind.Builtin
    ? node.detail.fold !== undefined
    : node.kind >= ExpressionKind.Index && node.kind <= ExpressionKind.Convert
}

function checkIndex(base: Expression, position: Constant): void {
  const type = asIndexable(storeType(base.type))
  const length = type.kind === TypeKind.Array ? type.length : type.count
  requireRange('the index', position, 0, typeof length === 'number' ? length - 1 : Number.POSITIVE_INFINITY)
}

/** The right side of an integer operator. */
function checkOperand({ detail: operator, type }: Binary, right: Constant): void {
  if (operator === '/' || operator === '%') {
    if (hasZero(right.detail)) fail(right.at, 'division-by-zero')
  } else if ((operator === '<<' || operator === '>>') && type.scalar !== Scalar.AbstractInt)
    requireRange('the shift', right, 0, 31)
}

const hasZero = (value: Value): boolean => (typeof value === 'object' ? value.some(hasZero) : !value)

function evaluated(node: Expression, args: readonly Constant[]): Expression {
  try {
    return constant(node.type, evaluate(node, args), node.at)
  } catch (thrown) {
    throw placed(thrown, node.at)
  }
}

function evaluate(node: Expression, args: readonly Constant[]): Value {
  const first = args[0]
  switch (node.kind) {
    case ExpressionKind.Unary:
      return foldUnary(node.detail, first.detail, first.type.scalar)
    case ExpressionKind.Binary:
      return foldBinary(node.detail, first.detail, args[1].detail, first.type, args[1].type)
    case ExpressionKind.Convert:
      return convertValue(first.detail, first.type, node.type)
    case ExpressionKind.Index:
      return partValue(first.detail, first.type, Number(args[1].detail))
    case ExpressionKind.Member:
      return partValue(first.detail, first.type, node.detail.index)
    case ExpressionKind.Swizzle: {
      const all = components(first.detail)
      return node.detail.length === 1 ? all[node.detail[0]] : node.detail.map((lane) => all[lane])
    }
    case ExpressionKind.Builtin:
      return required(node.detail.fold)(args.map(detailOf), first.type.scalar, node.type)
    default:
      return node.type.kind === TypeKind.Vector && args.length < node.type.count
        ? joined(args, node.type.count)
        : args.map(detailOf)
  }
}

const detailOf = (arg: Constant): Value => arg.detail

/** The components of a vector that is made of one scalar, or of shorter vectors. */
function joined(args: readonly Constant[], count: number): Value {
  const lanes: Value[] = []
  for (let i = 0; lanes.length < count; i = (i + 1) % args.length) {
    const { detail } = args[i]
    if (typeof detail === 'object') for (let j = 0; j < detail.length; j++) lanes.push(detail[j])
    else lanes.push(detail)
  }
  return lanes
}
