// Which tokens have a space between them, and which of them are binary operators.
import { type Precedence, precedenceOf } from '../syntax/operators.js'
import { closesBracket, endsOperand, Token } from '../syntax/tokens.js'
import type { Tree } from './brackets.js'

// biome-ignore format: a list
const NO_SPACE_BEFORE: ReadonlySet<Token> = new Set([
  Token.Comma, Token.Semicolon, Token.Colon, Token.ColonColon, Token.Dot, Token.BracketOpen, Token.TemplateOpen,
  Token.PlusPlus,
])

// biome-ignore format: a list
const NO_SPACE_AFTER: ReadonlySet<Token> = new Set([
  Token.Dot, Token.ColonColon, Token.At, Token.Bang, Token.Tilde, Token.MinusMinus,
])

const isCallee = (token: Token): boolean =>
  token === Token.Identifier || token === Token.TemplateOpen || token === Token.Diagnostic

/** Whether the tree before this one ends an operand. A bracket goes by its opening token. */
function followsOperand(trees: readonly Tree[], index: number): boolean {
  const token = trees[index - 1]?.token ?? Token.End
  return endsOperand(token) || token === Token.ParenOpen || token === Token.BracketOpen || token === Token.TemplateOpen
}

const isOperator = (token: Token): boolean =>
  (token >= Token.Plus && token <= Token.ShiftRight) || (token >= Token.Less && token <= Token.OrOr)

/** How tightly a tree binds, if it is a binary operator. */
export function precedenceAt(trees: readonly Tree[], index: number): Precedence | undefined {
  const { token } = trees[index]
  return isOperator(token) && followsOperand(trees, index) ? precedenceOf(trees[index]) : undefined
}

export function hasSpaceBefore(trees: readonly Tree[], index: number): boolean {
  const [{ token: left }, { token: right, first }] = [trees[index - 1], trees[index]]
  // Joined, these would be other tokens.
  if (left === Token.Minus && first.text[0] === '-') return true
  if (left === Token.And && first.text[0] === '&') return true
  if (left === Token.Integer && right === Token.Dot) return true

  if (NO_SPACE_BEFORE.has(right) || NO_SPACE_AFTER.has(left) || closesBracket(right)) return false
  if (right === Token.MinusMinus && followsOperand(trees, index)) return false
  if (right === Token.ParenOpen && isCallee(left)) return false
  const isPrefix = left === Token.Minus || left === Token.Star || left === Token.And || left === Token.AndAnd
  return !isPrefix || followsOperand(trees, index - 1)
}
