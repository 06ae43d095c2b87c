// Before: `let pair = buffer.pair;`
// After:  `let pair = Pair(buffer.pair.a, buffer.pair.b);`

import { Budget } from '../ir/budget.js'
import * as build from '../ir/build.js'
import { type Expression, ExpressionKind, pointeeOf } from '../ir/expression.js'
import type { Module } from '../ir/module.js'
import type { Statement } from '../ir/statement.js'
import { Trait } from '../ir/traits.js'
import { Holds, isAggregate, partCount, TypeKind } from '../ir/types.js'
import { countedLoop } from './counted-loop.js'
import { rewrite } from './rewriter.js'

/** Splits each load of an array or struct from a buffer into loads of scalars, vectors and matrices. */
export function loadByPart(module: Module): Module {
  const budget = new Budget('operations that load values part by part')
  return rewrite(module, {
    traits: Trait.WholeLoad,
    leave(node, rewriter) {
      if (node.kind !== ExpressionKind.Load || !isAggregate(node.type)) return node
      const { space } = node.args[0].type
      if (space !== 'storage' && space !== 'uniform' && space !== 'immediate') return node
      const source = rewriter.pinIndices(node.args[0])
      if ((node.type.holds & Holds.Array) === 0) return budget.spendOnExpression(gather(source), node.at)
      const target = rewriter.variable('loaded', node.type, null)
      for (const statement of budget.spendOnBlock(copy(target, source), node.at)) rewriter.emit(statement)
      return build.load(target)
    },
  })
}

function gather(source: Expression): Expression {
  const type = pointeeOf(source)
  return isAggregate(type) ? build.construct(type, build.parts(source).map(gather), source.at) : build.load(source)
}

function copy(target: Expression, source: Expression): Statement[] {
  const type = pointeeOf(source)
  if (type.kind === TypeKind.Array)
    return [countedLoop(partCount(type), (i) => copy(build.index(target, i), build.index(source, i)))]
  if ((type.holds & Holds.Array) === 0) return [build.assign(target, gather(source))]
  return build.parts(target).flatMap((part, i) => copy(part, build.part(source, i)))
}
