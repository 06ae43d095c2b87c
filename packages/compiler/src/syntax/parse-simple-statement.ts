import { NONE } from '../lists.js'
import {
  type Assertion,
  type Attribute,
  type Expression,
  type Statement,
  Syntax,
  type ValueDeclaration,
} from './ast.js'
import type { Cursor } from './cursor.js'
import { parseExpression, parseIdentifier, parseTemplateList, parseUnary } from './parse-expression.js'
import { Token } from './tokens.js'

// The statements that hold no block. Their `;` is left to the caller.

export function parseJumpOrSimple(cursor: Cursor): Statement {
  const { start, end, token } = cursor
  switch (token) {
    case Token.Return: {
      cursor.advance()
      const value = cursor.sees(Token.Semicolon) ? null : parseExpression(cursor)
      return { kind: 'return', start, end, value }
    }
    case Token.Break:
      cursor.advance()
      return cursor.accept(Token.If)
        ? { kind: 'break-if', start, end, value: parseExpression(cursor) }
        : { kind: 'break', start, end, value: null }
    case Token.Continue:
    case Token.Discard:
      cursor.advance()
      return { kind: token === Token.Continue ? 'continue' : 'discard', start, end, value: null }
    case Token.ConstAssert:
      return parseAssertion(cursor)
    default:
      return parseDeclarationOrUpdate(cursor)
  }
}

export function parseAssertion(cursor: Cursor): Assertion {
  const { start } = cursor
  cursor.advance()
  const value = parseExpression(cursor)
  return { kind: 'assert', start, end: cursor.previousEnd, value }
}

export function parseDeclarationOrUpdate(cursor: Cursor): Statement {
  const { token } = cursor
  const kind = token === Token.Let ? 'let' : token === Token.Var ? 'var' : token === Token.Const ? 'const' : null
  return kind === null ? parseUpdate(cursor) : parseValueDeclaration(cursor, kind, cursor.start, NONE, true)
}

export function parseValueDeclaration(
  cursor: Cursor,
  kind: ValueDeclaration['kind'],
  start: number,
  attributes: readonly Attribute[],
  local: boolean,
): ValueDeclaration {
  cursor.advance()
  const template = kind === 'var' ? parseTemplateList(cursor) : null
  const at = cursor.start
  const spelling = cursor.name('a name')
  const type = cursor.accept(Token.Colon) ? parseIdentifier(cursor, 'a type') : null
  const initializer = cursor.accept(Token.Equal) ? parseExpression(cursor) : null
  if (initializer === null && (kind === 'let' || kind === 'const'))
    cursor.unexpected("'='", cursor.declaredAsInC(spelling.text, kind))
  // Declared last, so that `let x = x + 1` reads the outer `x`.
  const name = local ? cursor.scopes.declare(spelling, at) : spelling
  return { kind, start, end: cursor.previousEnd, attributes, name, at, template, type, initializer }
}

/** An assignment, an increment or a call. */
export function parseUpdate(cursor: Cursor): Statement {
  const { start, token } = cursor
  if (cursor.accept(Token.Underscore)) {
    const operatorAt = cursor.start
    cursor.expect(Token.Equal, "'='")
    const value = parseExpression(cursor)
    return { kind: 'assign', start, end: cursor.previousEnd, target: null, operator: Token.Equal, operatorAt, value }
  }
  if (token !== Token.Identifier && token !== Token.Star && token !== Token.And && token !== Token.ParenOpen)
    cursor.unexpected('a statement')
  const target = parseUnary(cursor)
  const operatorAt = cursor.start
  let operator = cursor.token
  let value: Expression | null = null
  if (operator === Token.Equal || (operator >= Token.PlusEqual && operator <= Token.ShiftRightEqual)) {
    if (operator !== Token.Equal) operator -= Token.PlusEqual - Token.Plus
    cursor.advance()
    value = parseExpression(cursor)
  } else if (operator === Token.PlusPlus || operator === Token.MinusMinus) {
    cursor.advance()
  } else if (target.kind === Syntax.Call && token === Token.Identifier) {
    return { kind: 'call', start, end: target.end, value: target }
  } else {
    cursor.unexpected(
      "'=' or '('",
      target.kind === Syntax.Identifier ? cursor.declaredAsInC(target.name.text, 'var') : undefined,
    )
  }
  return { kind: 'assign', start, end: cursor.previousEnd, target, operator, operatorAt, value }
}
