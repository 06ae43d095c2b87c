import { problem } from '../diagnostics/problem.js'
import { NONE } from '../lists.js'
import type { Call, Expression, Identifier } from './ast.js'
import type { Cursor } from './cursor.js'
import {
  makeBinary,
  makeCall,
  makeIdentifier,
  makeIndex,
  makeLiteral,
  makeMember,
  makeMissing,
  makeUnary,
} from './make-expression.js'
import { parseInlinePath, seesPath } from './parse-import.js'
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
  if (isBinaryOperator(cursor.token))
    cursor.stall(problem(cursor.span, 'mixed-operators', OPERATOR_TEXT[left.token ?? Token.End] ?? '', cursor.text))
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
  return makeBinary(cursor.nextId(), start, cursor.nodeEnd, left, operator, at, right)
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
  if (token === Token.Identifier || seesPath(cursor)) {
    base = parseIdentifier(cursor, 'a name')
    if (cursor.token === Token.ParenOpen) base = parseCall(cursor, base)
  } else if (token === Token.Integer || token === Token.Float || token === Token.True || token === Token.False) {
    cursor.advance()
    base = makeLiteral(cursor.nextId(), start, cursor.nodeEnd, token)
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
      return missingExpression(cursor, 'an expression')
  }
  cursor.descend()
  const operand = parseUnary(cursor)
  cursor.ascend()
  return makeUnary(cursor.nextId(), start, cursor.nodeEnd, operator, operand)
}

export function missingExpression(cursor: Cursor, expected: string, hint?: string): Expression {
  cursor.unexpected(expected, hint)
  return makeMissing(cursor.nextId(), cursor.start, cursor.nodeEnd)
}

/** Passes an opening bracket, unless it nests too deep. */
function enter(cursor: Cursor): void {
  const { token } = cursor
  cursor.descend()
  cursor.accept(token)
}

function parseEnclosed(cursor: Cursor, close: Token, expected: string): Expression {
  enter(cursor)
  const inner = parseExpression(cursor)
  cursor.expect(close, expected)
  cursor.ascend()
  return inner
}

function parsePostfix(cursor: Cursor, start: number, primary: Expression): Expression {
  for (let base = primary; ; ) {
    if (cursor.token === Token.BracketOpen) {
      const index = parseEnclosed(cursor, Token.BracketClose, "']'")
      base = makeIndex(cursor.nextId(), start, cursor.nodeEnd, base, index)
    } else if (cursor.accept(Token.Dot)) {
      const name = cursor.name('a member name')
      base = makeMember(cursor.nextId(), start, cursor.nodeEnd, base, name)
    } else return base
  }
}

export function parseIdentifier(cursor: Cursor, expected: string): Identifier {
  const { start } = cursor
  const name = seesPath(cursor) ? parseInlinePath(cursor) : cursor.scopes.resolve(cursor.name(expected))
  const template = parseTemplateList(cursor)
  return makeIdentifier(cursor.nextId(), start, cursor.nodeEnd, name, template)
}

export function parseTemplateList(cursor: Cursor): readonly Expression[] | null {
  if (cursor.token !== Token.TemplateOpen) return null
  if (cursor.peek() !== Token.TemplateClose) return parseList(cursor, Token.TemplateClose, "',' or '>'")
  cursor.advance()
  return [missingExpression(cursor, 'a template argument')]
}

function parseCall(cursor: Cursor, callee: Identifier): Call {
  const args = parseList(cursor, Token.ParenClose, "',' or ')'")
  return makeCall(cursor.nextId(), callee.start, cursor.nodeEnd, callee, args)
}

/** From the opening bracket to past the closing one. */
export function parseList(cursor: Cursor, close: Token, expected: string): readonly Expression[] {
  enter(cursor)
  const list = cursor.sees(close) ? NONE : parseItems(cursor, close)
  cursor.expect(close, expected)
  cursor.ascend()
  return list
}

function parseItems(cursor: Cursor, close: Token): Expression[] {
  const first = parseExpression(cursor)
  if (!continuesList(cursor, close)) return [first]
  // A list that grows reserves far more room than most calls fill.
  const second = parseExpression(cursor)
  if (!continuesList(cursor, close)) return [first, second]
  const items = [first, second, parseExpression(cursor)]
  while (continuesList(cursor, close)) items.push(parseExpression(cursor))
  return items
}

const continuesList = (cursor: Cursor, close: Token): boolean => cursor.accept(Token.Comma) && !cursor.sees(close)
