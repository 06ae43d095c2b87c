// WESL's import statements and paths.
import { LIMITS } from '../diagnostics/limits.js'
import { problem } from '../diagnostics/problem.js'
import type { Import, ImportStatement, Modifiers, Wildcard, Word } from './ast.js'
import type { Cursor } from './cursor.js'
import { addName, type Name } from './names.js'
import { Token } from './tokens.js'

const KEYWORDS = new Set(['as', 'import', 'package', 'super', 'self'])

interface Leaves {
  readonly imports: Import[]
  readonly wildcards: Wildcard[]
}

/** From the keyword. */
export function parseImport(cursor: Cursor, start: number, modifiers: Modifiers): ImportStatement {
  const leaves: Leaves = { imports: [], wildcards: [] }
  cursor.advance()
  const path = parsePathStart(cursor)
  if (cursor.sees(Token.BraceOpen)) parseCollection(cursor, path, leaves)
  else parsePathOrItem(cursor, path, leaves)
  const [wildcard] = leaves.wildcards
  if (wildcard && modifiers.visibility)
    cursor.stall(
      problem(wildcard, 'unexpected-token', 'a name', "'*'", "'public import' names each item that it passes on"),
    )
  cursor.expect(Token.Semicolon, "';'")
  return { start, end: cursor.nodeEnd, ...modifiers, ...leaves }
}

export const seesPath = (cursor: Cursor): boolean =>
  cursor.dialect === 'wesl' &&
  (cursor.sees(Token.Identifier) || cursor.sees(Token.Reserved)) &&
  cursor.peek() === Token.ColonColon

export function parseInlinePath(cursor: Cursor): Name {
  const { start } = cursor
  const segments = parsePathStart(cursor)
  do extend(cursor, segments)
  while (cursor.accept(Token.ColonColon))
  const name = addName(cursor.names, segments.join('::'))
  cursor.paths.set(name, { start, end: cursor.nodeEnd, segments })
  return name
}

function parsePathStart(cursor: Cursor): string[] {
  const path: string[] = []
  while (path[0] !== 'package' && (cursor.seesWord('super') || (path.length === 0 && cursor.seesWord('package')))) {
    push(cursor, path)
    cursor.expect(Token.ColonColon, "'::'")
  }
  return path
}

function parsePathOrItem(cursor: Cursor, prefix: readonly string[], leaves: Leaves): void {
  const path = [...prefix]
  let last: Word
  do {
    if (path.length > prefix.length && cursor.sees(Token.BraceOpen)) return parseCollection(cursor, path, leaves)
    if (path.length > 0 && cursor.sees(Token.Star)) {
      leaves.wildcards.push({ ...cursor.span, path })
      return cursor.advance()
    }
    last = extend(cursor, path)
  } while (cursor.accept(Token.ColonColon))
  let alias = last.text
  if (cursor.seesWord('as')) {
    cursor.advance()
    alias = extend(cursor, []).text
  }
  leaves.imports.push({ start: last.start, end: last.end, path, alias })
}

function parseCollection(cursor: Cursor, prefix: readonly string[], leaves: Leaves): void {
  cursor.advance()
  do parsePathOrItem(cursor, prefix, leaves)
  while (cursor.accept(Token.Comma) && !cursor.sees(Token.BraceClose))
  cursor.expect(Token.BraceClose, "',' or '}'")
}

/** A word that WGSL only reserves may name a module, as `filter` and `common` often do. */
function extend(cursor: Cursor, path: string[]): Word {
  const isReserved = cursor.sees(Token.Reserved)
  if (cursor.sees(Token.Identifier) || (isReserved && !KEYWORDS.has(cursor.text))) return push(cursor, path)
  if (isReserved) cursor.stall(problem(cursor.span, 'unexpected-token', 'a name', `'${cursor.text}'`))
  else cursor.unexpected('a name')
  return { start: cursor.start, end: cursor.start, text: '' }
}

function push(cursor: Cursor, path: string[]): Word {
  const { start, end, text } = cursor
  if (path.push(text) <= LIMITS.pathSegments) cursor.advance()
  else cursor.stall(problem(cursor.span, 'limit-exceeded', 'the count of segments in a path', LIMITS.pathSegments))
  return { start, end, text }
}
