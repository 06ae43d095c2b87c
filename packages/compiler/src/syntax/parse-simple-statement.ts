// The statements that hold no block.
import { NONE } from '../lists.js'
import {
  type Assertion,
  Assignment,
  type Attribute,
  type Expression,
  type Statement,
  SyntaxKind,
  ValueDeclaration,
} from './ast.js'
import type { Cursor } from './cursor.js'
import {
  missingExpression,
  parseExpression,
  parseIdentifier,
  parseTemplateList,
  parseUnary,
} from './parse-expression.js'
import { seesPath } from './parse-import.js'
import { declaredAsInC } from './syntax-errors.js'
import { Token } from './tokens.js'

/** Where a statement stands. In the header of a `for`, the `;` is not its own. */
type Site = 'module' | 'block' | 'header'

/** Takes the `;`, and gives the end of the statement. */
export function finish(cursor: Cursor, site: Site = 'block'): number {
  if (site !== 'header') cursor.expect(Token.Semicolon, "';'")
  return cursor.nodeEnd
}

/** Gives nothing if no statement starts here. */
export function parseJumpOrSimple(cursor: Cursor): Statement | null {
  const { start, token } = cursor
  switch (token) {
    case Token.Return: {
      cursor.advance()
      const value = cursor.sees(Token.Semicolon) ? null : parseExpression(cursor)
      return { kind: 'return', start, end: finish(cursor), value }
    }
    case Token.Break: {
      cursor.advance()
      if (!cursor.accept(Token.If)) return { kind: 'break', start, end: finish(cursor), value: null }
      const value = parseExpression(cursor)
      return { kind: 'break-if', start, end: finish(cursor), value }
    }
    case Token.Continue:
    case Token.Discard:
      cursor.advance()
      return { kind: token === Token.Continue ? 'continue' : 'discard', start, end: finish(cursor), value: null }
    case Token.ConstAssert:
      return parseAssertion(cursor)
    default:
      return parseDeclarationOrUpdate(cursor, 'block')
  }
}

export function parseAssertion(cursor: Cursor): Assertion {
  const { start } = cursor
  cursor.advance()
  const value = parseExpression(cursor)
  return { kind: 'assert', start, end: finish(cursor), value }
}

export function parseDeclarationOrUpdate(cursor: Cursor, site: Site): Statement | null {
  const { token } = cursor
  const kind = token === Token.Let ? 'let' : token === Token.Var ? 'var' : token === Token.Const ? 'const' : null
  return kind === null ? parseUpdate(cursor, site) : parseValueDeclaration(cursor, kind, cursor.start, NONE, site)
}

export function parseValueDeclaration(
  cursor: Cursor,
  kind: ValueDeclaration['kind'],
  start: number,
  attributes: readonly Attribute[],
  site: Site,
): ValueDeclaration {
  cursor.advance()
  const template = kind === 'var' ? parseTemplateList(cursor) : null
  const at = cursor.start
  const spelling = cursor.name('a name')
  const type = cursor.accept(Token.Colon) ? parseIdentifier(cursor, 'a type') : null
  let initializer = cursor.accept(Token.Equal) ? parseExpression(cursor) : null
  if (kind === 'let' || kind === 'const')
    initializer ??= missingExpression(cursor, "'='", declaredAsInC(cursor, spelling.text, kind))
  // Declared last, so that `let x = x + 1` reads the outer `x`.
  const name = site === 'module' ? spelling : cursor.scopes.declare(spelling, at)
  return new ValueDeclaration(kind, start, finish(cursor, site), attributes, name, at, template, type, initializer)
}

const startsTarget = (token: Token): boolean =>
  token === Token.Identifier || token === Token.Star || token === Token.And || token === Token.ParenOpen

/** An assignment, an increment or a call. */
export function parseUpdate(cursor: Cursor, site: Site): Statement | null {
  const { start, token } = cursor
  if (token !== Token.Underscore && !startsTarget(token) && !seesPath(cursor)) {
    cursor.unexpected('a statement')
    return null
  }
  const target = cursor.accept(Token.Underscore) ? null : parseUnary(cursor)
  const operatorAt = cursor.start
  let operator = cursor.token
  let value: Expression | null = null
  if (cursor.accept(Token.Equal)) value = parseExpression(cursor)
  else if (target === null) value = missingExpression(cursor, "'='")
  else if (operator >= Token.PlusEqual && operator <= Token.ShiftRightEqual) {
    operator -= Token.PlusEqual - Token.Plus
    cursor.advance()
    value = parseExpression(cursor)
  } else if (operator === Token.PlusPlus || operator === Token.MinusMinus) cursor.advance()
  else if (target.kind === SyntaxKind.Call && token !== Token.ParenOpen)
    return { kind: 'call', start, end: finish(cursor, site), value: target }
  else {
    const hint = target.kind === SyntaxKind.Identifier ? declaredAsInC(cursor, target.name.text, 'var') : undefined
    operator = Token.Equal
    value = missingExpression(cursor, "'=' or '('", hint)
  }
  return new Assignment(start, finish(cursor, site), target, operator, operatorAt, value)
}
