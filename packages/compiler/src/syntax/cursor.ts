import { declarationHint } from '../diagnostics/habits.js'
import { LIMITS } from '../diagnostics/limits.js'
import { asProblem, fail, type Problem, type Span } from '../diagnostics/problem.js'
import { ListBuilder } from '../lists.js'
import type { Attribute, Expression, Statement } from './ast.js'
import { type TokenList, tokenize } from './lexer.js'
import type { Name } from './names.js'
import { Scopes } from './scopes.js'
import { Field, Token } from './tokens.js'

const CHARACTER_HINTS: Record<string, string | undefined> = {
  '\uFEFF': 'this is a byte-order mark; save the file without one',
  '\uFFFD': 'the file is not valid UTF-8',
  '\0': 'the file may be UTF-16; save it as UTF-8',
  '?': "WGSL has no '?:'; write 'select(ifFalse, ifTrue, condition)'",
  '#': "WGSL has no preprocessor; write 'const' for '#define', and '@if' for '#ifdef'",
}

const NEEDS_LINKING = 'the plugin and the command resolve modules; with the compiler alone, call link() first'
const INCLUDE = /^#\s*include/i
const INCLUDE_HINT = `write '#include "file.wgsl"'; ${NEEDS_LINKING}. An import with '?unchecked' leaves '#include <name>' for another tool`

const RESERVED_HINTS = new Map([
  ['mod', "WGSL's remainder is 'a % b'; GLSL's mod is 'a - b * floor(a / b)'"],
  ['import', NEEDS_LINKING],
  ['layout', 'WGSL has attributes instead, such as @location(0) and @binding(0)'],
  ['precision', 'WGSL has no precision qualifiers'],
  ['do', "write 'loop { ... continuing { break if ...; } }'"],
])

/** The parser's place in the tokens, and all its other state. */
export class Cursor {
  token: Token
  /** How deep the parser has recursed. */
  nesting = 0
  readonly names: Name[]
  readonly expressions = new ListBuilder<Expression>()
  readonly statements = new ListBuilder<Statement>()
  readonly attributes = new ListBuilder<Attribute>()
  private readonly data: Int32Array
  private index = 0

  constructor(
    readonly source: string,
    readonly problems: Problem[],
    { data, names }: TokenList = tokenize(source),
    readonly scopes = new Scopes(names, problems),
  ) {
    this.data = data
    this.names = names
    this.token = data[0]
  }

  get start(): number {
    return this.data[this.index + Field.Start]
  }

  get end(): number {
    return this.data[this.index + Field.End]
  }

  get previousEnd(): number {
    return this.data[this.index - Field.Count + Field.End]
  }

  get span(): Span {
    return { start: this.start, end: this.end }
  }

  get text(): string {
    return this.source.slice(this.start, this.end)
  }

  peek(): Token {
    return this.token === Token.End ? Token.End : this.data[this.index + Field.Count]
  }

  /** Like `token === kind`, but without narrowing `token`, which later calls change. */
  sees(kind: Token): boolean {
    return this.token === kind
  }

  advance(): void {
    this.index += Field.Count
    this.token = this.data[this.index]
  }

  /** Takes the first half of `--` or `&&`, where the grammar has room for one character only. */
  splitInto(half: Token): void {
    this.data[this.index + Field.Start]++
    this.token = half
  }

  accept(kind: Token): boolean {
    if (this.token !== kind) return false
    this.advance()
    return true
  }

  expect(kind: Token, expected: string): void {
    if (this.token !== kind) this.unexpected(expected)
    this.advance()
  }

  name(expected: string): Name {
    if (this.token !== Token.Identifier) this.unexpected(expected)
    return this.word()
  }

  /** Takes a token that is known to be a name or a keyword. */
  word(): Name {
    const name = this.names[this.data[this.index + Field.Name]]
    this.advance()
    return name
  }

  descend(): void {
    if (++this.nesting > LIMITS.syntaxNesting)
      fail(this.span, 'limit-exceeded', "the nesting of brackets and 'else if'", LIMITS.syntaxNesting)
  }

  unexpected(expected: string, hint?: string): never {
    const { text, span, token } = this
    if (token === Token.Reserved) fail(span, 'reserved-word', text, RESERVED_HINTS.get(text))
    if (token === Token.Invalid) {
      const isInclude = INCLUDE.test(this.source.slice(span.start, span.start + 20))
      fail(span, 'invalid-character', describeCharacter(text), isInclude ? INCLUDE_HINT : CHARACTER_HINTS[text])
    }
    return fail(span, 'unexpected-token', expected, token === Token.End ? 'the end of the file' : `'${text}'`, hint)
  }

  /** A hint, if the word before this token was a type, as in `float x`. */
  declaredAsInC(type: string, keyword: 'var' | 'let' | 'const'): string | undefined {
    return this.token === Token.Identifier
      ? declarationHint(type, this.text, this.peek() === Token.ParenOpen ? 'fn' : keyword)
      : undefined
  }

  /** Where the parser stands, for `seek` and `recover`. */
  mark(): number {
    return this.index
  }

  seek(mark: number): void {
    this.index = mark
    this.token = this.data[mark]
  }

  private skipLine(): void {
    do this.advance()
    while (!this.sees(Token.End) && !this.source.slice(this.previousEnd, this.start).includes('\n'))
  }

  /** Records a syntax error, and skips the statement or declaration that began at `mark`. */
  recover(thrown: unknown, mark: number): void {
    const found = asProblem(thrown)
    if (found.code === 'limit-exceeded' || this.token === Token.End || this.problems.length >= LIMITS.errors)
      throw found
    this.problems.push(found)
    if (this.text === '#') return this.skipLine()
    const failedAt = this.index
    this.seek(mark)
    const inHeader = this.sees(Token.For)
    for (let braces = 0; !this.sees(Token.End); ) {
      const { token, index } = this
      if (token === Token.BraceClose && braces === 0 && index > mark) return
      this.advance()
      if (token === Token.BraceOpen) braces++
      else if (token === Token.BraceClose) braces--
      const ends = token === Token.BraceClose ? !this.sees(Token.Else) : token === Token.Semicolon && !inHeader
      if (ends && braces <= 0 && index >= failedAt) return
    }
  }
}

function describeCharacter(text: string): string {
  const code = (text.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0')
  return /[!-~]/.test(text) ? `'${text}'` : `U+${code}`
}
