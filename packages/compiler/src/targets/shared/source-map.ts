import { encode, type SourceMapSegment } from '@jridgewell/sourcemap-codec'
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
      const { line, column } = file.position(marks[i + 1])
      const name = marks[i + 2]
      lines[lines.length - 1].push(
        name < 0 ? [generated - lineStart, 0, line, column] : [generated - lineStart, 0, line, column, name],
      )
    }
    return {
      version: 3,
      sources: [file.filename],
      sourcesContent: [file.text],
      names: [...this.names.keys()],
      mappings: encode(lines),
    }
  }
}
