import type { Span } from '../diagnostics/problem.js'
import type { Tokens } from './lexer.js'
import { Field, Token } from './tokens.js'

/** A place in a list of tokens. */
export class TokenReader {
  readonly source: string
  token: Token
  /** The index of the current token, which `seek` takes. */
  mark = 0
  protected readonly data: Int32Array

  constructor({ source, data }: Tokens) {
    this.source = source
    this.data = data
    this.token = data[Field.Kind]
  }

  get start(): number {
    return this.data[this.mark + Field.Start]
  }

  get end(): number {
    return this.data[this.mark + Field.End]
  }

  get previousEnd(): number {
    return this.mark === 0 ? 0 : this.data[this.mark - Field.Count + Field.End]
  }

  get span(): Span {
    return { start: this.start, end: this.end }
  }

  get text(): string {
    return this.source.slice(this.start, this.end)
  }

  get previous(): Token {
    return this.tokenAt(this.mark - Field.Count)
  }

  tokenAt(mark: number): Token {
    return this.data[mark] ?? Token.End
  }

  peek(): Token {
    return this.token === Token.End ? Token.End : this.data[this.mark + Field.Count]
  }

  /** Like `token === kind`, but without narrowing `token`, which later calls change. */
  sees(kind: Token): boolean {
    return this.token === kind
  }

  /** For a word that WGSL reserves and WESL gives a meaning. */
  seesWord(word: string): boolean {
    return this.token === Token.Reserved && this.text === word
  }

  advance(): void {
    this.seek(this.mark + Field.Count)
  }

  accept(kind: Token): boolean {
    if (this.token !== kind) return false
    this.advance()
    return true
  }

  seek(mark: number): void {
    this.mark = mark
    this.token = this.data[mark]
  }

  /** The mark of the first token, from this mark on, whose entry in the table is set. That of `Token.End` must be. */
  find(wanted: Uint8Array, from: number): number {
    const { data } = this
    let mark = from
    while (wanted[data[mark]] === 0) mark += Field.Count
    return mark
  }

  /** The column of the token at a mark, if it is the first of its line. */
  indentationAt(mark: number): number | undefined {
    const gap = this.source.slice(this.data[mark - Field.Count + Field.End] ?? 0, this.data[mark + Field.Start])
    const lineBreak = Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r'))
    return lineBreak >= 0 || mark === 0 ? gap.length - lineBreak - 1 : undefined
  }

  get startsLine(): boolean {
    return this.indentationAt(this.mark) !== undefined
  }
}
