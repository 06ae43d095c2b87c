import { fail } from '../diagnostics/problem.js'
import { type Call, type Expression, expression, type Identifier, Syntax } from './ast.js'
import type { Cursor } from './cursor.js'
import { OPERATOR_TEXT, Token } from './tokens.js'

export function parseExpression(cursor: Cursor): Expression {
  const { start } = cursor
  const operand = parseUnary(cursor)
  return isBinaryOperator(cursor.token) ? parseOperators(cursor, start, operand) : operand
}

function parseOperators(cursor: Cursor, start: number, operand: Expression): Expression {
  let left = operand
  const first = cursor.token
  if (first >= Token.And && first <= Token.Xor) {
    while (cursor.sees(first)) left = binary(cursor, start, left, first, takeOperator(cursor), parseUnary(cursor))
  } else {
    left = parseRelational(cursor, start, left)
    const logical = cursor.token
    if (logical === Token.AndAnd || logical === Token.OrOr) {
      while (cursor.sees(logical)) {
        const at = takeOperator(cursor)
        left = binary(cursor, start, left, logical, at, parseRelational(cursor, cursor.start, parseUnary(cursor)))
      }
    }
  }
  // WGSL gives no precedence to the pairs that programmers misread.
  if (isBinaryOperator(cursor.token)) fail(cursor.span, 'mixed-operators', OPERATOR_TEXT[left.token] ?? '', cursor.text)
  return left
}

function isBinaryOperator(token: Token): boolean {
  return (
    (token >= Token.Plus && token <= Token.ShiftRight) ||
    (token >= Token.Less && token <= Token.OrOr) ||
    token === Token.MinusMinus
  )
}

/** Passes the operator, and gives its offset. */
function takeOperator(cursor: Cursor): number {
  const { start } = cursor
  if (cursor.token === Token.MinusMinus) cursor.splitInto(Token.Minus)
  else cursor.advance()
  return start
}

function binary(
  cursor: Cursor,
  start: number,
  left: Expression,
  operator: Token,
  at: number,
  right: Expression,
): Expression {
  return expression(Syntax.Binary, start, cursor.previousEnd, operator, null, left, right, null, at)
}

function parseRelational(cursor: Cursor, start: number, first: Expression): Expression {
  const left = parseShiftOrSum(cursor, start, first)
  const { token } = cursor
  if (token < Token.Less || token > Token.BangEqual) return left
  const at = takeOperator(cursor)
  return binary(cursor, start, left, token, at, parseShiftOrSum(cursor, cursor.start, parseUnary(cursor)))
}

function parseShiftOrSum(cursor: Cursor, start: number, first: Expression): Expression {
  const shift = cursor.token
  if (shift === Token.ShiftLeft || shift === Token.ShiftRight)
    return binary(cursor, start, first, shift, takeOperator(cursor), parseUnary(cursor))
  for (let left = parseProduct(cursor, start, first); ; ) {
    const operator = cursor.token === Token.MinusMinus ? Token.Minus : cursor.token
    if (operator !== Token.Plus && operator !== Token.Minus) return left
    const at = takeOperator(cursor)
    left = binary(cursor, start, left, operator, at, parseProduct(cursor, cursor.start, parseUnary(cursor)))
  }
}

function parseProduct(cursor: Cursor, start: number, first: Expression): Expression {
  let left = first
  while (cursor.token >= Token.Star && cursor.token <= Token.Percent)
    left = binary(cursor, start, left, cursor.token, takeOperator(cursor), parseUnary(cursor))
  return left
}

export function parseUnary(cursor: Cursor): Expression {
  const { token, start } = cursor
  let base: Expression
  if (token === Token.Identifier) {
    base = parseIdentifier(cursor, 'a name')
    if (cursor.token === Token.ParenOpen) base = parseCall(cursor, base)
  } else if (token === Token.Integer || token === Token.Float || token === Token.True || token === Token.False) {
    base = expression(Syntax.Literal, start, cursor.end, token, null, null, null, null)
    cursor.advance()
  } else if (token === Token.ParenOpen) base = parseEnclosed(cursor, Token.ParenClose, "')'")
  else return parsePrefixed(cursor)
  return cursor.token === Token.Dot || cursor.token === Token.BracketOpen ? parsePostfix(cursor, start, base) : base
}

function parsePrefixed(cursor: Cursor): Expression {
  const { start } = cursor
  let operator = cursor.token
  switch (operator) {
    case Token.Minus:
    case Token.Bang:
    case Token.Tilde:
    case Token.Star:
    case Token.And:
      cursor.advance()
      break
    case Token.MinusMinus:
    case Token.AndAnd:
      operator = operator === Token.MinusMinus ? Token.Minus : Token.And
      cursor.splitInto(operator)
      break
    default:
      cursor.unexpected('an expression')
  }
  cursor.descend()
  const operand = parseUnary(cursor)
  cursor.nesting--
  return expression(Syntax.Unary, start, cursor.previousEnd, operator, null, operand, null, null)
}

function parseEnclosed(cursor: Cursor, close: Token, expected: string): Expression {
  cursor.descend()
  cursor.advance()
  const inner = parseExpression(cursor)
  cursor.expect(close, expected)
  cursor.nesting--
  return inner
}

function parsePostfix(cursor: Cursor, start: number, primary: Expression): Expression {
  for (let base = primary; ; ) {
    if (cursor.token === Token.BracketOpen) {
      const index = parseEnclosed(cursor, Token.BracketClose, "']'")
      base = expression(Syntax.Index, start, cursor.previousEnd, Token.BracketOpen, null, base, index, null)
    } else if (cursor.accept(Token.Dot)) {
      const member = cursor.name('a member name')
      base = expression(Syntax.Member, start, cursor.previousEnd, Token.Dot, member, base, null, null)
    } else return base
  }
}

export function parseIdentifier(cursor: Cursor, expected: string): Identifier {
  const { start } = cursor
  const spelling = cursor.name(expected)
  const name = spelling.innermost ?? spelling
  const template = cursor.token === Token.TemplateOpen ? parseTemplateList(cursor) : null
  const identifier = expression(
    Syntax.Identifier,
    start,
    cursor.previousEnd,
    Token.Identifier,
    name,
    null,
    null,
    template,
  )
  cursor.scopes.mention(identifier)
  return identifier
}

export function parseTemplateList(cursor: Cursor): readonly Expression[] | null {
  if (cursor.token !== Token.TemplateOpen) return null
  if (cursor.peek() === Token.TemplateClose) {
    cursor.advance()
    cursor.unexpected('a template argument')
  }
  return parseList(cursor, Token.TemplateClose, "',' or '>'")
}

function parseCall(cursor: Cursor, callee: Identifier): Call {
  const args = parseList(cursor, Token.ParenClose, "',' or ')'")
  return expression(Syntax.Call, callee.start, cursor.previousEnd, Token.ParenOpen, null, callee, null, args)
}

/** From the opening bracket to past the closing one. */
export function parseList(cursor: Cursor, close: Token, expected: string): readonly Expression[] {
  cursor.descend()
  cursor.advance()
  const { expressions } = cursor
  const first = expressions.top
  while (cursor.token !== close) {
    expressions.add(parseExpression(cursor))
    if (!cursor.accept(Token.Comma)) break
  }
  cursor.expect(close, expected)
  cursor.nesting--
  return expressions.take(first)
}
