import { Char } from '../source-bytes.js'
import { Token } from './tokens.js'

/** What a character starts, where that is no token of its own. The values lie above all tokens. */
export const enum Starts {
  Blank = 128,
  Word,
  Number,
}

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
