import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import { ALONE, BEFORE_EQUAL, bytesOf, Char, DOUBLED, isDigit, Starts } from './characters.js'
import { blockCommentEnd, lineCommentEnd } from './comments.js'
import type { Name } from './names.js'
import { scanNumber } from './numbers.js'
import { TemplateFinder } from './template-finder.js'
import { Field, Token } from './tokens.js'
import { HASH_BASE, Packed, WordTable } from './word-table.js'

export interface TokenList {
  /** Valid until the next call of `tokenize`. Ends with `Token.End`. */
  readonly data: Int32Array
  readonly names: Name[]
}

/** Kept between calls: allocating a typed array costs as much as lexing a small shader. */
const scratch = new Int32Array(1 << 18)

/** Splits the source into tokens and, in the same pass, finds its template lists. */
export function tokenize(source: string): TokenList {
  const bytes = bytesOf(source)
  const words = new WordTable(source, bytes)
  const templates = new TemplateFinder()
  const alone = ALONE
  let data = scratch
  let count = 0

  for (let at = 0; ; ) {
    let code = bytes[at]
    let kind: Token | Starts = alone[code]
    while (kind === Starts.Blank) kind = alone[(code = bytes[++at])]
    const start = at
    let next = bytes[++at]
    let word = 0

    if (kind === Starts.Word) {
      let hash = code
      for (; alone[next] >= Starts.Word; next = bytes[++at]) hash = (Math.imul(hash, HASH_BASE) + next) | 0
      if (next === Char.Wide && wideWordEnd(source, start) > at) {
        at = wideWordEnd(source, start)
        word = words.internWide(source.slice(start, at))
      } else word = words.intern(start, at - start, hash)
      kind = word & Packed.TokenMask
    } else if (kind >= Token.ParenOpen && kind <= Token.Semicolon) {
      if (templates.open > 0) templates.meet(kind as Token)
    } else if (kind === Starts.Number || (kind === Token.Dot && isDigit(next))) {
      const scanned = scanNumber(source, bytes, start)
      at = Math.abs(scanned)
      kind = scanned < 0 ? Token.Float : Token.Integer
    } else if (kind === Token.Slash && (next === Char.Slash || next === Char.Star)) {
      at = next === Char.Slash ? lineCommentEnd(source, at) : blockCommentEnd(source, start)
      continue
    } else if (kind === Token.Greater && templates.closes(data)) {
      kind = Token.TemplateClose
    } else if (kind !== Token.Invalid) {
      if (next === Char.Equal && BEFORE_EQUAL[code] !== 0) {
        kind = BEFORE_EQUAL[code]
        at++
      } else if (next === code && DOUBLED[code] !== 0) {
        kind = DOUBLED[code]
        if (bytes[++at] === Char.Equal && (kind === Token.ShiftLeft || kind === Token.ShiftRight)) {
          kind += Token.PlusEqual - Token.Plus
          at++
        }
      } else if (kind === Token.Minus && next === Char.Greater) {
        kind = Token.Arrow
        at++
      }
      if (kind === Token.Less) templates.mayOpen(data, count)
      else if (templates.open > 0) templates.meet(kind as Token)
    } else {
      if (start === source.length) break
      if (isWideBlank(source.charCodeAt(start))) continue
      at = wideWordEnd(source, start)
      if (at === start) at += (source.codePointAt(start) as number) > 0xffff ? 2 : 1
      else {
        word = words.internWide(source.slice(start, at))
        kind = word & Packed.TokenMask
      }
    }

    if (count + 2 * Field.Count > data.length) data = enlarged(data, start)
    data[count] = kind
    data[count + Field.Start] = start
    data[count + Field.End] = at
    data[count + Field.Name] = word >> Packed.IdShift
    count += Field.Count
  }
  return finished(data, count, source.length, words.names)
}

function finished(data: Int32Array, count: number, length: number, names: Name[]): TokenList {
  data[count] = Token.End
  data[count + Field.Start] = data[count + Field.End] = length
  return { data, names }
}

function enlarged(data: Int32Array, at: number): Int32Array<ArrayBuffer> {
  if (data.length >= LIMITS.tokens * Field.Count) fail(at, 'limit-exceeded', 'the count of tokens', LIMITS.tokens)
  const larger = new Int32Array(data.length * 2)
  larger.set(data)
  return larger
}

function isWideBlank(code: number): boolean {
  return code === 0x85 || code === 0x2028 || code === 0x2029 || code === 0x200e || code === 0x200f
}

/** Made on first use: V8 expands the Unicode properties of a literal while it loads the module. */
let wideWord: RegExp | undefined

function wideWordEnd(source: string, start: number): number {
  wideWord ??= new RegExp(String.raw`[_\p{XID_Start}]\p{XID_Continue}*`, 'uy')
  wideWord.lastIndex = start
  return wideWord.test(source) ? wideWord.lastIndex : start
}
