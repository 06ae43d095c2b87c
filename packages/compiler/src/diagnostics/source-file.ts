export interface Position {
  /** Both count from 0; columns are UTF-16 code units, as in editors and source maps. */
  readonly line: number
  readonly column: number
}

/** A shader's text and name. Lines are counted only when a diagnostic or a map asks. */
export class SourceFile {
  private lineStarts: number[] | undefined

  constructor(
    readonly filename: string,
    readonly text: string,
  ) {}

  position(offset: number): Position {
    const starts = this.starts()
    let low = 0
    for (let high = starts.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1
      if (starts[middle] <= offset) low = middle
      else high = middle - 1
    }
    return { line: low, column: offset - starts[low] }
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
