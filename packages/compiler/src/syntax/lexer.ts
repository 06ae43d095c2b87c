import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import { type Name, NameTable } from './names.js'
import { Token } from './tokens.js'

/** The fields of one token in `TokenList.data`. */
export const enum Field {
  Kind,
  Start,
  End,
  Name,
  Count,
}

export interface TokenList {
  /** Valid until the next call of `tokenize`. Ends with `Token.End`. */
  readonly data: Int32Array
  readonly names: Name[]
}

// biome-ignore format: a row for each family
const enum Char {
  Tab = 9, LineFeed = 10, Return = 13, Space = 32,
  Bang = 33, Star = 42, Plus = 43, Minus = 45, Dot = 46, Slash = 47, Less = 60, Equal = 61, Greater = 62,
  Zero = 48, Nine = 57, A = 97, E = 101, F = 102, H = 104, I = 105, P = 112, U = 117, X = 120,
  LowerCaseBit = 1 << 5,
}

/** For each ASCII character, the token that it starts: alone, before `=`, and doubled. */
const ALONE = new Uint8Array(128).fill(Token.Invalid)
const BEFORE_EQUAL = new Uint8Array(128)
const DOUBLED = new Uint8Array(128)
const IN_WORD = new Uint8Array(128)

const PUNCTUATION: Record<string, readonly Token[]> = {
  '(': [Token.ParenOpen],
  ')': [Token.ParenClose],
  '[': [Token.BracketOpen],
  ']': [Token.BracketClose],
  '{': [Token.BraceOpen],
  '}': [Token.BraceClose],
  '@': [Token.At],
  ',': [Token.Comma],
  '.': [Token.Dot],
  ':': [Token.Colon, 0, Token.ColonColon],
  ';': [Token.Semicolon],
  '~': [Token.Tilde],
  '!': [Token.Bang, Token.BangEqual],
  '=': [Token.Equal, Token.EqualEqual],
  '*': [Token.Star, Token.StarEqual],
  '/': [Token.Slash, Token.SlashEqual],
  '%': [Token.Percent, Token.PercentEqual],
  '^': [Token.Xor, Token.XorEqual],
  '+': [Token.Plus, Token.PlusEqual, Token.PlusPlus],
  '-': [Token.Minus, Token.MinusEqual, Token.MinusMinus],
  '&': [Token.And, Token.AndEqual, Token.AndAnd],
  '|': [Token.Or, Token.OrEqual, Token.OrOr],
  '<': [Token.Less, Token.LessEqual, Token.ShiftLeft],
  '>': [Token.Greater, Token.GreaterEqual, Token.ShiftRight],
}
for (let code = 0; code < 128; code++) {
  const character = String.fromCharCode(code)
  const [alone = Token.Invalid, beforeEqual = 0, doubled = 0] = PUNCTUATION[character] ?? []
  IN_WORD[code] = Number(/\w/.test(character))
  ALONE[code] = isDigit(code) ? Token.Integer : IN_WORD[code] ? Token.Identifier : alone
  BEFORE_EQUAL[code] = beforeEqual
  DOUBLED[code] = doubled
}

/** Kept between calls: allocating a typed array costs as much as lexing a small shader. */
const scratch = new Int32Array(1 << 18)

/** Splits the source into tokens and, in the same pass, finds its template lists. */
export function tokenize(source: string): TokenList {
  const table = new NameTable(source)
  const length = source.length
  let data = scratch
  let count = 0
  let previous = Token.End
  // Each `<` that may open a template list, as its place in `data` and its bracket depth.
  const pending: number[] = []
  let depth = 0

  for (let at = 0; at < length; ) {
    let code = source.charCodeAt(at++)
    while (code === Char.Space && at < length) code = source.charCodeAt(at++)
    if (code === Char.Space || (code >= Char.Tab && code <= Char.Return)) continue
    const start = at - 1
    let kind: Token = code < 128 ? ALONE[code] : Token.Identifier
    let name = 0

    if (kind === Token.Identifier) {
      let hash = code
      let next = code
      if (code < 128) {
        for (; at < length && (next = source.charCodeAt(at)) < 128 && IN_WORD[next] === 1; at++)
          hash = (Math.imul(hash, 31) + next) | 0
      }
      if (next >= 128) {
        if (isUnicodeBlank(code)) continue
        at = unicodeWordEnd(source, start)
        hash = 0
        for (let i = start; i < at; i++) hash = (Math.imul(hash, 31) + source.charCodeAt(i)) | 0
      }
      if (at === start) {
        kind = Token.Invalid
        at += (source.codePointAt(start) as number) > 0xffff ? 2 : 1
      } else {
        const word = table.intern(start, at, Math.imul(hash, 0x9e3779b1) >>> 2)
        kind = word.token
        name = word.id
      }
    } else {
      const next = at < length ? source.charCodeAt(at) : 0
      if (kind === Token.Integer || (kind === Token.Dot && isDigit(next))) {
        const scanned = scanNumber(source, start)
        at = Math.abs(scanned)
        kind = scanned < 0 ? Token.Float : Token.Integer
      } else if (kind === Token.Slash && (next === Char.Slash || next === Char.Star)) {
        at = next === Char.Slash ? lineCommentEnd(source, at) : blockCommentEnd(source, start)
        continue
      } else if (kind === Token.Greater && pending.length > 0 && pending[pending.length - 1] === depth) {
        pending.pop()
        data[pending.pop() as number] = Token.TemplateOpen
        kind = Token.TemplateClose
      } else if (next === Char.Equal && BEFORE_EQUAL[code] !== 0) {
        kind = BEFORE_EQUAL[code]
        at++
      } else if (next === code && DOUBLED[code] !== 0) {
        kind = DOUBLED[code]
        if (source.charCodeAt(++at) === Char.Equal && (kind === Token.ShiftLeft || kind === Token.ShiftRight)) {
          kind += Token.PlusEqual - Token.Plus
          at++
        }
      } else if (kind === Token.Minus && next === Char.Greater) {
        kind = Token.Arrow
        at++
      }

      switch (kind) {
        case Token.Less:
          if (previous === Token.Identifier || previous === Token.Var) pending.push(count, depth)
          break
        case Token.ParenOpen:
        case Token.BracketOpen:
          depth++
          break
        case Token.ParenClose:
        case Token.BracketClose:
          dropPending(pending, depth)
          if (depth > 0) depth--
          break
        case Token.AndAnd:
        case Token.OrOr:
          dropPending(pending, depth)
          break
        case Token.Semicolon:
        case Token.BraceOpen:
        case Token.Colon:
        case Token.Equal:
          dropPending(pending, 0)
          depth = 0
          break
        default:
          if (kind >= Token.PlusEqual && kind <= Token.ShiftRightEqual) dropPending(pending, 0)
      }
    }

    if (count + 2 * Field.Count > data.length) {
      if (data.length >= LIMITS.tokens * Field.Count)
        fail(start, 'limit-exceeded', 'the count of tokens', LIMITS.tokens)
      const larger = new Int32Array(data.length * 2)
      larger.set(data)
      data = larger
    }
    data[count] = previous = kind
    data[count + Field.Start] = start
    data[count + Field.End] = at
    data[count + Field.Name] = name
    count += Field.Count
  }
  data[count] = Token.End
  data[count + Field.Start] = data[count + Field.End] = length
  return { data, names: table.names }
}

