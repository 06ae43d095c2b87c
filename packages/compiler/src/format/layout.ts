// Collects tokens, comments and the places where a line may break, for the printer to choose among.
import { closesBracket, opensBracket, Token } from '../syntax/tokens.js'
import type { Lexeme, Trivia } from './lexemes.js'

/** When a line breaks. */
export const enum Breaks {
  /** Only for a comment. */
  Never,
  /** If its group does not fit on one line, or holds a line that must break. */
  WithGroup,
  /** If what follows it would not fit. */
  AsNeeded,
  Always,
}

/** A stretch whose lines break together, and count their indentation from the line on which it starts. */
export interface Group {
  /** The index of its last atom. */
  last: number
}

/** What stands before an atom. */
export interface Gap {
  readonly breaks: Breaks
  readonly group: Group
  /** Levels to add to the group's indentation. */
  readonly indent: number
  /** Whether it is a space if it does not break. */
  readonly isSpace: boolean
  /** For `AsNeeded`: the atoms that must fit. Without it, just one. */
  readonly reach?: Group
}

/** A token, a comment or a directive. */
export interface Atom extends Gap {
  readonly text: string
  /** Whether a break leaves an empty line. */
  readonly isParagraph: boolean
  /** A comment that ends its line may run past the width. */
  readonly isMeasured: boolean
  /** Those that start with it. */
  readonly opens: readonly Group[] | undefined
}

/** The indentation of `#ifdef` and its kin, which start their line. */
const AT_MARGIN = Number.NEGATIVE_INFINITY

const isSeparator = (token: Token): boolean => token === Token.Comma || token === Token.Semicolon
const endsItem = (token: Token): boolean => isSeparator(token) || token === Token.BraceClose
const isCondition = ({ kind }: Trivia): boolean => kind !== 'comment' && kind !== 'include'
const needsLineEnd = ({ kind, text }: Trivia): boolean => kind !== 'comment' || text[1] === '/'

export class Layout {
  readonly atoms: Atom[] = []
  /** Inside a template list or an attribute, no line breaks for the width. */
  private isRigid = false
  private current: Group = { last: 0 }
  private opening: Group[] | undefined
  private pending: Gap | undefined
  private padding = 0
  private previous = Token.End

  /** It starts at its first token, so the comments above that do not break it. */
  group(write: () => void, group: Group = { last: 0 }): void {
    const outer = this.current
    this.current = group
    ;(this.opening ??= []).push(group)
    write()
    group.last = this.atoms.length - 1
    this.current = outer
  }

  rigid(write: () => void): void {
    const { isRigid } = this
    this.isRigid = true
    write()
    this.isRigid = isRigid
  }

  /** A place to break before the next token. */
  line(breaks: Breaks, indent = 1, isSpace = true, reach?: Group): void {
    this.pending = { breaks: this.isRigid ? Breaks.Never : breaks, group: this.current, indent, isSpace, reach }
  }

  /** Puts spaces before the next token, even at the start of a line. */
  pad(columns: number): void {
    this.padding = columns
  }

  /** `isSpace` holds if no `line` came first. */
  token(lexeme: Lexeme, isSpace: boolean): void {
    const { token, trivia, text } = lexeme
    // What a comment sends to the next line goes on with a statement. A branch of an `#ifdef` may start it anew.
    const indent = trivia.some(isCondition) ? 0 : 1
    let gap = this.pending ?? { breaks: Breaks.Never, group: this.current, indent, isSpace }
    if (trivia.length > 0) gap = this.trivia(lexeme, gap)
    const isParagraph = lexeme.breaks > 1 && !closesBracket(token) && endsItem(this.previous)
    if (token !== Token.End) this.add(' '.repeat(this.padding) + text, gap, isParagraph, true, this.opening)
    this.pending = this.opening = undefined
    this.padding = 0
    this.previous = token
  }

  /**
   * Writes what stands before a token, and gives the gap that is left for it. Formatting again must decide alike, so
   * a comment keeps a line to itself or the end of a line if it had that, and otherwise clings to a token.
   */
  private trivia({ token, trivia, breaks: lastBreaks }: Lexeme, line: Gap): Gap {
    const closes = closesBracket(token)
    const ownLine: Gap = { ...line, breaks: Breaks.Always, indent: closes ? 1 : line.indent }
    const afterToken: Gap = { ...line, breaks: Breaks.Never, isSpace: true }
    let gap = line
    for (let start = 0, end = 1; start < trivia.length; start = end++) {
      // A run is what shares a line.
      const first = trivia[start]
      while (end < trivia.length && trivia[end].breaks === 0 && trivia[end].kind === 'comment') end++
      const isLast = end === trivia.length
      const startsLine = start > 0 || first.breaks > 0 || first.kind !== 'comment' || this.atoms.length === 0
      const endsLine = !isLast || lastBreaks > 0 || needsLineEnd(first) || token === Token.End
      const clingsBack = isLast && (closes || isSeparator(token))
      const isParagraph = first.breaks > 1 && !opensBracket(this.previous)

      let lead = afterToken
      let isInline = false
      if (startsLine && (endsLine || (clingsBack && start > 0))) {
        lead = isCondition(first) ? { ...ownLine, indent: AT_MARGIN } : ownLine
        gap = { ...line, breaks: Breaks.Always }
      } else if (endsLine && (!clingsBack || needsLineEnd(trivia[end - 1]))) gap = { ...line, breaks: Breaks.Always }
      else {
        const isInBracket = this.previous === Token.ParenOpen || this.previous === Token.BracketOpen
        lead = { ...(clingsBack ? afterToken : gap), isSpace: !isInBracket }
        if (!clingsBack) gap = afterToken
        isInline = true
      }
      const mayBeParagraph = lead.breaks === Breaks.Always || endsItem(this.previous)
      this.add(first.text, lead, isParagraph && mayBeParagraph, isInline)
      for (const { text } of trivia.slice(start + 1, end)) this.add(text, afterToken, false, isInline)
      // An empty line after a comment stays, as one after a statement does.
      this.previous = Token.Semicolon
    }
    return gap
  }

  private add(text: string, gap: Gap, isParagraph: boolean, isMeasured: boolean, opens?: readonly Group[]): void {
    const { breaks, group, indent, isSpace, reach } = gap
    this.atoms.push({ breaks, group, indent, isSpace, reach, text, isParagraph, isMeasured, opens })
  }
}
