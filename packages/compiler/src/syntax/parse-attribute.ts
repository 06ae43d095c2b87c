import type { Attribute, Word } from './ast.js'
import type { Cursor } from './cursor.js'
import { parseList } from './parse-expression.js'
import { Token } from './tokens.js'

export const NONE: readonly never[] = []

const TAKES_WORDS = new Set(['builtin', 'interpolate', 'diagnostic'])
const TAKES_NOTHING = new Set(['vertex', 'fragment', 'compute', 'invariant', 'must_use', 'const'])

export function parseAttributes(cursor: Cursor): readonly Attribute[] {
  if (!cursor.sees(Token.At)) return NONE
  const attributes: Attribute[] = []
  while (cursor.sees(Token.At)) {
    const { start } = cursor
    cursor.advance()
    const name = parseWord(cursor, 'an attribute name').text
    const words = TAKES_WORDS.has(name) ? parseWordList(cursor, name === 'diagnostic') : NONE
    const hasArgs = words === NONE && !TAKES_NOTHING.has(name) && cursor.sees(Token.ParenOpen)
    const args = hasArgs ? parseList(cursor, Token.ParenClose, "',' or ')'") : NONE
    attributes.push({ start, end: cursor.previousEnd, name, args, words })
  }
  return attributes
}

export function parseWord(cursor: Cursor, expected: string): Word {
  const { start, end, text, token } = cursor
  if (token !== Token.Identifier && token !== Token.Diagnostic && token !== Token.Const) cursor.unexpected(expected)
  cursor.advance()
  return { start, end, text }
}

/** `(a, b)`. A diagnostic rule may have two parts, as in `(off, vendor.rule)`. */
export function parseWordList(cursor: Cursor, dotted: boolean): Word[] {
  cursor.expect(Token.ParenOpen, "'('")
  const words: Word[] = []
  do {
    const word = parseName(cursor)
    const suffix = dotted && cursor.accept(Token.Dot) ? parseName(cursor) : undefined
    words.push(suffix ? { start: word.start, end: suffix.end, text: `${word.text}.${suffix.text}` } : word)
  } while (cursor.accept(Token.Comma) && !cursor.sees(Token.ParenClose))
  cursor.expect(Token.ParenClose, "',' or ')'")
  return words
}

function parseName(cursor: Cursor): Word {
  const { start, end } = cursor
  return { start, end, text: cursor.name('a name').text }
}
