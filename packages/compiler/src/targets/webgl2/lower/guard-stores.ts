// Before: `items[i] = x;`
// After:  `if u32(i) < arrayLength(&items) { items[i] = x; }`

import { rangeOf } from '../../../analysis/ranges.js'
import { binary, builtin, cast } from '../../../builtins/make.js'
import * as build from '../../../ir/build.js'
import { baseOf, type Expression, ExpressionKind, pointeeOf, rootOf } from '../../../ir/expression.js'
import type { Module } from '../../../ir/module.js'
import { StatementKind } from '../../../ir/statement.js'
import type { Variable } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { isRuntimeSized, partCount, Scalar } from '../../../ir/types.js'
import { clampUnguarded } from '../../../lower/clamp-indices.js'
import { rewrite } from '../../../lower/rewriter.js'
import { both } from './code.js'

export const lengthOf = (array: Expression): Expression =>
  isRuntimeSized(pointeeOf(array))
    ? builtin('arrayLength', [build.addressOf(array)])
    : build.u32(partCount(pointeeOf(array)))

/** Drops a store to one of these buffers that is out of bounds. Clamping would move it into another's element. */
export function guardStores(module: Module, buffers: ReadonlySet<Variable>, clampsOthers: boolean): Module {
  const guarded = new Set<Expression>()
  const boundsOf = (path: Expression): Expression[] => {
    if (path.kind === ExpressionKind.Variable) return []
    const base = baseOf(path)
    if (path.kind !== ExpressionKind.Index) return boundsOf(base)
    const array = pointeeOf(base)
    const [low, high] = rangeOf(path.args[1], module.ranges)
    if (low >= 0 && high < (isRuntimeSized(array) ? 1 : partCount(array))) return boundsOf(base)
    return [...boundsOf(base), binary(cast(Scalar.U32, path.args[1]), '<', lengthOf(base))]
  }

  const lowered = rewrite(module, {
    traits: Trait.Storage,
    kind: StatementKind.Assign,
    statement(node, rewriter) {
      const [target, value] = node.args
      if (target.type.space !== 'storage' || !buffers.has(rootOf(target))) return rewriter.emit(node)
      const isGuarded = boundsOf(target).length > 0
      const place = isGuarded ? rewriter.pinIndices(target) : target
      const store = build.assign(
        place,
        value.traits & Trait.Effect ? rewriter.pin(value) : value,
        node.at,
        node.tokenAt,
      )
      const bounds = boundsOf(place)
      for (let path = place; path.kind !== ExpressionKind.Variable; path = baseOf(path)) guarded.add(path)
      rewriter.emit(bounds.length > 0 ? build.when(both(...bounds), [store], build.NONE, node.at) : store)
    },
  })
  return clampsOthers ? clampUnguarded(lowered, guarded) : lowered
}
