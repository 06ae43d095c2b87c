import { blockCommentEnd, lineCommentEnd } from '../syntax/comments.js'

const BLANKS = /[\s\x85\u200e\u200f]*/y

/** Finds words outside comments. Unlike the lexer it takes any text, such as a piece with placeholders. */
export class Scanner {
  /** Where the next search starts. */
  at = 0
  /** How many braces and parentheses are open. */
  depth = 0

  /** The pattern is global, and also matches each start of a comment, and each brace and parenthesis for `depth`. */
  constructor(
    private readonly text: string,
    private readonly pattern: RegExp,
  ) {}

  next(): RegExpExecArray | null {
    for (const { pattern, text } = this; ; ) {
      pattern.lastIndex = this.at
      const match = pattern.exec(text)
      if (!match) return null
      const [found] = match
      this.at = pattern.lastIndex
      if (found === '{' || found === '(') this.depth++
      else if (found === '}' || found === ')') this.depth = Math.max(0, this.depth - 1)
      else if (found === '//' || found === '/*') this.at = this.pastComment(match.index)
      else return match
    }
  }

  /** Moves past blanks and comments, and tells whether there were any. */
  skipSpace(): boolean {
    const from = this.at
    for (let before = -1; before !== this.at; ) {
      before = BLANKS.lastIndex = this.at
      BLANKS.test(this.text)
      this.at = this.pastComment(BLANKS.lastIndex)
    }
    return this.at > from
  }

  private pastComment(at: number): number {
    if (this.text.startsWith('//', at)) return lineCommentEnd(this.text, at)
    return this.text.startsWith('/*', at) ? blockCommentEnd(this.text, at) : at
  }
}
