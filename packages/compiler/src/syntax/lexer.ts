// Text in, tokens and comments out. It never fails: what is not WGSL becomes an invalid token, for the parser to report.
import { LIMITS } from '../diagnostics/limits.js'
import { type Problem, problem, type Span } from '../diagnostics/problem.js'
import { bytesOf, Char, isDigit } from '../source-bytes.js'
import { ALONE, BEFORE_EQUAL, DOUBLED, Starts } from './characters.js'
import { commentEnd } from './comments.js'
import { includeAt } from './include-directive.js'
import type { Name } from './names.js'
import { NumberScanner } from './numbers.js'
import { TemplateFinder } from './template-finder.js'
import { Field, Token } from './tokens.js'
import { extendHash, WordTable } from './word-table.js'

export interface Tokens {
  readonly source: string
  /** The `Field`s of each token, and last those of `Token.End`. A token's index in it is called its mark. */
  readonly data: Int32Array
  /** The mark of `Token.End`. */
  readonly last: number
  readonly names: Name[]
  readonly comments: readonly Span[]
  /** Set if the source is past a limit, and then there are no tokens. */
  readonly refusal: Problem | null
}

/** Splits the source into tokens and, in the same pass, finds its template lists. */
export function tokenize(source: string): Tokens {
  if (source.length > LIMITS.sourceLength)
    return refused(source, problem(0, 'limit-exceeded', 'the length of the source', LIMITS.sourceLength))
  return new Lexer(source).run()
}

function refused(source: string, refusal: Problem): Tokens {
  const data = Int32Array.of(Token.End, source.length, source.length, 0)
  return { source, data, last: 0, names: [], comments: [], refusal }
}

/** Enough for most shaders; a denser one makes the list grow. */
const CHARACTERS_PER_TOKEN = 3

class Lexer {
  private data: Int32Array
  private readonly bytes: Uint8Array
  private readonly words: WordTable
  private readonly numbers: NumberScanner
  private readonly comments: Span[] = []
  private readonly templates = new TemplateFinder()
  /** Where what `other` has read ends, and its name if it is a word. */
  private end = 0
  private name = 0
  /** Where the next token is looked for, and where it goes. */
  private at = 0
  private mark = 0

  constructor(private readonly source: string) {
    this.bytes = bytesOf(source)
    this.words = new WordTable(source, this.bytes)
    this.numbers = new NumberScanner(this.bytes)
    const room = Math.min(Math.ceil(source.length / CHARACTERS_PER_TOKEN) + 1, LIMITS.tokens)
    this.data = new Int32Array(room * Field.Count)
  }

  run(): Tokens {
    const { source, words, comments } = this
    while (this.fill() !== Token.End) {
      if (this.mark >= LIMITS.tokens * Field.Count) {
        const start = this.data[this.mark - Field.Count + Field.Start]
        return refused(source, problem(start, 'limit-exceeded', 'the count of tokens', LIMITS.tokens))
      }
      this.grow()
    }
    return { source, data: this.data, last: this.mark - Field.Count, names: words.names, comments, refusal: null }
  }

  /** Reads tokens until the source ends or `data` is full, and gives the last. */
  private fill(): Token {
    const { bytes, words, templates, data } = this
    let { at, mark } = this
    let last = Token.Invalid
    while (last !== Token.End && mark < data.length) {
      let code = bytes[at]
      while (code === Char.Space || code === Char.LineFeed) code = bytes[++at]
      let token: Token | Starts = ALONE[code]
      let name = 0
      let hash = code
      const start = at++
      if (token === Starts.Word)
        for (code = bytes[at]; ALONE[code] >= Starts.Word; code = bytes[++at]) hash = extendHash(hash, code)

      if (token === Starts.Word && code !== Char.Wide) {
        name = words.intern(start, at, hash)
        token = words.tokens[name]
      } else if (isAlone(token, bytes[at])) {
        if (templates.open > 0) templates.meet(token as Token)
      } else {
        token = this.other(start, token, mark)
        at = this.end
        name = this.name
        if (token === Starts.Blank) continue
      }
      data[mark] = token
      data[mark + Field.Start] = start
      data[mark + Field.End] = at
      data[mark + Field.Name] = name
      last = token as Token
      mark += Field.Count
    }
    this.at = at
    this.mark = mark
    return last
  }

