import { fail, placed } from '../diagnostics/problem.js'
import { constant } from '../ir/build.js'
import { type Constant, type Expression, Op } from '../ir/expression.js'
import { RUNTIME_SIZED, Scalar, storeType, TypeKind } from '../ir/types.js'
import { components, partValue, type Value } from '../ir/values.js'
import { foldBinary, foldUnary } from './arithmetic.js'
import type { Builtin } from './builtin.js'
import { convertValue } from './numbers.js'
import { knownComponents, requireRange } from './rules.js'

/**
 * Checks the operands that are constant, and evaluates the node if all are.
 * The checker calls it as it builds, and it is called again once overrides have their values.
 */
export function fold(node: Expression): Expression {
  const { args } = node
  let constants = 0
  for (let i = 0; i < args.length; i++) if (args[i].op === Op.Constant) constants++
  if (constants === 0 && node.op !== Op.Builtin) return node
  try {
    checkOperands(node)
    return constants === args.length && isFoldable(node)
      ? constant(node.type, evaluate(node, args as readonly Constant[]), node.at)
      : node
  } catch (thrown) {
    throw placed(thrown, node.at)
  }
}

export function isFoldable(node: Expression): boolean {
  return node.op === Op.Builtin
    ? (node.detail as Builtin).fold !== undefined
    : node.op >= Op.Index && node.op <= Op.Convert
}

function checkOperands(node: Expression): void {
  const second = node.args[1]
  if (node.op === Op.Builtin) (node.detail as Builtin).check?.(node.args, node.type)
  else if (node.op === Op.Index) {
    const { count, pendingCount } = storeType(node.args[0].type)
    const last = count === RUNTIME_SIZED || pendingCount ? Number.POSITIVE_INFINITY : count - 1
    requireRange('the index', second, 0, last)
  } else if (node.op === Op.Binary && node.type.scalar & Scalar.Int) {
    if (node.detail === '/' || node.detail === '%') {
      if (knownComponents(second).some((divisor) => Number(divisor) === 0)) fail(second.at, 'division-by-zero')
    } else if ((node.detail === '<<' || node.detail === '>>') && node.type.scalar !== Scalar.AbstractInt)
      requireRange('the shift', second, 0, 31)
  }
}

function evaluate(node: Expression, args: readonly Constant[]): Value {
  const first = args[0]
  switch (node.op) {
    case Op.Unary:
      return foldUnary(node.detail, first.detail, first.type.scalar)
    case Op.Binary:
      return foldBinary(node.detail, first.detail, args[1].detail, first.type, args[1].type)
    case Op.Convert:
      return convertValue(first.detail, first.type, node.type)
    case Op.Index:
      return partValue(first.detail, first.type, Number(args[1].detail))
    case Op.Member:
      return partValue(first.detail, first.type, node.detail.index)
    case Op.Swizzle: {
      const lanes = node.detail.map((lane) => components(first.detail)[lane])
      return lanes.length === 1 ? lanes[0] : lanes
    }
    case Op.Builtin:
      return ((node.detail as Builtin).fold as NonNullable<Builtin['fold']>)(
        args.map((arg) => arg.detail),
        first.type.scalar,
        node.type,
      )
    default: {
      const values = args.map((arg) => arg.detail)
      if (node.type.kind !== TypeKind.Vector || values.length === node.type.count) return values
      return values.length === 1 ? new Array<Value>(node.type.count).fill(first.detail) : values.flat()
    }
  }
}
