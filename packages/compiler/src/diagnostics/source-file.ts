export interface Position {
  /** Both count from 0; columns are UTF-16 code units, as in editors and source maps. */
  readonly line: number
  readonly column: number
}

/** A stretch of a file as the user wrote it. */
export interface Origin {
  readonly file: SourceFile
  readonly start: number
  readonly end: number
}

/** A shader's text and name. Lines are counted only when a diagnostic or a map asks. */
export class SourceFile {
  private lineStarts: number[] | undefined

  constructor(
    readonly filename: string,
    readonly text: string,
    /** What an output calls the file. */
    readonly label = filename,
  ) {}

  /** The files that the user wrote, the shader's own first. */
  originals(): readonly SourceFile[] {
    return [this]
  }

  /** Where the user wrote a stretch of this text. */
  origin(start: number, end = start): Origin {
    return { file: this, start, end }
  }

  position(offset: number): Position {
    const starts = this.starts()
    const line = lastNotAbove(starts, offset)
    return { line, column: offset - starts[line] }
  }

  /** A position past the end of its line, or of the text, means that end. */
  offset({ line, column }: Position): number {
    const start = this.starts()[line]
    return start === undefined ? this.text.length : start + Math.min(column, this.lineText(line).length)
  }

  lineText(line: number): string {
    const starts = this.starts()
    return this.text.slice(starts[line], starts[line + 1]).replace(/[\r\n]+$/, '')
  }

  private starts(): number[] {
    this.lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)]
    return this.lineStarts
  }
}

/** An index into an ascending list. */
export function lastNotAbove(sorted: readonly number[], value: number): number {
  let low = 0
  for (let high = sorted.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1
    if (sorted[middle] <= value) low = middle
    else high = middle - 1
  }
  return low
}
