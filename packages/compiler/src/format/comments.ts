// Where comments and directives go. Formatting again must decide alike, so a place depends only on the line breaks that
// the formatter keeps, and not on those that it chooses.
import { closesBracket, Token } from '../syntax/tokens.js'
import { isSeparator, type Lexeme, type Trivia } from './lexemes.js'

export const enum Place {
  OwnLine,
  /** At the end of the previous token's line. */
  LineEnd,
  /** Beside the previous token, whether the line breaks after it or not. */
  AfterToken,
  /** Beside the next token, whether the line breaks before it or not. */
  BeforeToken,
}

/** What shares a line: comments, perhaps after a directive. */
interface Run {
  readonly place: Place
  readonly trivia: readonly Trivia[]
}

const needsLineEnd = ({ kind, text }: Trivia): boolean => kind !== 'comment' || text.startsWith('//')

export function runsBefore({ token, trivia: all, breaks }: Lexeme, isFirstToken: boolean): Run[] {
  const runs: Run[] = []
  for (let start = 0, end = 1; start < all.length; start = end++) {
    while (end < all.length && all[end].breaks === 0 && all[end].kind === 'comment') end++
    const trivia = all.slice(start, end)
    const [first] = trivia
    const startsLine = start > 0 || first.breaks > 0 || first.kind !== 'comment' || isFirstToken
    const mustEndLine = end < all.length || trivia.some(needsLineEnd) || token === Token.End
    // The formatter itself breaks the line before a closing bracket.
    const isAtEnd = closesBracket(token) || isSeparator(token)

    let place = isAtEnd ? Place.AfterToken : Place.BeforeToken
    if (startsLine && (mustEndLine || breaks > 0 || (isAtEnd && start > 0))) place = Place.OwnLine
    else if (mustEndLine || (breaks > 0 && !isAtEnd)) place = Place.LineEnd
    runs.push({ place, trivia })
  }
  return runs
}
