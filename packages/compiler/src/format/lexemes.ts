// The tokens of a file, each with the comments and `#` lines that stand before it.
import type { Span } from '../diagnostics/problem.js'
import { byStart } from '../link/joined-file.js'
import type { HashLine } from '../link/preprocessor.js'
import type { ShaderFile } from '../link/shader-file.js'
import { NONE } from '../lists.js'
import { tokenize } from '../syntax/lexer.js'
import { TokenReader } from '../syntax/token-reader.js'
import { Token } from '../syntax/tokens.js'

interface Spaced {
  readonly text: string
  /** How many line breaks stand directly before it. */
  readonly breaks: number
}

/** What the grammar passes over, and the formatter keeps. */
export interface Trivia extends Spaced {
  readonly kind: 'comment' | 'include' | HashLine['role']
}

export interface Lexeme extends Spaced {
  readonly token: Token
  readonly start: number
  readonly trivia: readonly Trivia[]
  /** How many blanks stand directly before it on its line. */
  readonly blanks: number
}

export interface Lexed {
  readonly lexemes: readonly Lexeme[]
  /** Holds the trivia after the last token. */
  readonly end: Lexeme
  /** The first that stands outside a comment. */
  readonly lineEnd: string
}

export const LINE_BREAK = /\r\n|[\n\v\f\r\x85\u2028\u2029]/

export function readLexemes({ text, landmarks }: ShaderFile): Lexed {
  const directives = landmarks.filter((landmark) => landmark.kind !== 'directive')
  const tokens = tokenize(masked(text, directives))
  const spans = [
    ...tokens.comments.map(({ start, end }) => ({ start, end, kind: 'comment' as const })),
    ...directives.map((line) => ({ ...line, kind: line.kind === 'hash' ? line.role : line.kind })),
  ].sort(byStart)

  const lexemes: Lexeme[] = []
  let lineEnd: string | undefined
  let [reached, next] = [0, 0]
  /** Passes a span, and gives the blanks before it, line by line. */
  const pass = ({ start, end }: Span): string[] => {
    const gap = text.slice(reached, start)
    reached = end
    lineEnd ??= /\r\n?|\n/.exec(gap)?.[0]
    return gap === '' || gap === ' ' ? [gap] : gap.split(LINE_BREAK)
  }
  let trivia: Trivia[] | undefined
  for (const reader = new TokenReader(tokens); ; reader.advance()) {
    const { start } = reader
    for (; next < spans.length && spans[next].start <= start; next++) {
      const span = spans[next]
      const written = text.slice(span.start, span.end)
      trivia ??= []
      trivia.push({
        kind: span.kind,
        text: span.kind === 'comment' ? written : tidied(written),
        breaks: pass(span).length - 1,
      })
    }
    // The `;` that masks a directive.
    if (start < reached) continue
    const lines = pass(reader)
    const breaks = lines.length - 1
    const blanks = lines[breaks].length
    const lexeme = { token: tokenOf(reader, lexemes), text: reader.text, start, trivia: trivia ?? NONE, breaks, blanks }
    if (reader.sees(Token.End)) return { lexemes, end: lexeme, lineEnd: lineEnd ?? '\n' }
    lexemes.push(lexeme)
    trivia = undefined
  }
}

/** Puts a `;` for each directive, so that a `<` in one branch and a `>` in the next make no template list. */
function masked(text: string, directives: readonly Span[]): string {
  const stretches = directives.map(
    ({ start, end }, index) => text.slice(directives[index - 1]?.end ?? 0, start) + ';'.padEnd(end - start),
  )
  return stretches.join('') + text.slice(directives.at(-1)?.end ?? 0)
}

const tidied = (directive: string): string => directive.replace(/^#[ \t]*(\w+)[ \t]+/, '#$1 ')

/** A keyword that names an attribute, and a reserved word that names a module, are names like any other. */
function tokenOf({ token, text }: TokenReader, earlier: readonly Lexeme[]): Token {
  if (token === Token.Reserved) return /^(?:import|as|public)$/.test(text) ? token : Token.Identifier
  return token >= Token.Alias && earlier.at(-1)?.token === Token.At ? Token.Identifier : token
}

export const isSeparator = (token: Token): boolean => token === Token.Comma || token === Token.Semicolon

/** Whether it stood on a later line than the token before it. */
export const startsLine = ({ breaks, trivia }: Lexeme): boolean =>
  breaks > 0 || trivia.some((each) => each.breaks > 0 || each.kind !== 'comment')
