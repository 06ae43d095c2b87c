import { encode, type SourceMapSegment } from '@jridgewell/sourcemap-codec'
import MagicString from 'magic-string'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { fromLinkedSource, type LinkedSource } from '../../link/linked-source.js'

export interface SourceMap {
  version: 3
  sources: string[]
  sourcesContent: string[]
  names: string[]
  mappings: string
}

/** Collects pairs of offsets while printing; lines and columns are worked out at the end. */
export class Mappings {
  /** Triples of an offset in the output, one in the source, and the index of a name or -1. */
  private readonly marks: number[] = []
  private readonly names = new Map<string, number>()

  /** Of the nodes that start at one place, the innermost wins, as it may have a name. */
  add(generated: number, source: number, name?: string): void {
    const { marks, names } = this
    if (name !== undefined && !names.has(name)) names.set(name, names.size)
    const at = marks.length > 0 && marks[marks.length - 3] === generated ? marks.length - 3 : marks.length
    marks[at] = generated
    marks[at + 1] = source
    marks[at + 2] = name === undefined ? -1 : (names.get(name) as number)
  }

  /** `shift` is the length of what was put ahead of the marked text. */
  toMap(code: string, shift: number, file: SourceFile): SourceMap {
    const { marks } = this
    const sources = new Map(file.originals().map((original, index) => [original, index]))
    const lines: SourceMapSegment[][] = [[]]
    const starts = lineStarts(code)
    for (let i = 0; i < marks.length; i += 3) {
      const generated = marks[i] + shift
      while (lines.length < starts.length && starts[lines.length] <= generated) lines.push([])
      const lineStart = starts[lines.length - 1]
      const origin = file.origin(marks[i + 1])
      const source = sources.get(origin.file) as number
      const { line, column } = origin.file.position(origin.start)
      const name = marks[i + 2]
      lines[lines.length - 1].push(
        name < 0 ? [generated - lineStart, source, line, column] : [generated - lineStart, source, line, column, name],
      )
    }
    return {
      version: 3,
      sources: Array.from(sources.keys(), ({ filename }) => filename),
      sourcesContent: Array.from(sources.keys(), ({ text }) => text),
      names: [...this.names.keys()],
      mappings: encode(lines),
    }
  }
}

/** The map of a text that was edited in place, word by word. */
export function editedMap(edited: MagicString, file: SourceFile): SourceMap {
  const code = edited.toString()
  const generatedStarts = lineStarts(code)
  const sourceStarts = lineStarts(file.text)
  const mappings = new Mappings()
  for (const [generatedLine, segments] of edited.generateDecodedMap({ hires: 'boundary' }).mappings.entries())
    for (const [generatedColumn, , line = 0, column = 0] of segments)
      mappings.add(generatedStarts[generatedLine] + generatedColumn, sourceStarts[line] + column)
  return mappings.toMap(code, 0, file)
}

/** The map from a linked text to its files. The text need not be valid WGSL. */
export function sourceMapOf(source: LinkedSource): SourceMap {
  return editedMap(new MagicString(source.text), fromLinkedSource(source))
}

/** As JavaScript and magic-string count lines. */
function lineStarts(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\r\n?|[\n\u2028\u2029]/g), (end) => end.index + end[0].length)]
}
