import { required } from '../../invariant.js'
import { seesVisibility } from '../../syntax/parse-modifiers.js'
import { unexpectedToken } from '../../syntax/syntax-errors.js'
import type { TokenReader } from '../../syntax/token-reader.js'
import { closesBracket, endsOperand, Field, opensBracket, Token } from '../../syntax/tokens.js'

/** The kind of list that a node is an item of. */
export const enum Within {
  Nothing,
  /** Or declarations, or switch clauses. */
  Statements,
  /** Parameters or members. */
  Fields,
  ForHeader,
}

// biome-ignore format: a list
const ENDS_WITH_BLOCK = new Set([
  Token.BraceOpen, Token.Fn, Token.Struct, Token.If, Token.Switch, Token.Case, Token.Default,
  Token.Loop, Token.For, Token.While, Token.Continuing,
])

// biome-ignore format: a list
const ONLY_IN_FUNCTIONS = new Set([
  Token.Let, Token.If, Token.Switch, Token.Loop, Token.For, Token.While, Token.Return, Token.Break, Token.Continue, Token.Discard,
])

const STARTS_LIKE_EXPRESSION = new Set([Token.Identifier, Token.Underscore, Token.Star, Token.ParenOpen])

/** Finds where nodes end by their brackets alone, since a text cannot be parsed until its conditions are applied. */
export class Nodes {
  /** By mark: for an opening bracket, the one that closes it. */
  private readonly closers = new Map<number, number>()
  /** By mark: for an `@` or an include, the innermost bracket around it. */
  private readonly openers = new Map<number, number | undefined>()

  constructor(
    private readonly cursor: TokenReader,
    private readonly data: Int32Array,
  ) {
    const open: number[] = []
    for (let mark = 0; data[mark] !== Token.End; mark += Field.Count) {
      const token: Token = data[mark]
      if (token === Token.At || token === Token.Include) this.openers.set(mark, open.at(-1))
      else if (opensBracket(token)) open.push(mark)
      else if (closesBracket(token) && data[open[open.length - 1]] === token - 1)
        this.closers.set(required(open.pop()), mark)
    }
  }

  /** For the mark of an `@` or an include: that of the innermost bracket around it. */
  openerOf(mark: number): number | undefined {
    return this.openers.get(mark)
  }

  /** Whether the block that starts at the cursor holds something that only a function can. */
  holdsStatement(): boolean {
    const { cursor } = this
    const { mark } = cursor
    const end = this.closers.get(mark) ?? mark
    const isStatement = (): boolean => {
      const isFirst = [Token.BraceOpen, Token.BraceClose, Token.Semicolon].includes(cursor.previous)
      if (isFirst)
        return STARTS_LIKE_EXPRESSION.has(cursor.token) ? !seesVisibility(cursor) : ONLY_IN_FUNCTIONS.has(cursor.token)
      return cursor.previous !== Token.At && cursor.previous !== Token.Invalid && ONLY_IN_FUNCTIONS.has(cursor.token)
    }
    for (cursor.advance(); cursor.mark < end && !isStatement(); ) this.step()
    const found = cursor.mark < end
    cursor.seek(mark)
    return found
  }

  /** What a node would belong to, if its first attribute is at this mark. */
  within(mark: number): Within {
    const previous = this.before(mark, 1)
    const opener = this.openers.get(mark)
    const isFirst = (opener ?? -Field.Count) + Field.Count === mark
    if (opener !== undefined) {
      const owner = this.before(opener, 2)
      if (this.data[opener] === Token.ParenOpen ? owner === Token.Fn : owner === Token.Struct)
        return isFirst || previous === Token.Comma ? Within.Fields : Within.Nothing
      if (this.before(opener, 1) === Token.For)
        return isFirst || previous === Token.Semicolon ? Within.ForHeader : Within.Nothing
      if (this.data[opener] !== Token.BraceOpen) return Within.Nothing
    }
    const followsNode = previous === Token.Semicolon || previous === Token.BraceClose || previous === Token.Include
    return isFirst || followsNode ? Within.Statements : Within.Nothing
  }

  /** Moves the cursor past the node whose attributes it has just read. */
  skip(within: Within): void {
    const { cursor } = this
    if (within === Within.Statements && seesVisibility(cursor)) cursor.advance()
    if (within === Within.Statements && ENDS_WITH_BLOCK.has(cursor.token)) {
      const isIf = cursor.sees(Token.If)
      do this.skipPastBlock()
      while (isIf && cursor.sees(Token.Else))
      return
    }
    const separator = within === Within.Fields ? Token.Comma : Token.Semicolon
    const expected = within === Within.Fields ? "','" : "';'"
    if (closesBracket(cursor.token)) throw unexpectedToken(cursor, 'something for the attribute to guard')
    while (!cursor.sees(separator) && !closesBracket(cursor.token)) {
      if (cursor.sees(Token.End)) throw unexpectedToken(cursor, expected)
      const isAfterVar = this.before(cursor.mark, 1) === Token.Var
      this.step()
      // Without this, a forgotten separator would take the next node along in silence.
      if (this.startsAnotherNode(isAfterVar)) throw unexpectedToken(cursor, expected)
    }
    const isClosed = within !== Within.ForHeader && cursor.accept(separator)
    if (within === Within.Statements && !isClosed) throw unexpectedToken(cursor, expected)
  }

  /** Moves the cursor past one token, or past a pair of brackets with all that they hold. */
  step(): void {
    const { cursor } = this
    if (opensBracket(cursor.token)) {
      const closer = this.closers.get(cursor.mark)
      if (closer === undefined) throw unexpectedToken(cursor, 'brackets that pair up', 'this one is never closed')
      cursor.seek(closer)
    }
    cursor.advance()
  }

  private skipPastBlock(): void {
    const { cursor } = this
    for (; !cursor.sees(Token.BraceOpen); this.step())
      if (cursor.sees(Token.End) || cursor.sees(Token.Semicolon) || closesBracket(cursor.token))
        throw unexpectedToken(cursor, "'{'")
    this.step()
  }

  private startsAnotherNode(isAfterVar: boolean): boolean {
    const { token } = this.cursor
    const startsWord = token === Token.Identifier || token === Token.Underscore || token >= Token.Alias
    const previous = this.before(this.cursor.mark, 1)
    const endsType = previous === Token.TemplateClose && !isAfterVar
    const endsStatement = previous === Token.PlusPlus || previous === Token.Continue || previous === Token.Discard
    return token === Token.At || (startsWord && (endsType || endsStatement || endsOperand(previous)))
  }

  private before(mark: number, tokens: number): Token {
    return this.data[mark - tokens * Field.Count] ?? Token.End
  }
}
