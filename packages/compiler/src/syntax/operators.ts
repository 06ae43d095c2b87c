// How operators are spelt, and how tightly they bind.
import { type Binary, type Expression, SyntaxKind, type Unary } from './ast.js'
import { OPERATOR_TEXT, Token } from './tokens.js'

/** The levels of WGSL's grammar, loosest first. */
// biome-ignore format: one row
export const enum Precedence { Any, Logical, Relational, Shift, Sum, Product, Unary, Postfix }

export function operatorText(token: Token): string {
  return OPERATOR_TEXT[token] ?? (token === Token.Bang ? '!' : '~')
}

export const isUnary = <Operator extends Token>(
  node: Expression,
  operator: Operator,
): node is Unary & { readonly token: Operator } => node.kind === SyntaxKind.Unary && node.token === operator

export const isShortCircuit = (token: Token): boolean => token === Token.AndAnd || token === Token.OrOr
export const isShift = (token: Token): boolean => token === Token.ShiftLeft || token === Token.ShiftRight
export const isArithmetic = (token: Token): boolean => token >= Token.Plus && token <= Token.Percent
/** Whether it can stand before the `=` of an assignment. */
export const isCompoundable = (token: Token): boolean => token >= Token.Plus && token <= Token.ShiftRight

export function precedenceOf({ token }: Pick<Binary, 'token'>): Precedence {
  if (token === Token.Plus || token === Token.Minus) return Precedence.Sum
  if (isArithmetic(token)) return Precedence.Product
  if (isShift(token)) return Precedence.Shift
  if (isShortCircuit(token)) return Precedence.Logical
  return token >= Token.Less ? Precedence.Relational : Precedence.Any
}

/** What the right operand needs to stand without parentheses. Shifts and bitwise operators take only unary ones. */
export function rightPrecedence(node: Binary): Precedence {
  const own = precedenceOf(node)
  return own === Precedence.Any || own === Precedence.Shift ? Precedence.Unary : own + 1
}

/** Sums and products chain to the left, and so does a run of one logical or bitwise operator. */
export function leftPrecedence(node: Binary): Precedence {
  const { left, token } = node
  const own = precedenceOf(node)
  const isRun = own <= Precedence.Logical && left.kind === SyntaxKind.Binary && left.token === token
  return isRun || own >= Precedence.Sum ? own : rightPrecedence(node)
}
