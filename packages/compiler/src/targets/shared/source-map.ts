import type { SourceFile } from '../../diagnostics/source-file.js'
import { MapWriter, NO_NAME, type SourceMap } from './map-writer.js'

export type { SourceMap }

/** Collects pairs of offsets while printing; lines and columns are worked out at the end. */
export class Mappings {
  /** Triples of an offset in the output, one in the source, and the index of a name. */
  private readonly marks: number[] = []
  private readonly names = new Map<string, number>()
  private lastGenerated = -1

  /** Of the nodes that start at one place, the innermost wins, as it may have a name. */
  add(generated: number, source: number, name?: string): void {
    const { marks } = this
    const index = name === undefined ? NO_NAME : this.indexOf(name)
    if (generated === this.lastGenerated) {
      marks[marks.length - 2] = source
      marks[marks.length - 1] = index
    } else marks.push(generated, source, index)
    this.lastGenerated = generated
  }

  /** `shift` is the length of what was put ahead of the marked text. */
  toMap(code: string, shift: number, file: SourceFile): SourceMap {
    const { marks } = this
    const writer = new MapWriter(code, file)
    for (let i = 0; i < marks.length; i += 3) writer.add(marks[i] + shift, marks[i + 1], marks[i + 2])
    return writer.finish([...this.names.keys()])
  }

  private indexOf(name: string): number {
    const { names } = this
    const known = names.get(name)
    return known ?? names.set(name, names.size).size - 1
  }
}
