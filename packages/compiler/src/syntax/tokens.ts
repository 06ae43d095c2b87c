import { Char } from '../source-bytes.js'

// biome-ignore format: a row for each family
export const enum Token {
  End, Invalid, InvalidNumber, InvalidComment, Include, Identifier, Reserved, Integer, Float,
  ParenOpen, ParenClose, BracketOpen, BracketClose, BraceOpen, BraceClose, TemplateOpen, TemplateClose,
  // From `ParenOpen` to `Semicolon`, no token is the start of a longer one.
  At, Comma, Semicolon, Dot, Colon, ColonColon, Arrow, Underscore, Bang, Tilde, Equal, PlusPlus, MinusMinus,
  // The next two rows are in the same order, so an offset turns `+=` into `+`.
  Plus, Minus, Star, Slash, Percent, And, Or, Xor, ShiftLeft, ShiftRight,
  PlusEqual, MinusEqual, StarEqual, SlashEqual, PercentEqual, AndEqual, OrEqual, XorEqual, ShiftLeftEqual, ShiftRightEqual,
  Less, Greater, LessEqual, GreaterEqual, EqualEqual, BangEqual, AndAnd, OrOr,
  // Keywords, in the order of KEYWORDS.
  Alias, Break, Case, Const, ConstAssert, Continue, Continuing, Default, Diagnostic, Discard, Else, Enable,
  False, Fn, For, If, Let, Loop, Override, Requires, Return, Struct, Switch, True, Var, While,
}

/** The fields of one token in `Tokens.data`. */
export const enum Field {
  Kind,
  Start,
  End,
  Name,
  Count,
}

// biome-ignore format: a list
const ENDS_OPERAND: ReadonlySet<Token> = new Set([
  Token.Identifier, Token.Integer, Token.Float, Token.True, Token.False, Token.ParenClose, Token.BracketClose,
])

export const endsOperand = (token: Token): boolean => ENDS_OPERAND.has(token)

/** Each opening bracket comes just before its closing one in `Token`. */
const isBracket = (token: Token): boolean => token >= Token.ParenOpen && token <= Token.TemplateClose
export const opensBracket = (token: Token): boolean => isBracket(token) && (token - Token.ParenOpen) % 2 === 0
export const closesBracket = (token: Token): boolean => isBracket(token) && !opensBracket(token)

type OperatorText =
  '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>' | '<' | '>' | '<=' | '>=' | '==' | '!=' | '&&' | '||'

export const OPERATOR_TEXT: Partial<Record<Token, OperatorText>> = {
  [Token.Plus]: '+',
  [Token.Minus]: '-',
  [Token.Star]: '*',
  [Token.Slash]: '/',
  [Token.Percent]: '%',
  [Token.And]: '&',
  [Token.Or]: '|',
  [Token.Xor]: '^',
  [Token.ShiftLeft]: '<<',
  [Token.ShiftRight]: '>>',
  [Token.Less]: '<',
  [Token.Greater]: '>',
  [Token.LessEqual]: '<=',
  [Token.GreaterEqual]: '>=',
  [Token.EqualEqual]: '==',
  [Token.BangEqual]: '!=',
  [Token.AndAnd]: '&&',
  [Token.OrOr]: '||',
}

const KEYWORDS = `alias break case const const_assert continue continuing default diagnostic discard else enable
  false fn for if let loop override requires return struct switch true var while`

const RESERVED = `NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await
  become cast catch class co_await co_return co_yield coherent column_major common compile
  compile_fragment concept const_cast consteval constexpr constinit crate debugger decltype delete
  demote demote_to_helper do dynamic_cast enum explicit export extends extern external fallthrough
  filter final finally friend from fxgroup get goto groupshared highp impl implements import inline
  instanceof interface layout lowp macro macro_rules match mediump meta mod module move mut mutable
  namespace new nil noexcept noinline nointerpolation non_coherent noncoherent noperspective null
  nullptr of operator package packoffset partition pass patch pixelfragment precise precision
  premerge priv protected pub public readonly ref regardless register reinterpret_cast require
  resource restrict self set shared sizeof smooth snorm static static_assert static_cast std
  subroutine super target template this thread_local throw trait try type typedef typeid typename
  typeof union unless unorm unsafe unsized use using varying virtual volatile wgsl where with
  writeonly yield`

const WORDS = new Map<string, Token>()
/** By `endsOf` a word, a bit for each length in `WORDS`. Nearly all names fail this test, and so are never hashed. */
const LENGTHS = new Int32Array(512)

const endsOf = (word: string): number => ((word.charCodeAt(0) << 4) ^ word.charCodeAt(word.length - 1)) & 511

function learn(word: string, token: Token): void {
  WORDS.set(word, token)
  LENGTHS[endsOf(word)] |= 1 << word.length
}

function learnWords(): void {
  learn('_', Token.Underscore)
  for (const [index, word] of KEYWORDS.split(/\s+/).entries()) learn(word, Token.Alias + index)
  for (const word of RESERVED.split(/\s+/)) learn(word, Token.Reserved)
}

export function classifyWord(word: string): Token {
  if (WORDS.size === 0) learnWords()
  if (word.charCodeAt(0) === Char.Underscore && word.startsWith('__')) return Token.Reserved
  return ((LENGTHS[endsOf(word)] >>> word.length) & 1 && WORDS.get(word)) || Token.Identifier
}
