// Before: `buffer.pair = value;`
// After:  `buffer.pair.a = value.a; buffer.pair.b = value.b;`

import { Budget } from '../ir/budget.js'
import * as build from '../ir/build.js'
import { type Expression, pointeeOf } from '../ir/expression.js'
import { type Assign, type Statement, StatementKind } from '../ir/statement.js'
import { Trait } from '../ir/traits.js'
import { Holds, partCount, TypeKind } from '../ir/types.js'
import { countedLoop } from './counted-loop.js'
import { type Pass, type Rewriter, type Rules, rewrite } from './rewriter.js'

/** Splits a store to storage wherever the whole would write padding, or `alsoSplit` says so. */
export function storeByPart(alsoSplit: (target: Expression) => boolean): Pass {
  return (module) => rewrite(module, new SplitStores(alsoSplit))
}

class SplitStores implements Rules<StatementKind.Assign> {
  readonly traits = Trait.Storage
  readonly kind = StatementKind.Assign
  private readonly budget = new Budget('operations that store values part by part')

  constructor(private readonly alsoSplit: (target: Expression) => boolean) {}

  statement(node: Assign, rewriter: Rewriter): void {
    const [target, value] = node.args
    if (target.type.space !== 'storage' || !this.splits(target)) return rewriter.descend(node)
    const stores = this.store(rewriter.pinIndices(target), rewriter.pin(value), node.at)
    for (const statement of this.budget.spendOnBlock(stores, node.at)) rewriter.emit(statement)
  }

  private splits(target: Expression): boolean {
    return (pointeeOf(target).holds & Holds.Padding) !== 0 || this.alsoSplit(target)
  }

  private store(target: Expression, value: Expression, at: number): Statement[] {
    if (!this.splits(target)) return [build.assign(target, value, at)]
    if (value.type.kind === TypeKind.Array)
      return [countedLoop(partCount(value.type), (i) => this.store(build.index(target, i), build.index(value, i), at))]
    return build.parts(target).flatMap((part, i) => this.store(part, build.part(value, i), at))
  }
}
