import { encode, type SourceMapSegment } from '@jridgewell/sourcemap-codec'
import { lastNotAbove, type SourceFile } from '../../diagnostics/source-file.js'
import { required } from '../../invariant.js'
import { memoized } from '../../memoized.js'

export interface SourceMap {
  version: 3
  sources: string[]
  sourcesContent: string[]
  names: string[]
  mappings: string
}

export const NO_NAME = -1

/** As JavaScript counts the lines of an output, and as editors count those of a source. */
const OUTPUT_BREAK = /\r\n?|[\n\u2028\u2029]/g
const SOURCE_BREAK = /\r\n?|\n/g

interface Source {
  readonly file: SourceFile
  readonly index: number
  readonly starts: readonly number[]
}

/** Turns pairs of offsets into the lines and columns of a map, in one pass. */
/** One file may have many outputs, such as a piece for each of its functions. */
const sourceLineStarts: (file: SourceFile) => readonly number[] = memoized(({ text }) => lineStarts(text, SOURCE_BREAK))

export class MapWriter {
  private readonly originals: readonly SourceFile[]
  private readonly sources = new Map<SourceFile, Source>()
  private readonly outputStarts: readonly number[]
  private segments: SourceMapSegment[] = []
  private readonly lines = [this.segments]
  /** Where the last segment stood. */
  private outputColumn = 0
  private source: Source
  private line = 0
  private column = 0

  constructor(
    output: string,
    private readonly file: SourceFile,
  ) {
    this.originals = file.originals()
    for (const original of this.originals) {
      const starts = sourceLineStarts(original)
      this.sources.set(original, { file: original, index: this.sources.size, starts })
    }
    this.source = required(this.sources.get(this.originals[0]))
    this.outputStarts =
      output === this.source.file.text && !hasRareBreak(output) ? this.source.starts : lineStarts(output, OUTPUT_BREAK)
  }

  /** Maps an offset in the output, which must not fall, to one in the file. */
  add(outputAt: number, fileAt: number, name: number): void {
    const { lines, outputStarts } = this
    while (outputAt >= outputStarts[lines.length]) lines.push((this.segments = []))
    const { file, start } = this.file.origin(fileAt)
    if (file !== this.source.file) this.source = required(this.sources.get(file))
    const { index, starts } = this.source
    const at = (this.outputColumn = outputAt - outputStarts[lines.length - 1])
    const line = (this.line = lineOf(starts, start, this.line))
    const column = (this.column = start - starts[line])
    this.segments.push(name === NO_NAME ? [at, index, line, column] : [at, index, line, column, name])
  }

  /** Says that the output from this offset on comes from no place in the source. */
  addGap(outputAt: number): void {
    const { lines, outputStarts } = this
    while (outputAt >= outputStarts[lines.length]) lines.push((this.segments = []))
    this.segments.push([outputAt - outputStarts[lines.length - 1]])
  }

  /** Where the output's line after that of the last segment starts. */
  get nextLine(): number {
    return this.outputStarts[this.lines.length]
  }

  /** Maps the place that lies `step` past the last one added, on the same line in both texts, with no search. */
  follow(step: number): void {
    this.segments.push([this.outputColumn + step, this.source.index, this.line, this.column + step])
  }

  finish(names: string[]): SourceMap {
    const { originals, lines } = this
    const sources = originals.map(({ filename }) => filename)
    return { version: 3, sources, sourcesContent: originals.map(({ text }) => text), names, mappings: encode(lines) }
  }
}

/** Most segments are on the line of the last, or on the next, which saves a search. */
function lineOf(starts: readonly number[], offset: number, last: number): number {
  if (last + 2 < starts.length && offset >= starts[last] && offset < starts[last + 2])
    return offset < starts[last + 1] ? last : last + 1
  return lastNotAbove(starts, offset)
}

const hasRareBreak = (text: string): boolean =>
  text.includes('\r') || text.includes('\u2028') || text.includes('\u2029')

/** A last entry closes the last line. */
function lineStarts(text: string, lineBreak: RegExp): number[] {
  const starts = [0]
  if (hasRareBreak(text)) while (lineBreak.test(text)) starts.push(lineBreak.lastIndex)
  // Several times as fast, and enough for most texts.
  else for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1)
  starts.push(Number.POSITIVE_INFINITY)
  return starts
}
