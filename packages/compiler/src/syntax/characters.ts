import { Token } from './tokens.js'

// biome-ignore format: a row for each family
export const enum Char {
  Tab = 9, LineFeed = 10, Return = 13, Space = 32,
  Star = 42, Plus = 43, Minus = 45, Dot = 46, Slash = 47, Equal = 61, Greater = 62, Underscore = 95,
  Zero = 48, Nine = 57, A = 97, E = 101, F = 102, H = 104, I = 105, P = 112, U = 117, X = 120, Z = 122,
  LowerCaseBit = 1 << 5,
  /** Stands for any code unit outside ASCII. */
  Wide = 128,
}

/** What a character starts, where that is no token of its own. The values lie above all tokens. */
export const enum Starts {
  Blank = 128,
  Word,
  Number,
}

export const isDigit = (code: number): boolean => code >= Char.Zero && code <= Char.Nine

/** For each character, what it starts: alone, before `=`, and doubled. */
export const ALONE = new Uint8Array(256)
  .fill(Token.Invalid)
  .fill(Starts.Blank, Char.Tab, Char.Return + 1)
  .fill(Starts.Number, Char.Zero, Char.Nine + 1)
  .fill(Starts.Word, Char.A, Char.Z + 1)
  .fill(Starts.Word, Char.A - Char.LowerCaseBit, Char.Z - Char.LowerCaseBit + 1)
export const BEFORE_EQUAL = new Uint8Array(256)
export const DOUBLED = new Uint8Array(256)

function define(character: string, alone: Token | Starts, beforeEqual = Token.End, doubled = Token.End): void {
  const code = character.charCodeAt(0)
  ALONE[code] = alone
  BEFORE_EQUAL[code] = beforeEqual
  DOUBLED[code] = doubled
}

define(' ', Starts.Blank)
define('_', Starts.Word)
define('(', Token.ParenOpen)
define(')', Token.ParenClose)
define('[', Token.BracketOpen)
define(']', Token.BracketClose)
define('{', Token.BraceOpen)
define('}', Token.BraceClose)
define('@', Token.At)
define(',', Token.Comma)
define(';', Token.Semicolon)
define('.', Token.Dot)
define(':', Token.Colon, Token.End, Token.ColonColon)
define('~', Token.Tilde)
define('!', Token.Bang, Token.BangEqual)
define('=', Token.Equal, Token.EqualEqual)
define('*', Token.Star, Token.StarEqual)
define('/', Token.Slash, Token.SlashEqual)
define('%', Token.Percent, Token.PercentEqual)
define('^', Token.Xor, Token.XorEqual)
define('+', Token.Plus, Token.PlusEqual, Token.PlusPlus)
define('-', Token.Minus, Token.MinusEqual, Token.MinusMinus)
define('&', Token.And, Token.AndEqual, Token.AndAnd)
define('|', Token.Or, Token.OrEqual, Token.OrOr)
define('<', Token.Less, Token.LessEqual, Token.ShiftLeft)
define('>', Token.Greater, Token.GreaterEqual, Token.ShiftRight)

/** Every runtime has it, but the language's own library does not declare it. */
declare const TextEncoder: new () => {
  encodeInto(text: string, into: Uint8Array): { read: number; written: number }
}

const encoder = new TextEncoder()

/** Two ways to read the same bytes. */
interface Bytes {
  readonly bytes: Uint8Array
  readonly view: DataView
}

function allocate(length: number): Bytes {
  const bytes = new Uint8Array(length)
  return { bytes, view: new DataView(bytes.buffer) }
}

/** Kept between calls: allocating a typed array costs as much as lexing a small shader. */
const scratch = allocate(1 << 18)

/** A byte for each code unit of the source, and then a zero. Valid until the next call. */
export function bytesOf(source: string): Bytes {
  const { length } = source
  const room = length < scratch.bytes.length ? scratch : allocate(length + 1)
  const { bytes } = room
  const { read, written } = encoder.encodeInto(source, bytes)
  if (read !== length || written !== length)
    for (let i = 0; i < length; i++) bytes[i] = Math.min(source.charCodeAt(i), Char.Wide)
  bytes[length] = 0
  return room
}
