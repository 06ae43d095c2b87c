import { NONE } from '../lists.js'
import type { Attribute, Word } from './ast.js'
import { Attr, attributeBit } from './attribute-names.js'
import type { Cursor } from './cursor.js'
import { parseList } from './parse-expression.js'
import { Token } from './tokens.js'

export function parseAttributes(cursor: Cursor): readonly Attribute[] {
  if (!cursor.sees(Token.At)) return NONE
  const attributes = [parseAttribute(cursor)]
  while (cursor.sees(Token.At)) attributes.push(parseAttribute(cursor))
  return attributes
}

function parseAttribute(cursor: Cursor): Attribute {
  const { start } = cursor
  cursor.advance()
  const isConst = cursor.sees(Token.Const)
  const name = parseWord(cursor, 'an attribute name').text
  const bit = attributeBit(name)
  const words = bit & Attr.TakesWords ? parseWordList(cursor, bit === Attr.Diagnostic) : NONE
  const hasArgs = (bit & (Attr.TakesWords | Attr.TakesNothing)) === 0 && !isConst && cursor.sees(Token.ParenOpen)
  const args = hasArgs ? parseList(cursor, Token.ParenClose, "',' or ')'") : NONE
  return { kind: 'attribute', start, end: cursor.nodeEnd, name, bit, args, words }
}

export function parseWord(cursor: Cursor, expected: string): Word {
  const { start, token } = cursor
  const { text } = token === Token.Diagnostic || token === Token.Const ? cursor.word() : cursor.name(expected)
  return { start, end: cursor.nodeEnd, text }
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
  return { start, end: cursor.nodeEnd, text }
}
