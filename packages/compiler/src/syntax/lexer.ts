import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import { bytesOf, Char } from '../source-bytes.js'
import { ALONE, BEFORE_EQUAL, DOUBLED, isDigit, Starts } from './characters.js'
import { blockCommentEnd, lineCommentEnd } from './comments.js'
import type { Name } from './names.js'
import { scanNumber } from './numbers.js'
import { TemplateFinder } from './template-finder.js'
import { Field, Token } from './tokens.js'
import { Hash, Packed, WordTable } from './word-table.js'

export interface TokenList {
  /** Valid until the next call of `tokenize`. Ends with `Token.End`. */
  readonly data: Int32Array
  readonly names: Name[]
}

/** Kept between calls: allocating a typed array costs as much as lexing a small shader. */
const scratch = new Int32Array(1 << 18)

/** Short runs let V8 optimise `scan` between calls, and not a second time in the middle of its loop. */
const TOKENS_PER_RUN = 256

/** Splits the source into tokens and, in the same pass, finds its template lists. */
export function tokenize(source: string): TokenList {
  const lexer = new Lexer(source)
  while (lexer.scan()) lexer.makeRoom()
  return { data: lexer.data, names: lexer.words.names }
}

class Lexer {
  data = scratch
  readonly words: WordTable
  private readonly bytes: Uint8Array
  private readonly templates = new TemplateFinder()
  /** Where the next token goes in `data`. */
  private count = 0
  /** Where the last token ends in the source. */
  private at = 0

  constructor(private readonly source: string) {
    const { bytes, view } = bytesOf(source)
    this.bytes = bytes
    this.words = new WordTable(source, view)
  }

  /** Reads one run of tokens, and tells whether there are more. */
  scan(): boolean {
    const { bytes, data, words, templates } = this
    const alone = ALONE
    let { at, count } = this
    let token: number = Token.Invalid
    for (const last = count + TOKENS_PER_RUN * Field.Count; count < last && token !== Token.End; ) {
      let code = bytes[at]
      // The common blanks skip the table, so a wrong guess at where they end is found out one load sooner.
      while (code === Char.Space || code === Char.LineFeed) code = bytes[++at]
      token = alone[code]
      const start = at++
      if (token === Starts.Word) {
        let hash = code
        for (code = bytes[at]; alone[code] >= Starts.Word; code = bytes[++at])
          hash = (Math.imul(hash, Hash.Base) + code) | 0
        if (code !== Char.Wide) token = words.intern(start, at - start, hash)
        else {
          token = this.rare(start)
          at = this.at
        }
      } else if (
        token >= Token.ParenOpen &&
        (token <= Token.Semicolon || (token < Token.Less && endsMark(alone[bytes[at]])))
      ) {
        if (templates.open > 0) templates.meet(token)
      } else {
        token = this.other(start, token, count)
        at = this.at
        if (token === Starts.Blank) continue
      }
      data[count] = token & Packed.TokenMask
      data[count + Field.Start] = start
      data[count + Field.End] = at
      data[count + Field.Name] = token >> Packed.IdShift
      count += Field.Count
    }
    this.at = at
    this.count = count
    return token !== Token.End
  }

  makeRoom(): void {
    const { data, count } = this
    if (count < data.length) return
    if (count >= LIMITS.tokens * Field.Count)
      fail(data[count - Field.Count + Field.Start], 'limit-exceeded', 'the count of tokens', LIMITS.tokens)
    this.data = new Int32Array(count * 2)
    this.data.set(data)
  }

  /** Reads what is neither a word nor a lone mark, and sets `at`. A comment counts as a blank. */
  private other(start: number, first: Token | Starts, place: number): number {
    const { bytes, templates } = this
    const code = bytes[start]
    const next = bytes[start + 1]
    if (first === Starts.Number || (first === Token.Dot && isDigit(next))) {
      const scanned = scanNumber(this.source, bytes, start)
      this.at = Math.abs(scanned)
      return scanned < 0 ? Token.Float : Token.Integer
    }
    if (first === Token.Invalid || (first === Token.Slash && (next === Char.Slash || next === Char.Star)))
      return this.rare(start)
    this.at = start + 1
    if (first === Starts.Blank) return first
    if (first === Token.Greater && templates.closes(this.data)) return Token.TemplateClose

    const isTriple =
      next === code && (first === Token.Less || first === Token.Greater) && bytes[start + 2] === Char.Equal
    const isArrow = first === Token.Minus && next === Char.Greater
    const longer = next === Char.Equal ? BEFORE_EQUAL[code] : next === code ? DOUBLED[code] : isArrow ? Token.Arrow : 0
    const token: Token = longer === 0 ? first : longer + (isTriple ? Token.PlusEqual - Token.Plus : 0)
    this.at += longer === 0 ? 0 : isTriple ? 2 : 1
    if (token === Token.Less) templates.mayOpen(this.data, place)
    else if (templates.open > 0) templates.meet(token)
    return token
  }

  /** A comment, the end, or something outside ASCII. */
  private rare(start: number): number {
    const { source } = this
    if (start === source.length) {
      this.at = start
      return Token.End
    }
    const code = source.codePointAt(start) as number
    if (code === Char.Slash) {
      this.at = this.bytes[start + 1] === Char.Slash ? lineCommentEnd(source, start) : blockCommentEnd(source, start)
      return Starts.Blank
    }
    this.at = wideWordEnd(source, start)
    if (this.at > start) return this.word(start)
    this.at += code > 0xffff ? 2 : 1
    return isWideBlank(code) ? Starts.Blank : Token.Invalid
  }

  /** A word beside a character outside ASCII may yet be plain, and then shares its name with its other mentions. */
  private word(start: number): number {
    let hash = 0
    for (let i = start; i < this.at; i++) {
      if (this.bytes[i] === Char.Wide) return this.words.internWide(this.source.slice(start, this.at))
      hash = (Math.imul(hash, Hash.Base) + this.bytes[i]) | 0
    }
    return this.words.intern(start, this.at - start, hash)
  }
}

/** No operator goes on into a blank or a word. */
const endsMark = (next: Token | Starts): boolean => next === Starts.Blank || next === Starts.Word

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