  private grow(): void {
    const larger = new Int32Array(Math.min(2 * this.data.length, LIMITS.tokens * Field.Count))
    larger.set(this.data)
    this.data = larger
  }

  /** Reads what is neither a plain word nor a lone mark. A comment counts as a blank. */
  private other(start: number, first: Token | Starts, mark: number): Token | Starts.Blank {
    const next = this.bytes[start + 1]
    this.end = start + 1
    if (first === Starts.Blank) return first
    if (first === Starts.Number || (first === Token.Dot && isDigit(next))) {
      const token = this.numbers.scan(start)
      this.end = this.numbers.end
      return token
    }
    if (first === Token.Slash && (next === Char.Slash || next === Char.Star)) return this.comment(start)
    if (first === Token.Invalid || first === Starts.Word) return this.unusual(start)
    return this.operator(start, first, mark)
  }

  private operator(start: number, first: Token, mark: number): Token {
    const { bytes, templates } = this
    if (first === Token.Greater && templates.closes(this.data)) return Token.TemplateClose
    const code = bytes[start]
    const next = bytes[start + 1]
    const isTriple =
      next === code && (first === Token.Less || first === Token.Greater) && bytes[start + 2] === Char.Equal
    const isArrow = first === Token.Minus && next === Char.Greater
    const longer = next === Char.Equal ? BEFORE_EQUAL[code] : next === code ? DOUBLED[code] : isArrow ? Token.Arrow : 0
    const token: Token = longer === 0 ? first : longer + (isTriple ? Token.PlusEqual - Token.Plus : 0)
    this.end += longer === 0 ? 0 : isTriple ? 2 : 1
    if (token === Token.Less) templates.mayOpen(this.data, mark)
    else if (templates.open > 0) templates.meet(token)
    return token
  }

  private comment(start: number): Token | Starts.Blank {
    const { source } = this
    const end = commentEnd(source, start)
    this.end = end ?? source.length
    const isBlock = this.bytes[start + 1] === Char.Star
    if (end === undefined || (isBlock && source.slice(start, end).includes('\0'))) return Token.InvalidComment
    this.comments.push({ start, end })
    return Starts.Blank
  }

  /** The end, an `#include`, or something outside ASCII. */
  private unusual(start: number): Token | Starts.Blank {
    const { source } = this
    const code = source.codePointAt(start)
    this.end = start
    if (code === undefined) return Token.End
    const include = code === Char.Hash ? includeAt(source, start) : undefined
    this.end = include?.end ?? wideWordEnd(source, start)
    if (this.end > start) return include ? Token.Include : this.word(start, this.end)
    this.end += code > 0xffff ? 2 : 1
    return isWideBlank(code) ? Starts.Blank : Token.Invalid
  }

  /** A word beside a character outside ASCII may yet be plain, and then shares its name with its other mentions. */
  private word(start: number, end: number): Token {
    const { words } = this
    const letters = this.bytes.subarray(start, end)
    this.name = letters.includes(Char.Wide)
      ? words.internWide(start, end)
      : words.intern(start, end, letters.reduce(extendHash, 0))
    return words.tokens[this.name]
  }
}

/** Whether a character is a token by itself, given the one after it. `<` and `>` need more thought. */
function isAlone(first: Token | Starts, next: number): boolean {
  if (first < Token.ParenOpen || first >= Token.Less) return false
  return first <= Token.Semicolon || next === Char.Space || ALONE[next] === Starts.Word
}

function isWideBlank(code: number): boolean {
  return code === 0x85 || code === 0x2028 || code === 0x2029 || code === 0x200e || code === 0x200f
}

/** Made on first use, since its Unicode properties take a while to expand. */
let wideWord: RegExp | undefined

function wideWordEnd(source: string, start: number): number {
  wideWord ??= new RegExp(String.raw`[_\p{XID_Start}]\p{XID_Continue}*`, 'uy')
  wideWord.lastIndex = start
  return wideWord.test(source) ? wideWord.lastIndex : start
}
