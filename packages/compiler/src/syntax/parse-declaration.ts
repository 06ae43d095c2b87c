// Declarations at module scope.
import { problem } from '../diagnostics/problem.js'
import { NONE } from '../lists.js'
import type { Alias, Assertion, Attribute, Block, Field, FunctionDeclaration, NamedDeclaration, Struct } from './ast.js'
import type { Cursor } from './cursor.js'
import { parseAttributes } from './parse-attribute.js'
import { parseIdentifier } from './parse-expression.js'
import { finish, parseAssertion, parseValueDeclaration } from './parse-simple-statement.js'
import { findBrace, parseOpenBlock } from './parse-statement.js'
import { extentOfBody, resumeAt } from './recovery.js'
import { declaredAsInC, NEEDS_LINKING } from './syntax-errors.js'
import { Token } from './tokens.js'

/** From after the attributes. Gives nothing if no declaration starts here. */
export function parseDeclaration(
  cursor: Cursor,
  start: number,
  attributes: readonly Attribute[],
): NamedDeclaration | Assertion | null {
  if (cursor.isStalled) resumeAt(cursor, [Token.Fn, Token.Var, Token.Override])
  switch (cursor.token) {
    case Token.Fn:
      return parseFunction(cursor, start, attributes)
    case Token.Var:
      return parseValueDeclaration(cursor, 'var', start, attributes, 'module')
    case Token.Override:
      return parseValueDeclaration(cursor, 'override', start, attributes, 'module')
  }
  if (attributes.length > 0) cursor.unexpected("'fn', 'var' or 'override' after attributes")
  switch (cursor.token) {
    case Token.Const:
      return parseValueDeclaration(cursor, 'const', start, NONE, 'module')
    case Token.Struct:
      return parseStruct(cursor)
    case Token.Alias:
      return parseAlias(cursor)
    case Token.ConstAssert:
      return parseAssertion(cursor)
    default:
      notADeclaration(cursor)
      return null
  }
}

const WORD_HINTS = new Map([
  ['uniform', "write '@group(0) @binding(0) var<uniform> name: type;'"],
  ['private', `a variable is 'var<private>'; for WESL's 'private' before a declaration, ${NEEDS_LINKING}`],
])

function notADeclaration(cursor: Cursor): void {
  const { span, text } = cursor
  if (!cursor.accept(Token.Identifier))
    return cursor.unexpected('a declaration', cursor.sees(Token.Let) ? "at module scope, write 'const'" : undefined)
  const hint = WORD_HINTS.get(text) ?? declaredAsInC(cursor, text, 'var')
  cursor.stall(problem(span, 'unexpected-token', 'a declaration', `'${text}'`, hint))
}

function parseAlias(cursor: Cursor): Alias {
  const { start } = cursor
  cursor.advance()
  const at = cursor.start
  const name = cursor.name('a name')
  cursor.expect(Token.Equal, "'='")
  const type = parseIdentifier(cursor, 'a type')
  return { kind: 'alias', start, end: finish(cursor), attributes: NONE, name, at, type }
}

function parseStruct(cursor: Cursor): Struct {
  const { start } = cursor
  cursor.advance()
  const at = cursor.start
  const name = cursor.name('a name')
  findBrace(cursor)
  const members: Field[] = []
  if (cursor.sees(Token.BraceOpen)) {
    const { end, isBalanced } = extentOfBody(cursor)
    cursor.boundary = end
    cursor.advance()
    do members.push(parseField(cursor, 'a member name'))
    while (cursor.accept(Token.Comma) && !cursor.isAtEndOf(Token.BraceClose))
    cursor.expect(Token.BraceClose, "',' or '}'")
    if (!isBalanced) cursor.unexpected('a declaration')
    cursor.boundary = Number.POSITIVE_INFINITY
    if (cursor.isStalled && cursor.mark < end) cursor.resume(end)
  }
  return {
    kind: 'struct',
    start,
    end: Math.max(cursor.nodeEnd, members.at(-1)?.end ?? 0),
    attributes: NONE,
    name,
    at,
    members,
  }
}

function parseField(cursor: Cursor, expected: string): Field {
  const { start } = cursor
  const attributes = parseAttributes(cursor)
  const at = cursor.start
  const name = cursor.name(expected)
  cursor.expect(Token.Colon, "':'")
  const type = parseIdentifier(cursor, 'a type')
  return { kind: 'field', start, end: type.end, attributes, name, at, type }
}

function parseFunction(cursor: Cursor, start: number, attributes: readonly Attribute[]): FunctionDeclaration {
  cursor.advance()
  const at = cursor.start
  const name = cursor.name('a name')
  cursor.expect(Token.ParenOpen, "'('")
  const fields: Field[] = []
  while (!cursor.sees(Token.ParenClose)) {
    fields.push(parseField(cursor, 'a parameter name'))
    if (!cursor.accept(Token.Comma)) break
  }
  cursor.expect(Token.ParenClose, "',' or ')'")
  const returns = cursor.accept(Token.Arrow)
  const resultAttributes = returns ? parseAttributes(cursor) : NONE
  const result = returns ? parseIdentifier(cursor, 'a type') : null
  const bodyAttributes = parseAttributes(cursor)

  // Parameters are in scope in the body alone.
  const { scopes } = cursor
  const scope = scopes.open()
  const parameters = fields.map((field) => ({ ...field, name: scopes.declare(field.name, field.at) }))
  const body = parseBody(cursor, bodyAttributes)
  scopes.close(scope)
  return { kind: 'fn', start, end: body.end, attributes, name, at, parameters, resultAttributes, result, body }
}

/** With a brace too many or too few, no scope in a body can be trusted, so it is one error, and its signature stands. */
function parseBody(cursor: Cursor, attributes: readonly Attribute[]): Block {
  findBrace(cursor)
  const extent = cursor.isStalled ? undefined : extentOfBody(cursor)
  if (!extent || extent.isBalanced) return parseOpenBlock(cursor, attributes)

  const { problems, isBroken } = cursor
  const kept = problems.length + 1
  cursor.boundary = extent.end
  const partial = parseOpenBlock(cursor, attributes)
  cursor.unexpected('a declaration', "the '}' before it ends the function: it is one too many, or a '{' is missing")
  if (!cursor.hasGivenUp) problems.splice(kept)
  cursor.boundary = Number.POSITIVE_INFINITY
  cursor.isBroken = isBroken
  cursor.resume(Math.max(extent.end, cursor.mark))
  const { start, at } = partial
  const end = Math.max(partial.end, cursor.nodeEnd)
  const statements = [{ kind: 'error', start, end, partial } as const]
  return { kind: 'block', start, end, attributes: NONE, at, statements, continuing: null }
}
