import {
  Attr,
  attributeBit,
  byStart,
  type HashLine,
  readHashLine,
  type Span,
  Token,
  TokenReader,
  tokenize,
} from '../compiler.js'

/** A token, for the queries that read a text which may not parse. */
export interface Lexeme extends Span {
  readonly token: Token
  readonly text: string
}

export interface Lexed {
  /** Without the lines that start with `#`, other than includes. */
  readonly lexemes: readonly Lexeme[]
  readonly hashLines: readonly HashLine[]
  readonly comments: readonly Span[]
}

export function lex(source: string): Lexed {
  const tokens = tokenize(source)
  const lexemes: Lexeme[] = []
  const hashLines: HashLine[] = []
  for (const reader = new TokenReader(tokens); !reader.sees(Token.End); ) {
    const line = readHashLine(reader)
    if (line) hashLines.push(line)
    else {
      const { token, start, end, text } = reader
      lexemes.push({ token, start, end, text })
      reader.advance()
    }
  }
  return { lexemes, hashLines, comments: tokens.comments }
}

/** A name, a reserved word or a keyword. */
export const isWord = (lexeme: Lexeme | undefined): lexeme is Lexeme =>
  lexeme !== undefined &&
  (lexeme.token === Token.Identifier || lexeme.token === Token.Reserved || lexeme.token >= Token.Alias)

/** Whether a text is spelt like a name. It may yet be reserved. */
export const isSpeltAsName = (text: string): boolean => /^[_\p{XID_Start}]\p{XID_Continue}*$/u.test(text)

export const holds = ({ start, end }: Span, offset: number): boolean => start <= offset && offset <= end

export const isGuard = (attribute: string): boolean =>
  attribute === 'if' || attribute === 'elif' || attribute === 'else'

/** Whether the arguments of an attribute are words of their own, and not names in scope. */
export const takesWords = (attribute: string): boolean =>
  isGuard(attribute) || (attributeBit(attribute) & Attr.TakesWords) !== 0

/** The index of the last lexeme of the attribute whose `@` is at this one. */
export function endOfAttribute(lexemes: readonly Lexeme[], at: number): number {
  if (lexemes[at + 2]?.token !== Token.ParenOpen) return Math.min(at + 1, lexemes.length - 1)
  for (let index = at + 2, depth = 0; ; index++) {
    const token = lexemes[index]?.token ?? Token.End
    if (token === Token.ParenOpen) depth++
    else if (token === Token.ParenClose && --depth === 0) return index
    else if (token === Token.End || token === Token.At || endsStatement(token)) return index - 1
  }
}

export const endsStatement = (token: Token): boolean =>
  token === Token.Semicolon || token === Token.BraceOpen || token === Token.BraceClose

export interface Bracket {
  /** Its index among the lexemes. */
  readonly index: number
  /** How many commas of its own come before the place asked about. */
  readonly commas: number
}

/** The brackets of the current statement that are open before a lexeme, innermost first. `isTemplate` may count a `<`. */
export function* openBrackets(
  lexemes: readonly Lexeme[],
  before: number,
  isTemplate?: (index: number) => boolean,
): Generator<Bracket> {
  for (let index = before - 1, depth = 0, commas = 0; index >= 0 && !endsStatement(lexemes[index].token); index--) {
    const { token } = lexemes[index]
    if (token === Token.ParenClose || token === Token.BracketClose || token === Token.TemplateClose) depth++
    else if (token === Token.Comma && depth === 0) commas++
    else if (token === Token.Less && depth === 0 && isTemplate?.(index)) yield { index, commas }
    else if (token === Token.ParenOpen || token === Token.BracketOpen || token === Token.TemplateOpen) {
      if (depth > 0) depth--
      else {
        yield { index, commas }
        commas = 0
      }
    }
  }
}

/** Spaces stand for each span, so that every offset and line stays where it was. */
export function blanked(text: string, spans: readonly Span[]): string {
  let result = ''
  for (const { start, end } of spans.toSorted(byStart))
    result +=
      text.slice(result.length, start) + text.slice(Math.max(start, result.length), end).replace(/[^\r\n]/g, ' ')
  return result + text.slice(result.length)
}
