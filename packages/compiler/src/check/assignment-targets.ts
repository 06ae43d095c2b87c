import * as build from '../ir/build.js'
import { type Expression, ExpressionKind, isReference } from '../ir/expression.js'
import { Scalar, TypeKind, vectorOf } from '../ir/types.js'
import * as ast from '../syntax/ast.js'
import { settle } from './coerce.js'
import { checkMember, lanesOf, nameAt, throughPointer } from './composites.js'
import type { Context } from './context.js'
import { checkExpression, checkIndex, descend } from './expressions.js'

/** The left side of an assignment, where a swizzle of several lanes is a reference too. */
export function checkTarget(context: Context, node: ast.Expression): Expression {
  if (node.kind !== ast.SyntaxKind.Member && node.kind !== ast.SyntaxKind.Index) return checkExpression(context, node)
  descend(context, node)
  const base = throughPointer(checkTarget(context, node.left))
  context.expressionDepth--
  return context.noted(node, partOfTarget(context, base, node))
}

function partOfTarget(context: Context, base: Expression, node: ast.Member | ast.Index): Expression {
  const stored = isReference(base) ? base.type.element : undefined
  const outer = stored?.kind === TypeKind.Vector && base.kind === ExpressionKind.Swizzle ? base : undefined
  if (node.kind === ast.SyntaxKind.Index) {
    const indexed = checkIndex(context, base, node)
    if (!outer || indexed.kind !== ExpressionKind.Index) return indexed
    const table = build.constant(vectorOf(Scalar.I32, outer.detail.length), outer.detail)
    return build.index(outer.args[0], settle(context, build.index(table, indexed.args[1])), node.start)
  }
  if (stored?.kind !== TypeKind.Vector) return checkMember(context, base, node)
  const lanes = lanesOf(stored, node)
  return build.swizzle(outer?.args[0] ?? base, outer ? composed(outer.detail, lanes) : lanes, node.start, nameAt(node))
}

const composed = (outer: readonly number[], inner: readonly number[]): number[] => inner.map((lane) => outer[lane])
