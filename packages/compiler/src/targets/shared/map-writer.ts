import { lastNotAbove, type SourceFile } from '../../diagnostics/source-file.js'

// Every host has it, but no ECMAScript library declares it.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string }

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

const DIGITS = /*#__PURE__*/ Uint8Array.from(
  'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/',
  (digit) => digit.charCodeAt(0),
)
const COMMA = 44
const SEMICOLON = 59
const ZERO = 65
/** Five numbers of seven digits, and a comma. */
const LONGEST_SEGMENT = 36
const FULL = 16_384

/** One buffer serves all maps, since each is written in one go. */
const bytes = /*#__PURE__*/ new Uint8Array(FULL + LONGEST_SEGMENT)
let decoder: InstanceType<typeof TextDecoder> | undefined

/** Encodes segments as they come. A codec library wants an array for each, which took most of the time of a map. */
export class MapWriter {
  private readonly originals: readonly SourceFile[]
  private readonly sources: ReadonlyMap<SourceFile, { index: number; starts: readonly number[] }>
  private readonly outputStarts: readonly number[]
  private mappings = ''
  private length = 0
  /** Where the last segment stood, for the next to count from. */
  private outputLine = 0
  private outputAt = 0
  private source: SourceFile
  private sourceIndex = 0
  private sourceStarts: readonly number[]
  private line = 0
  private column = 0
  private name = 0
  private isLineEmpty = true

  constructor(
    output: string,
    private readonly file: SourceFile,
  ) {
    this.originals = file.originals()
    this.sources = new Map(
      this.originals.map((original, index) => [original, { index, starts: lineStarts(original.text, SOURCE_BREAK) }]),
    )
    this.outputStarts = lineStarts(output, OUTPUT_BREAK)
    this.source = this.originals[0]
    this.sourceStarts = this.sources.get(this.source)?.starts as readonly number[]
  }

  /** Maps an offset in the output, which must not fall, to one in the file. */
  add(outputAt: number, fileAt: number, name: number): void {
    if (outputAt >= this.outputStarts[this.outputLine + 1] || this.length >= FULL) this.advanceTo(outputAt)
    let at = this.length
    if (!this.isLineEmpty) bytes[at++] = COMMA
    at = writeNumber(at, outputAt - this.outputAt)

    const { file: source, start } = this.file.origin(fileAt)
    at = writeNumber(at, source === this.source ? 0 : this.enter(source))
    const starts = this.sourceStarts
    const line = lineOf(starts, start, this.line)
    const column = start - starts[line]
    at = writeNumber(at, line - this.line)
    at = writeNumber(at, column - this.column)
    if (name !== NO_NAME) {
      at = writeNumber(at, name - this.name)
      this.name = name
    }
    this.length = at
    this.outputAt = outputAt
    this.line = line
    this.column = column
    this.isLineEmpty = false
  }

  /** Maps the place that lies `step` past the last one, on the same line in both texts. It is thrice as fast as `add`. */
  follow(step: number): void {
    if (this.length >= FULL) this.flush()
    let at = this.length
    bytes[at] = COMMA
    at = writeNumber(at + 1, step)
    bytes[at] = bytes[at + 1] = ZERO
    this.length = writeNumber(at + 2, step)
    this.outputAt += step
    this.column += step
  }

  finish(names: string[]): SourceMap {
    this.flush()
    const { originals, mappings } = this
    const sources = originals.map(({ filename }) => filename)
    return { version: 3, sources, sourcesContent: originals.map(({ text }) => text), names, mappings }
  }

  /** Ends the lines before this offset, and makes room for a segment. */
  private advanceTo(outputAt: number): void {
    for (;;) {
      if (this.length >= FULL) this.flush()
      if (outputAt < this.outputStarts[this.outputLine + 1]) return
      bytes[this.length++] = SEMICOLON
      this.outputAt = this.outputStarts[++this.outputLine]
      this.isLineEmpty = true
    }
  }

  /** Gives the step from the last source's index to this one's. */
  private enter(source: SourceFile): number {
    const { index, starts } = this.sources.get(source) as { index: number; starts: readonly number[] }
    const step = index - this.sourceIndex
    this.source = source
    this.sourceIndex = index
    this.sourceStarts = starts
    return step
  }

  private flush(): void {
    decoder ??= new TextDecoder()
    this.mappings += decoder.decode(bytes.subarray(0, this.length))
    this.length = 0
  }
}

/** A base-64 variable-length quantity. Gives where it ends. */
function writeNumber(start: number, value: number): number {
  let at = start
  let rest = value < 0 ? (-value << 1) | 1 : value << 1
  for (; rest > 31; rest >>>= 5) bytes[at++] = DIGITS[32 | (rest & 31)]
  bytes[at] = DIGITS[rest]
  return at + 1
}

/** Most segments are on the line of the last, or on the next, which saves a search. */
function lineOf(starts: readonly number[], offset: number, last: number): number {
  if (last + 2 < starts.length && offset >= starts[last] && offset < starts[last + 2])
    return offset < starts[last + 1] ? last : last + 1
  return lastNotAbove(starts, offset)
}

/** Past every text, and still a small integer to V8. */
const BEYOND = 2 ** 30 - 1

/** A last entry closes the last line. */
function lineStarts(text: string, lineBreak: RegExp): number[] {
  const starts = [0]
  if (text.includes('\r') || text.includes('\u2028') || text.includes('\u2029'))
    while (lineBreak.test(text)) starts.push(lineBreak.lastIndex)
  // Several times as fast, and enough for most texts.
  else for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1)
  starts.push(BEYOND)
  return starts
}
