// Before: `f(Pair(a, b));`
// After:  `var value = Pair(a, b); f(value);`

import * as build from '../../ir/build.js'
import { type Expression, ExpressionKind, withArgs } from '../../ir/expression.js'
import { StatementKind } from '../../ir/statement.js'
import { Trait } from '../../ir/traits.js'
import { isAggregate } from '../../ir/types.js'
import { isZero } from '../../ir/values.js'
import { passOf, type Rewriter } from '../../lower/rewriter.js'

const isLiteral = (node: Expression): boolean =>
  isAggregate(node.type) &&
  (node.kind === ExpressionKind.Construct || (node.kind === ExpressionKind.Constant && !isZero(node.detail)))

/** HLSL writes an array or struct from its parts only as an initializer, so any other gets a variable. */
export const declareAggregates = passOf({
  traits: Trait.Aggregate,
  enter: (node, rewriter) =>
    isLiteral(node) ? build.load(rewriter.variable('value', node.type, initializer(node, rewriter))) : undefined,
  kind: StatementKind.Declare,
  statement: ({ detail, args, at }, rewriter) =>
    rewriter.emit(build.declare(detail, args[0] ? initializer(args[0], rewriter) : null, at)),
})

function initializer(node: Expression, rewriter: Rewriter): Expression {
  if (!isLiteral(node)) return rewriter.expression(node)
  if (node.kind !== ExpressionKind.Construct) return node
  const parts: Expression[] = []
  for (const part of node.args) parts.push(initializer(part, rewriter))
  return withArgs(node, parts)
}
