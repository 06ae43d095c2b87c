import { LIMITS } from '../diagnostics/limits.js'
import { type Problem, problem } from '../diagnostics/problem.js'
import type { InlinePath } from './ast.js'
import type { Tokens } from './lexer.js'
import { addName, type Name } from './names.js'
import { Scopes } from './scopes.js'
import { unexpectedToken } from './syntax-errors.js'
import { TokenReader } from './token-reader.js'
import { Field, Token } from './tokens.js'

/** WESL adds imports and paths. It also takes an `#include` between declarations. */
export type Dialect = 'wgsl' | 'wesl'

/**
 * The parser's place in the tokens, and all its other state.
 *
 * Nothing is thrown. At an error the cursor stalls: it shows the end of the file, so each rule that is under way gives
 * back what it has. The rules that know where parsing can go on then `resume` it.
 */
export class Cursor extends TokenReader {
  readonly names: Name[]
  readonly scopes: Scopes
  readonly problems: Problem[] = []
  readonly paths = new Map<Name, InlinePath>()
  expressionCount = 0
  isStalled = false
  /** Whether the current statement or declaration has an error of its own. Only its first is reported. */
  isBroken = false
  /** The indentation of the current declaration. */
  margin = 0
  /** The mark at which a body ends, whatever its braces say. */
  boundary = Number.POSITIVE_INFINITY
  /** Set past a limit, after which nothing resumes. */
  hasGivenUp = false
  private nesting = 0
  private readonly last: number

  constructor(
    tokens: Tokens,
    readonly dialect: Dialect,
  ) {
    super(tokens)
    this.last = tokens.last
    this.names = tokens.names
    this.scopes = new Scopes(tokens.names)
  }

  /** Where a node ends, if it ends now. A partial one runs up to the token that it could not take. */
  get nodeEnd(): number {
    return this.isStalled ? this.start : this.previousEnd
  }

  /** Whether a list that `close` ends is over. */
  isAtEndOf(close: Token): boolean {
    return this.token === close || this.token === Token.End || this.mark >= this.boundary
  }

  /** Takes the first half of `--` or `&&`, where the grammar has room for one character only. */
  splitInto(half: Token): void {
    this.data[this.mark + Field.Start]++
    this.token = half
  }

  expect(kind: Token, expected: string): void {
    if (this.token === kind) this.advance()
    else this.unexpected(expected)
  }

  name(expected: string): Name {
    if (this.token === Token.Identifier) return this.word()
    this.unexpected(expected)
    return addName(this.names, '')
  }

  /** Takes a token that is known to be a name or a keyword. */
  word(): Name {
    const name = this.names[this.data[this.mark + Field.Name]]
    this.advance()
    return name
  }

  /** For an expression whose operands are made. */
  nextId(): number {
    return this.expressionCount++
  }

  descend(): void {
    if (++this.nesting > LIMITS.syntaxNesting)
      this.stall(problem(this.span, 'limit-exceeded', "the nesting of brackets and 'else if'", LIMITS.syntaxNesting))
  }

  ascend(): void {
    this.nesting--
  }

  unexpected(expected: string, hint?: string): void {
    if (this.isStalled) return
    const isImport = this.dialect === 'wesl' && this.seesWord('import')
    this.stall(isImport ? problem(this.span, 'misplaced-import') : unexpectedToken(this, expected, hint))
  }

  stall(found: Problem): void {
    if (this.isStalled) return
    if (!this.isBroken || found.code === 'limit-exceeded') this.report(found)
    this.isStalled = this.isBroken = true
    this.token = Token.End
  }

  /** For an error that leaves the parser in no doubt. */
  report(found: Problem): void {
    if (this.hasGivenUp) return
    this.problems.push(found)
    this.hasGivenUp = found.code === 'limit-exceeded' || this.problems.length >= LIMITS.errors
  }

  /** Goes on at a mark or, once it has given up, at the end of the file. */
  resume(mark: number): void {
    this.isStalled = false
    this.seek(this.hasGivenUp ? this.last : mark)
  }
}
