import { encode, type SourceMapSegment } from '@jridgewell/sourcemap-codec'
import type MagicString from 'magic-string'
import type { SourceFile } from '../../diagnostics/source-file.js'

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
    let lineStart = 0
    let lineEnd = code.indexOf('\n')
    for (let i = 0; i < marks.length; i += 3) {
      const generated = marks[i] + shift
      while (lineEnd >= 0 && lineEnd < generated) {
        lines.push([])
        lineStart = lineEnd + 1
        lineEnd = code.indexOf('\n', lineStart)
      }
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

/** As magic-string counts lines. */
const lineStarts = (text: string): number[] => [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]
