// The shader's own file as the user wrote it, which is where a finding stands and a fix edits.
import type { Span } from '../diagnostics/problem.js'
import { lastNotAbove, type SourceFile } from '../diagnostics/source-file.js'
import { type Edit, removal } from '../link/joined-file.js'
import { Comments } from '../reflection/comments.js'
import type { Named } from '../syntax/ast.js'
import { type Tokens, tokenize } from '../syntax/lexer.js'
import { TokenReader } from '../syntax/token-reader.js'
import { Field, Token } from '../syntax/tokens.js'

// biome-ignore format: a list
const BEFORE_WHOLE_NODE: ReadonlySet<Token> = new Set([
  Token.End, Token.Semicolon, Token.BraceOpen, Token.BraceClose, Token.Include,
])

const EMPTY_LINE = /[ \t]*\r?\n/y
const MORE_CODE = /[ \t]*(?:\r?\n[ \t]*)?[^\s/}]/y
const DOC_COMMENT = /^\/(?:\/\/|\*\*)/

export class OwnFile {
  readonly file: SourceFile
  readonly tokens: Tokens
  private readonly starts: number[] = []
  private readonly comments: Comments

  constructor(private readonly linked: SourceFile) {
    ;[this.file] = linked.originals()
    this.tokens = tokenize(this.file.text)
    this.comments = new Comments(this.file.text, this.tokens.comments)
    for (const reader = new TokenReader(this.tokens); !reader.sees(Token.End); reader.advance())
      this.starts.push(reader.start)
  }

  /** Where a word of the linked text stands, if the user wrote it so in this file. */
  word(at: number, text: string): Span | undefined {
    const { file, start, end } = this.linked.origin(at, at + text.length)
    return file === this.file && file.text.slice(start, end) === text ? { start, end } : undefined
  }

  nameOf({ at, name }: Named): Span | undefined {
    return this.word(at, name.text)
  }

  /** Where a node stands, if it is all in this file and no `#` line cuts through it. */
  spanOf({ start, end }: Span): Span | undefined {
    const [first, last] = [this.linked.origin(start, start + 1), this.linked.origin(end - 1, end)]
    if (first.file !== this.file || last.file !== this.file) return undefined
    const span = { start: first.start, end: last.end }
    return /^[ \t]*#/m.test(this.textOf(span)) ? undefined : span
  }

  textOf({ start, end }: Span): string {
    return this.file.text.slice(start, end)
  }

  readerAt(offset: number): TokenReader {
    const reader = new TokenReader(this.tokens)
    reader.seek(lastNotAbove(this.starts, offset) * Field.Count)
    return reader
  }

  /** The `public` or `private` of the module-scope declaration with this name. */
  visibilityOf(name: Span): Span | undefined {
    const reader = this.readerAt(name.start)
    while (reader.mark > 0 && reader.token < Token.Alias) reader.seek(reader.mark - Field.Count)
    reader.seek(Math.max(0, reader.mark - Field.Count))
    return reader.text === 'public' || reader.text === 'private' ? reader.span : undefined
  }

  /** Takes out a statement or a declaration with its comments, unless that would leave an `@if` to guard the next. */
  removal(node: Span): Edit | undefined {
    const { text } = this.file
    if (!BEFORE_WHOLE_NODE.has(this.readerAt(node.start).previous)) return undefined
    const { start, end } = this.comments.around(node)
    // The comment that starts a file is likely about all of it, and so is a plain one that starts a longer paragraph.
    MORE_CODE.lastIndex = end
    const isHeading = start === 0 || (MORE_CODE.test(text) && !DOC_COMMENT.test(this.textOf({ start, end })))
    const edit = removal(text, { start: isHeading ? node.start : start, end })
    const endsParagraph =
      edit.start === 0 || /\n[ \t]*\r?\n$/.test(text.slice(Math.max(0, edit.start - 80), edit.start))
    EMPTY_LINE.lastIndex = edit.end
    return endsParagraph && EMPTY_LINE.test(text) ? { ...edit, end: EMPTY_LINE.lastIndex } : edit
  }
}