function dropPending(pending: number[], depth: number): void {
  while (pending.length > 0 && pending[pending.length - 1] >= depth) {
    pending.pop()
    pending.pop()
  }
}

function isDigit(code: number): boolean {
  return code >= Char.Zero && code <= Char.Nine
}

function isHexDigit(code: number): boolean {
  const lower = code | Char.LowerCaseBit
  return isDigit(code) || (lower >= Char.A && lower <= Char.F)
}

function isUnicodeBlank(code: number): boolean {
  return code === 0x85 || code === 0x2028 || code === 0x2029 || code === 0x200e || code === 0x200f
}

const UNICODE_WORD = /[_\p{XID_Start}]\p{XID_Continue}*/uy

function unicodeWordEnd(source: string, start: number): number {
  UNICODE_WORD.lastIndex = start
  return UNICODE_WORD.test(source) ? UNICODE_WORD.lastIndex : start
}

// Comments are long enough for a native scan to beat a loop over their characters.
// oxlint-disable-next-line no-control-regex
const REST_OF_LINE = /[^\0\n-\r\x85\u2028\u2029]*/y

export function lineCommentEnd(source: string, from: number): number {
  REST_OF_LINE.lastIndex = from
  REST_OF_LINE.test(source)
  return REST_OF_LINE.lastIndex
}

export function blockCommentEnd(source: string, start: number): number {
  let depth = 0
  for (let at = start; at < source.length - 1; at++) {
    const code = source.charCodeAt(at)
    if (code === Char.Slash && source.charCodeAt(at + 1) === Char.Star) {
      depth++
      at++
    } else if (code === Char.Star && source.charCodeAt(at + 1) === Char.Slash) {
      at++
      if (--depth === 0) return at + 1
    } else if (code === 0) fail(at, 'invalid-character', 'U+0000')
  }
  return fail({ start, end: start + 2 }, 'unterminated-comment')
}

/** Returns where the number ends, negated if it is a float. */
function scanNumber(source: string, start: number): number {
  const hex = source.charCodeAt(start) === Char.Zero && (source.charCodeAt(start + 1) | Char.LowerCaseBit) === Char.X
  const first = hex ? start + 2 : start
  let at = digitsEnd(source, first, hex)
  const wholeDigits = at - first
  const point = source.charCodeAt(at) === Char.Dot
  if (point) at = digitsEnd(source, at + 1, hex)
  let valid = at - first > Number(point)

  let exponent = false
  if ((source.charCodeAt(at) | Char.LowerCaseBit) === (hex ? Char.P : Char.E)) {
    const sign = source.charCodeAt(at + 1)
    const digits = sign === Char.Plus || sign === Char.Minus ? at + 2 : at + 1
    exponent = isDigit(source.charCodeAt(digits))
    if (exponent) at = digitsEnd(source, digits, false)
  }
  let float = point || exponent
  if (!float && !hex && wholeDigits > 1 && source.charCodeAt(start) === Char.Zero) valid = false

  const suffix = source.charCodeAt(at)
  if ((suffix === Char.F || suffix === Char.H) && (exponent || !hex)) {
    float = true
    at++
  } else if ((suffix === Char.I || suffix === Char.U) && !float) at++

  if (!valid) fail({ start, end: at }, 'invalid-number', source.slice(start, at))
  return float ? -at : at
}

function digitsEnd(source: string, from: number, hex: boolean): number {
  let at = from
  while (at < source.length && (hex ? isHexDigit(source.charCodeAt(at)) : isDigit(source.charCodeAt(at)))) at++
  return at
}
