import { LIMITS } from '../../diagnostics/limits.js'
import { fail, type Span } from '../../diagnostics/problem.js'
import type { Word } from '../../syntax/ast.js'
import type { Cursor } from '../../syntax/cursor.js'
import { Token } from '../../syntax/tokens.js'

/** One name that an import statement brings in. The span is that of the last segment. */
export interface Import extends Span {
  readonly path: readonly string[]
  readonly alias: string
}

const KEYWORDS = new Set(['as', 'import', 'package', 'super', 'self'])

export const seesWord = (cursor: Cursor, word: string): boolean => cursor.sees(Token.Reserved) && cursor.text === word

/** Parses an import statement, and adds each name in it to `imports`. */
export function parseImport(cursor: Cursor, imports: Import[]): void {
  cursor.advance()
  const path = parsePathStart(cursor)
  if (cursor.sees(Token.BraceOpen)) parseCollection(cursor, path, imports)
  else parsePathOrItem(cursor, path, imports)
  cursor.expect(Token.Semicolon, "';'")
}

/** A path in an expression or a type, such as `package::noise::simplex`. */
export function parseInlinePath(cursor: Cursor): string[] {
  const path = parsePathStart(cursor)
  do extend(cursor, path)
  while (cursor.accept(Token.ColonColon))
  return path
}

function parsePathStart(cursor: Cursor): string[] {
  const path: string[] = []
  while (path[0] !== 'package' && (seesWord(cursor, 'super') || (path.length === 0 && seesWord(cursor, 'package')))) {
    push(cursor, path)
    cursor.expect(Token.ColonColon, "'::'")
  }
  return path
}

function parsePathOrItem(cursor: Cursor, prefix: readonly string[], imports: Import[]): void {
  const path = [...prefix]
  let last = extend(cursor, path)
  while (cursor.accept(Token.ColonColon)) {
    if (cursor.sees(Token.BraceOpen)) return parseCollection(cursor, path, imports)
    last = extend(cursor, path)
  }
  let alias = last.text
  if (seesWord(cursor, 'as')) {
    cursor.advance()
    alias = extend(cursor, []).text
  }
  imports.push({ start: last.start, end: last.end, path, alias })
}

function parseCollection(cursor: Cursor, prefix: readonly string[], imports: Import[]): void {
  cursor.advance()
  do parsePathOrItem(cursor, prefix, imports)
  while (cursor.accept(Token.Comma) && !cursor.sees(Token.BraceClose))
  cursor.expect(Token.BraceClose, "',' or '}'")
}

/** A word that WGSL only reserves may name a module, as `filter` and `common` often do. */
function extend(cursor: Cursor, path: string[]): Word {
  const isName = cursor.sees(Token.Identifier) || (cursor.sees(Token.Reserved) && !KEYWORDS.has(cursor.text))
  if (isName) return push(cursor, path)
  if (cursor.sees(Token.Reserved)) fail(cursor.span, 'unexpected-token', 'a name', `'${cursor.text}'`)
  return cursor.unexpected('a name')
}

function push(cursor: Cursor, path: string[]): Word {
  const { start, end, text } = cursor
  if (path.push(text) > LIMITS.pathSegments)
    fail(cursor.span, 'limit-exceeded', 'the count of segments in a path', LIMITS.pathSegments)
  cursor.advance()
  return { start, end, text }
}
