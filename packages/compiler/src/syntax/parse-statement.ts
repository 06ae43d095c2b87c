import { NONE } from '../lists.js'
import type { Attribute, Block, Case, Expression, If, Loop, Statement, Switch } from './ast.js'
import type { Cursor } from './cursor.js'
import { parseAttributes } from './parse-attribute.js'
import { parseExpression } from './parse-expression.js'
import { parseDeclarationOrUpdate, parseJumpOrSimple, parseUpdate } from './parse-simple-statement.js'
import { Token } from './tokens.js'

/** Parses a block in the scope that is already open, as parameters and `continuing` need. */
export function parseOpenBlock(cursor: Cursor, attributes: readonly Attribute[], onContinuing?: () => void): Block {
  const { start } = cursor
  cursor.descend()
  cursor.expect(Token.BraceOpen, "'{'")
  const { nesting, statements } = cursor
  const first = statements.top
  while (!cursor.sees(Token.BraceClose) && !cursor.sees(Token.End)) {
    if (cursor.accept(Token.Semicolon)) continue
    if (onContinuing && cursor.sees(Token.Continuing)) {
      onContinuing()
      break
    }
    const mark = cursor.mark()
    const { top } = statements
    try {
      statements.add(parseStatement(cursor))
    } catch (thrown) {
      cursor.recover(thrown, mark)
      cursor.nesting = nesting
      statements.top = top
    }
  }
  cursor.expect(Token.BraceClose, "'}'")
  cursor.nesting--
  return { kind: 'block', start, end: cursor.previousEnd, attributes, statements: statements.take(first) }
}

function parseBlock(cursor: Cursor, attributes = parseAttributes(cursor), onContinuing?: () => void): Block {
  const scope = cursor.scopes.open()
  try {
    return parseOpenBlock(cursor, attributes, onContinuing)
  } finally {
    cursor.scopes.close(scope)
  }
}

function parseStatement(cursor: Cursor): Statement {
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
  const statement = parseJumpOrSimple(cursor)
  cursor.expect(Token.Semicolon, "';'")
  return statement
}

function parseIf(cursor: Cursor, attributes: readonly Attribute[]): If {
  const { start, end } = cursor
  cursor.advance()
  const condition = parseExpression(cursor)
  const body = parseBlock(cursor)
  let otherwise: If | Block | null = null
  if (cursor.accept(Token.Else)) otherwise = cursor.sees(Token.If) ? parseElseIf(cursor) : parseBlock(cursor)
  return { kind: 'if', start, end, attributes, condition, body, otherwise }
}

/** Each link of a chain nests in the one before. */
function parseElseIf(cursor: Cursor): If {
  cursor.descend()
  const link = parseIf(cursor, NONE)
  cursor.nesting--
  return link
}

function parseSwitch(cursor: Cursor, attributes: readonly Attribute[]): Switch {
  const { start, end } = cursor
  cursor.advance()
  const selector = parseExpression(cursor)
  const bodyAttributes = parseAttributes(cursor)
  cursor.expect(Token.BraceOpen, "'{'")
  const cases: Case[] = []
  do cases.push(parseCase(cursor))
  while (!cursor.accept(Token.BraceClose))
  return { kind: 'switch', start, end, attributes, selector, bodyAttributes, cases }
}

function parseCase(cursor: Cursor): Case {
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
  return { selectors, body: parseBlock(cursor) }
}

function parseLoop(cursor: Cursor, attributes: readonly Attribute[]): Loop {
  const { start, end, token } = cursor
  cursor.advance()
  const condition = token === Token.While ? parseExpression(cursor) : null
  let continuing: Block | null = null
  const parseContinuing = (): void => {
    cursor.advance()
    continuing = parseBlock(cursor)
  }
  const body = parseBlock(cursor, parseAttributes(cursor), condition ? undefined : parseContinuing)
  return { kind: 'loop', start, end, attributes, initializer: null, condition, update: null, body, continuing }
}

function parseFor(cursor: Cursor, attributes: readonly Attribute[]): Loop {
  const { start, end } = cursor
  cursor.advance()
  cursor.expect(Token.ParenOpen, "'('")
  const scope = cursor.scopes.open()
  try {
    const initializer = cursor.sees(Token.Semicolon) ? null : parseDeclarationOrUpdate(cursor)
    cursor.expect(Token.Semicolon, "';'")
    const condition = cursor.sees(Token.Semicolon) ? null : parseExpression(cursor)
    cursor.expect(Token.Semicolon, "';'")
    const update = cursor.sees(Token.ParenClose) ? null : parseUpdate(cursor)
    cursor.expect(Token.ParenClose, "')'")
    return {
      kind: 'loop',
      start,
      end,
      attributes,
      initializer,
      condition,
      update,
      body: parseBlock(cursor),
      continuing: null,
    }
  } finally {
    cursor.scopes.close(scope)
  }
}
