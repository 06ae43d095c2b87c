// Collects tokens, comments and the places where a line may break, for the printer to choose among.
import { closesBracket, opensBracket, Token } from '../syntax/tokens.js'
import { Place, runsBefore } from './comments.js'
import { isSeparator, type Lexeme, type Trivia } from './lexemes.js'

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

const endsItem = (token: Token): boolean => isSeparator(token) || token === Token.BraceClose
const isCondition = ({ kind }: Trivia): boolean => kind !== 'comment' && kind !== 'include'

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

  /** Writes what stands before a token, and gives the gap that is left for it. */
  private trivia(lexeme: Lexeme, line: Gap): Gap {
    const sameLine: Gap = { ...line, breaks: Breaks.Never, isSpace: true }
    const newLine: Gap = { ...line, breaks: Breaks.Always }
    let gap = line
    for (const { place, trivia } of runsBefore(lexeme, this.atoms.length === 0)) {
      const [first, ...others] = trivia
      const isInline = place === Place.AfterToken || place === Place.BeforeToken
      let lead = place === Place.BeforeToken ? gap : sameLine
      if (isInline)
        lead = { ...lead, isSpace: this.previous !== Token.ParenOpen && this.previous !== Token.BracketOpen }
      else if (place === Place.OwnLine)
        lead = { ...newLine, indent: isCondition(first) ? AT_MARGIN : closesBracket(lexeme.token) ? 1 : line.indent }
      const mayStartParagraph = place === Place.OwnLine ? !opensBracket(this.previous) : endsItem(this.previous)
      this.add(first.text, lead, first.breaks > 1 && mayStartParagraph, isInline)
      for (const { text } of others) this.add(text, sameLine, false, isInline)
      if (place !== Place.AfterToken) gap = isInline ? sameLine : newLine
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
