// Makes syntax nodes, and records their facts. Each stands `at` the place in the source that a map should lead to.
import { Scalar, type Type, VOID } from '../ir/types.js'
import type { Value } from '../ir/values.js'
import * as ast from '../syntax/ast.js'
import type { Name } from '../syntax/names.js'
import { Token } from '../syntax/tokens.js'
import { ExpressionFacts, type Facts } from './facts.js'

function shape<Kind extends ast.SyntaxKind, Word, Left, Right, List>(
  facts: Facts,
  kind: Kind,
  at: number,
  token: Token,
  name: Word,
  left: Left,
  right: Right,
  list: List,
  end: number = at,
): ast.Shape<Kind, Word, Left, Right, List> {
  return { kind, id: facts.nextExpressionId, start: at, end, token, name, left, right, list, operatorAt: at }
}

/** The same as `Node`, for any one kind of expression. */
type Like<Node extends ast.Expression> = ast.Shape<
  Node['kind'],
  Node['name'],
  Node['left'],
  Node['right'],
  Node['list']
>

/** One that no declaration of the source can capture. */
export const freshName = (text: string, id = -1): Name => ({ id, text, depth: 0, start: -1, hides: null })

export function literal(facts: Facts, spelling: ExpressionFacts, at: number): ast.Literal {
  const { type, value } = spelling
  const number = type.scalar & Scalar.Float ? Token.Float : Token.Integer
  const token = typeof value === 'boolean' ? (value ? Token.True : Token.False) : number
  return facts.set(shape(facts, ast.SyntaxKind.Literal, at, token, null, null, null, null), spelling)
}

/** An alias of `type`, if there is one, may be printed in its place. */
export function predeclaredName(
  facts: Facts,
  text: string,
  at: number,
  type: Type = VOID,
  template: readonly ast.Expression[] | null = null,
): ast.Identifier {
  const node = shape(facts, ast.SyntaxKind.Identifier, at, Token.Identifier, freshName(text), null, null, template)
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
  return facts.add(shape(facts, ast.SyntaxKind.Call, callee.start, Token.ParenOpen, null, callee, null, args), own)
}

export function unary(facts: Facts, operator: Token, operand: ast.Expression, type: Type, at: number): ast.Unary {
  const node = shape(facts, ast.SyntaxKind.Unary, at, operator, null, operand, null, null)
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
  const node = shape(facts, ast.SyntaxKind.Binary, at, operator, null, left, right, null)
  return facts.add(node, new ExpressionFacts(type))
}

export function swizzle(facts: Facts, base: ast.Expression, lanes: string, type: Type, at: number): ast.Member {
  const node = shape(facts, ast.SyntaxKind.Member, at, Token.Dot, freshName(lanes), base, null, null, at + lanes.length)
  return facts.add(node, new ExpressionFacts(type))
}

/**
 * The node itself if these are its parts, and else a copy that has them. The copy takes over the node's facts, unless
 * the node has none yet and they are `given`.
 */
export function withParts<Node extends ast.Expression>(
  facts: Facts,
  node: Node,
  left: Node['left'],
  right: Node['right'],
  list: Node['list'],
  given?: ExpressionFacts,
): Like<Node> {
  if (left === node.left && right === node.right && list === node.list) return given ? facts.add(node, given) : node
  const { kind, start, end, token, name, operatorAt } = node
  const copy = { kind, id: facts.nextExpressionId, start, end, token, name, left, right, list, operatorAt }
  return facts.add(copy, given ?? facts.of(node).unmeasured())
}

/** The operands, arguments or template arguments, without what a call calls. */
export function operandsOf({ left, right, list }: ast.Expression): readonly ast.Expression[] {
  return list ?? (left && right ? [left, right] : left ? [left] : [])
}
