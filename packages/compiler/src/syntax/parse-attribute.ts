import { NONE } from '../lists.js'
import type { Attribute, Word } from './ast.js'
import { Attr, attributeBit } from './attribute-names.js'
import type { Cursor } from './cursor.js'
import { parseList } from './parse-expression.js'
import { Token } from './tokens.js'

export function parseAttributes(cursor: Cursor): readonly Attribute[] {
  return cursor.sees(Token.At) ? parseSomeAttributes(cursor) : NONE
}

function parseSomeAttributes(cursor: Cursor): readonly Attribute[] {
  const { attributes } = cursor
  const first = attributes.top
  while (cursor.sees(Token.At)) {
    const { start } = cursor
    cursor.advance()
    const isConst = cursor.sees(Token.Const)
    const name = parseWord(cursor, 'an attribute name').text
    const bit = attributeBit(name)
    const words = bit & Attr.TakesWords ? parseWordList(cursor, bit === Attr.Diagnostic) : NONE
    const hasArgs = (bit & (Attr.TakesWords | Attr.TakesNothing)) === 0 && !isConst && cursor.sees(Token.ParenOpen)
    const args = hasArgs ? parseList(cursor, Token.ParenClose, "',' or ')'") : NONE
    attributes.add({ start, end: cursor.previousEnd, name, bit, args, words })
  }
  return attributes.take(first)
}

export function parseWord(cursor: Cursor, expected: string): Word {
  const { start, end, token } = cursor
  if (token !== Token.Identifier && token !== Token.Diagnostic && token !== Token.Const) cursor.unexpected(expected)
  return { start, end, text: cursor.word().text }
}

/** `(a, b)`. A diagnostic rule may have two parts, as in `(off, vendor.rule)`. */
export function parseWordList(cursor: Cursor, dotted: boolean): Word[] {
  cursor.expect(Token.ParenOpen, "'('")
  const words = [parseName(cursor, dotted)]
  while (cursor.accept(Token.Comma) && !cursor.sees(Token.ParenClose)) words.push(parseName(cursor, dotted))
  cursor.expect(Token.ParenClose, "',' or ')'")
  return words
}

function parseName(cursor: Cursor, dotted: boolean): Word {
  const { start } = cursor
  let { text } = cursor.name('a name')
  if (dotted && cursor.accept(Token.Dot)) text += `.${cursor.name('a name').text}`
  return { start, end: cursor.previousEnd, text }
}
