// Blocks, and the statements that hold them.
import { NONE } from '../lists.js'
import type { Attribute, Block, Case, Expression, If, Loop, Statement, Switch } from './ast.js'
import type { Cursor } from './cursor.js'
import { parseAttributes } from './parse-attribute.js'
import { parseExpression } from './parse-expression.js'
import { parseDeclarationOrUpdate, parseJumpOrSimple, parseUpdate } from './parse-simple-statement.js'
import { resumeAt, skipStatement } from './recovery.js'
import { Token } from './tokens.js'

/** Finds the `{` that ends a header, even a broken one. */
export function findBrace(cursor: Cursor, passesSemicolons = false): void {
  if (cursor.sees(Token.BraceOpen)) return
  cursor.unexpected("'{'")
  resumeAt(cursor, [Token.BraceOpen], passesSemicolons)
}

const startOf = (cursor: Cursor, attributes: readonly Attribute[]): number =>
  attributes.length > 0 ? attributes[0].start : cursor.start

/** Parses a block in the scope that is already open, as parameters need. */
export function parseOpenBlock(cursor: Cursor, attributes: readonly Attribute[], mayContinue = false): Block {
  findBrace(cursor)
  const start = startOf(cursor, attributes)
  const at = cursor.start
  cursor.descend()
  cursor.accept(Token.BraceOpen)
  const statements: Statement[] = []
  while (!cursor.isAtEndOf(Token.BraceClose) && !(mayContinue && cursor.sees(Token.Continuing)))
    if (!cursor.accept(Token.Semicolon)) statements.push(parseStatementOrError(cursor))
  const continuing = mayContinue && cursor.accept(Token.Continuing) ? parseBlock(cursor) : null
  cursor.expect(Token.BraceClose, "'}'")
  cursor.ascend()
  return { kind: 'block', start, end: cursor.nodeEnd, attributes, at, statements, continuing }
}

function parseBlock(cursor: Cursor, attributes = parseAttributes(cursor), mayContinue = false): Block {
  const scope = cursor.scopes.open()
  const block = parseOpenBlock(cursor, attributes, mayContinue)
  cursor.scopes.close(scope)
  return block
}

function parseStatementOrError(cursor: Cursor): Statement {
  const { start, mark, isBroken: isOuterBroken } = cursor
  cursor.isBroken = false
  let statement = parseStatement(cursor)
  if (statement === null || cursor.isBroken) {
    const { nodeEnd } = cursor
    skipStatement(cursor, mark)
    statement = { kind: 'error', start, end: Math.max(nodeEnd, cursor.nodeEnd), partial: statement }
  }
  cursor.isBroken = isOuterBroken
  return statement
}

function parseStatement(cursor: Cursor): Statement | null {
  const attributes = parseAttributes(cursor)
  switch (cursor.token) {
    case Token.BraceOpen:
      return parseBlock(cursor, attributes)
    case Token.If:
      return parseIf(cursor, attributes)
    case Token.Switch:
      return parseSwitch(cursor, attributes)
    case Token.Loop:
    case Token.While:
      return parseLoop(cursor, attributes)
    case Token.For:
      return parseFor(cursor, attributes)
  }
  if (attributes.length > 0) cursor.unexpected('a block, loop, if or switch after attributes')
  return parseJumpOrSimple(cursor)
}

function parseIf(cursor: Cursor, attributes: readonly Attribute[]): If {
  const start = startOf(cursor, attributes)
  const at = cursor.start
  cursor.accept(Token.If)
  const condition = parseExpression(cursor)
  const body = parseBlock(cursor)
  let otherwise: If | Block | null = null
  if (cursor.accept(Token.Else)) otherwise = cursor.sees(Token.If) ? parseElseIf(cursor) : parseBlock(cursor)
  return { kind: 'if', start, end: cursor.nodeEnd, attributes, at, condition, body, otherwise }
}

/** Each link of a chain nests in the one before. */
function parseElseIf(cursor: Cursor): If {
  cursor.descend()
  const link = parseIf(cursor, NONE)
  cursor.ascend()
  return link
}

function parseSwitch(cursor: Cursor, attributes: readonly Attribute[]): Switch {
  const start = startOf(cursor, attributes)
  const at = cursor.start
  cursor.advance()
  const selector = parseExpression(cursor)
  const bodyAttributes = parseAttributes(cursor)
  findBrace(cursor)
  const cases: Case[] = []
  if (cursor.accept(Token.BraceOpen)) {
    do cases.push(parseCase(cursor))
    while (!cursor.isAtEndOf(Token.BraceClose))
    cursor.expect(Token.BraceClose, "'}'")
  }
  return { kind: 'switch', start, end: cursor.nodeEnd, attributes, at, selector, bodyAttributes, cases }
}

function parseCase(cursor: Cursor): Case {
  const { start } = cursor
  const selectors: (Expression | null)[] = []
  if (cursor.accept(Token.Default)) selectors.push(null)
  else {
    cursor.expect(Token.Case, "'case' or 'default'")
    do selectors.push(cursor.accept(Token.Default) ? null : parseExpression(cursor))
    while (
      cursor.accept(Token.Comma) &&
      !cursor.sees(Token.Colon) &&
      !cursor.sees(Token.BraceOpen) &&
      !cursor.sees(Token.At)
    )
  }
  cursor.accept(Token.Colon)
  const body = parseBlock(cursor)
  return { kind: 'case', start, end: body.end, selectors, body }
}

function parseLoop(cursor: Cursor, attributes: readonly Attribute[]): Loop {
  const start = startOf(cursor, attributes)
  const { start: at, token } = cursor
  cursor.advance()
  const condition = token === Token.While ? parseExpression(cursor) : null
  const body = parseBlock(cursor, parseAttributes(cursor), token === Token.Loop)
  return { kind: 'loop', start, end: body.end, attributes, at, initializer: null, condition, update: null, body }
}

function parseFor(cursor: Cursor, attributes: readonly Attribute[]): Loop {
  const start = startOf(cursor, attributes)
  const at = cursor.start
  cursor.advance()
  cursor.expect(Token.ParenOpen, "'('")
  const scope = cursor.scopes.open()
  const initializer = cursor.sees(Token.Semicolon) ? null : parseDeclarationOrUpdate(cursor, 'header')
  cursor.expect(Token.Semicolon, "';'")
  const condition = cursor.sees(Token.Semicolon) ? null : parseExpression(cursor)
  cursor.expect(Token.Semicolon, "';'")
  const update = cursor.sees(Token.ParenClose) ? null : parseUpdate(cursor, 'header')
  cursor.expect(Token.ParenClose, "')'")
  if (cursor.isStalled) findBrace(cursor, true)
  const body = parseBlock(cursor)
  cursor.scopes.close(scope)
  return { kind: 'loop', start, end: body.end, attributes, at, initializer, condition, update, body }
}
