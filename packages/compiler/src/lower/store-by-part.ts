// Before: `buffer.pair = value;`
// After:  `buffer.pair.a = value.a; buffer.pair.b = value.b;`

import { Budget } from '../ir/budget.js'
import * as build from '../ir/build.js'
import { type Expression, pointeeOf } from '../ir/expression.js'
import { type Statement, StatementKind } from '../ir/statement.js'
import { Trait } from '../ir/traits.js'
import { Holds, partCount, TypeKind } from '../ir/types.js'
import { countedLoop } from './counted-loop.js'
import { type Pass, rewrite } from './rewriter.js'

/** Splits a store to storage wherever the whole would write padding, or `alsoSplit` says so. */
export function storeByPart(alsoSplit: (target: Expression) => boolean): Pass {
  const splits = (target: Expression): boolean => (pointeeOf(target).holds & Holds.Padding) !== 0 || alsoSplit(target)

  const store = (target: Expression, value: Expression, at: number): Statement[] => {
    if (!splits(target)) return [build.assign(target, value, at)]
    if (value.type.kind === TypeKind.Array)
      return [countedLoop(partCount(value.type), (i) => store(build.index(target, i), build.index(value, i), at))]
    return build.parts(target).flatMap((part, i) => store(part, build.part(value, i), at))
  }

  return (module) => {
    const budget = new Budget('operations that store values part by part')
    return rewrite(module, {
      traits: Trait.Storage,
      kind: StatementKind.Assign,
      statement(node, rewriter) {
        const target = node.args[0]
        if (target.type.space !== 'storage' || !splits(target)) return rewriter.descend(node)
        const stores = store(rewriter.pinIndices(target), rewriter.pin(node.args[1]), node.at)
        for (const statement of budget.spendOnBlock(stores, node.at)) rewriter.emit(statement)
      },
    })
  }
}
