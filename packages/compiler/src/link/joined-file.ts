import { LIMITS } from '../diagnostics/limits.js'
import { fail, type Span } from '../diagnostics/problem.js'
import { lastNotAbove, type Origin, SourceFile } from '../diagnostics/source-file.js'

/** A text made from stretches of other files, which knows where each was written. */
export class JoinedFile extends SourceFile {
  /** Stretch `i` runs from `offsets[i]` to the next offset. One that the linker wrote may differ in length from its origin. */
  constructor(
    private readonly root: SourceFile,
    text: string,
    readonly offsets: readonly number[],
    readonly origins: readonly Origin[],
  ) {
    super(root.filename, text)
  }

  override originals(): readonly SourceFile[] {
    return [...new Set([this.root, ...this.origins.map(({ file }) => file)])]
  }

  override origin(start: number, end = start): Origin {
    if (this.origins.length === 0) return { file: this.root, start: 0, end: 0 }
    const first = lastNotAbove(this.offsets, start)
    const last = end > start ? lastNotAbove(this.offsets, end - 1) : first
    const { file } = this.origins[first]
    const from = this.trace(first, start)
    const to = this.trace(last, end)
    // A span that runs on into another file is cut where it leaves its own.
    return { file, start: from, end: this.origins[last].file === file && to >= from ? to : this.origins[first].end }
  }

  private trace(stretch: number, offset: number): number {
    const { start, end } = this.origins[stretch]
    const isAtEnd = offset >= (this.offsets[stretch + 1] ?? this.text.length)
    return isAtEnd ? end : Math.min(start + offset - this.offsets[stretch], end)
  }
}

/** Puts `text` in the place of a span. */
export interface Edit extends Span {
  readonly text: string
}

/** Builds a `JoinedFile`. Copies from one that is itself joined keep their first origins. */
export class Joiner {
  private text = ''
  private readonly offsets: number[] = []
  private readonly origins: Origin[] = []

  constructor(private readonly root: SourceFile) {}

  copy(file: SourceFile, start: number, end: number): void {
    if (!(file instanceof JoinedFile)) return this.write(file.text.slice(start, end), file, { start, end })
    for (let at = start, stretch = lastNotAbove(file.offsets, start); at < end; stretch++) {
      const next = Math.min(end, file.offsets[stretch + 1] ?? end)
      this.write(file.text.slice(at, next), file, { start: at, end: next })
      at = next
    }
  }

  /** The edits are in order, and do not overlap. */
  copyEdited(
    file: SourceFile,
    edits: readonly Edit[],
    { start, end }: Span = { start: 0, end: file.text.length },
  ): void {
    let at = start
    for (const edit of edits) {
      this.copy(file, at, edit.start)
      this.write(edit.text, file, edit)
      at = edit.end
    }
    this.copy(file, at, end)
  }

  /** Adds text that stands for a span of a file. */
  write(text: string, file: SourceFile, { start, end }: Span): void {
    if (text === '') return
    if (this.text.length + text.length > LIMITS.sourceLength)
      fail(0, 'limit-exceeded', 'the length of the linked source', LIMITS.sourceLength)
    this.offsets.push(this.text.length)
    this.origins.push(file.origin(start, end))
    this.text += text
  }

  /** Ends a line, so that no comment or word runs on into what follows. */
  breakLine(file: SourceFile, at: number): void {
    this.write('\n', file, { start: at, end: at })
  }

  finish(): JoinedFile {
    return new JoinedFile(this.root.originals()[0], this.text, this.offsets, this.origins)
  }
}

/** The edits are in order, and do not overlap. With none, it gives the file itself. */
export function edited(file: SourceFile, edits: readonly Edit[]): SourceFile {
  if (edits.length === 0) return file
  const joiner = new Joiner(file)
  joiner.copyEdited(file, edits)
  return joiner.finish()
}

export const byStart = (a: Span, b: Span): number => a.start - b.start

const isBlank = (character: string): boolean => character === ' ' || character === '\t'
const REST_OF_BLANK_LINE = /[ \t]*\r?\n/y

/** Takes out a span, and its lines too if it has them to itself. The words on either side stay apart. */
export function removal(text: string, { start, end }: Span): Edit {
  let lineStart = start
  while (isBlank(text[lineStart - 1])) lineStart--
  REST_OF_BLANK_LINE.lastIndex = end
  if ((lineStart === 0 || text[lineStart - 1] === '\n') && REST_OF_BLANK_LINE.test(text))
    return { start: lineStart, end: REST_OF_BLANK_LINE.lastIndex, text: '' }
  if (start > 0 && /\S/.test(text[start - 1])) return { start, end, text: ' ' }
  return { start, end: isBlank(text[end]) ? end + 1 : end, text: '' }
}
