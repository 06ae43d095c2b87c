// Makes syntax nodes, and records their facts. Each stands `at` the place in the source that a map should lead to.
import { Scalar, type Type, VOID } from '../ir/types.js'
import type { Value } from '../ir/values.js'
import * as ast from '../syntax/ast.js'
import {
  makeBinary,
  makeCall,
  makeIdentifier,
  makeIndex,
  makeLiteral,
  makeMember,
  makeUnary,
} from '../syntax/make-expression.js'
import { Name } from '../syntax/names.js'
import { Token } from '../syntax/tokens.js'
import { ExpressionFacts, type Facts } from './facts.js'

/** One that no declaration of the source can capture. */
export const freshName = (text: string, id = -1): Name => new Name(id, text)

export function literal(facts: Facts, spelling: ExpressionFacts, at: number): ast.Literal {
  const { type, value } = spelling
  const number = type.scalar & Scalar.Float ? Token.Float : Token.Integer
  const token = typeof value === 'boolean' ? (value ? Token.True : Token.False) : number
  return facts.set(makeLiteral(facts.nextExpressionId, at, at, token), spelling)
}

/** An alias of `type`, if there is one, may be printed in its place. */
export function predeclaredName(
  facts: Facts,
  text: string,
  at: number,
  type: Type = VOID,
  template: readonly ast.Expression[] | null = null,
): ast.Identifier {
  const node = makeIdentifier(facts.nextExpressionId, at, at, freshName(text), template)
  return facts.add(node, new ExpressionFacts(type))
}

export function call(
  facts: Facts,
  callee: ast.Identifier,
  args: readonly ast.Expression[],
  type: Type,
  value?: Value,
): ast.Call {
  const own = new ExpressionFacts(type)
  own.value = value
  return facts.add(makeCall(facts.nextExpressionId, callee.start, callee.start, callee, args), own)
}

export function unary(facts: Facts, operator: Token, operand: ast.Expression, type: Type, at: number): ast.Unary {
  const node = makeUnary(facts.nextExpressionId, at, at, operator, operand)
  return facts.add(node, new ExpressionFacts(type))
}

export function binary(
  facts: Facts,
  left: ast.Expression,
  operator: Token,
  right: ast.Expression,
  type: Type,
  at: number,
): ast.Binary {
  const node = makeBinary(facts.nextExpressionId, at, at, left, operator, at, right)
  return facts.add(node, new ExpressionFacts(type))
}

export function swizzle(facts: Facts, base: ast.Expression, lanes: string, type: Type, at: number): ast.Member {
  const node = makeMember(facts.nextExpressionId, at, at + lanes.length, base, freshName(lanes))
  return facts.add(node, new ExpressionFacts(type))
}

// Each of these gives the node itself if these are its parts, and else a copy that has them. The copy takes over the
// node's facts, unless the node has none yet and they are `given`.

export function withTemplate(
  facts: Facts,
  node: ast.Identifier,
  list: ast.Identifier['list'],
  given?: ExpressionFacts,
): ast.Identifier {
  const { start, end, name } = node
  return updated(
    facts,
    node,
    list === node.list ? node : makeIdentifier(facts.nextExpressionId, start, end, name, list),
    given,
  )
}

export function withArguments(
  facts: Facts,
  node: ast.Call,
  callee: ast.Identifier,
  args: ast.Call['list'],
  given?: ExpressionFacts,
): ast.Call {
  const isSame = callee === node.left && args === node.list
  return updated(
    facts,
    node,
    isSame ? node : makeCall(facts.nextExpressionId, node.start, node.end, callee, args),
    given,
  )
}

export function withOperand(
  facts: Facts,
  node: ast.Unary | ast.Member,
  left: ast.Expression,
  given?: ExpressionFacts,
): ast.Unary | ast.Member {
  if (left === node.left) return updated(facts, node, node, given)
  const { start, end } = node
  const id = facts.nextExpressionId
  const copy =
    node.kind === ast.SyntaxKind.Unary
      ? makeUnary(id, start, end, node.token, left)
      : makeMember(id, start, end, left, node.name)
  return updated(facts, node, copy, given)
}

export function withOperands(
  facts: Facts,
  node: ast.Binary | ast.Index,
  left: ast.Expression,
  right: ast.Expression,
  given?: ExpressionFacts,
): ast.Binary | ast.Index {
  if (left === node.left && right === node.right) return updated(facts, node, node, given)
  const { start, end, token, operatorAt } = node
  const id = facts.nextExpressionId
  const copy =
    node.kind === ast.SyntaxKind.Index
      ? makeIndex(id, start, end, left, right)
      : makeBinary(id, start, end, left, token, operatorAt, right)
  return updated(facts, node, copy, given)
}

function updated<Node extends ast.Expression>(facts: Facts, node: Node, made: Node, given?: ExpressionFacts): Node {
  return made === node && !given ? node : facts.add(made, given ?? facts.of(node).unmeasured())
}

/** The operands, arguments or template arguments, without what a call calls. */
export function operandsOf({ left, right, list }: ast.Expression): readonly ast.Expression[] {
  return list ?? (left && right ? [left, right] : left ? [left] : [])
}
