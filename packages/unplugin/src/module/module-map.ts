import { decode, encode, type SourceMapSegment } from '@jridgewell/sourcemap-codec'
import type { SourceMap } from '@polyshade/compiler'
import { columnsInLiteral } from './string-literal.js'

/**
 * The map from a module to its WGSL. Each line of an output is a string on a line of its own, so the output's
 * mappings need only move. That is several times as fast as composing two maps, and every edit pays for it.
 */
export class ModuleMap {
  private readonly lines: SourceMapSegment[][] = []
  private readonly sources = new Map<string, number>()
  private readonly sourcesContent: SourceMap['sourcesContent'] = []
  private readonly names: string[] = []

  /** Places an output, whose first string follows `indent` characters on line `firstLine` of the module. */
  add(map: SourceMap, texts: readonly string[], firstLine: number, indent: number): void {
    const sources = map.sources.map((source, i) => this.indexOf(source, map.sourcesContent[i]))
    const decoded = decode(map.mappings)
    while (this.lines.length < firstLine) this.lines.push([])
    for (const [line, text] of texts.entries()) {
      const segments = decoded[line] ?? []
      if (line === 0 && segments.length === 0) segments.push([0, 0, 0, 0])
      const start = line === 0 ? indent : 0
      const columnOf = columnsInLiteral(text)
      for (let i = 0; i < segments.length; i++) {
        const segment = segments[i]
        // Bundlers look up the quote that opens a string, so each line's first mapping is stretched back to it.
        segment[0] = i === 0 ? 0 : start + columnOf(segment[0])
        if (segment.length !== 1) segment[1] = sources[segment[1]]
        if (segment.length === 5) segment[4] += this.names.length
      }
      this.lines.push(segments)
    }
    for (const name of map.names) this.names.push(name)
  }

  finish(): SourceMap {
    const { lines, sources, sourcesContent, names } = this
    return { version: 3, sources: [...sources.keys()], sourcesContent, names, mappings: encode(lines) }
  }

  private indexOf(source: string, content: string): number {
    const index = this.sources.get(source) ?? this.sourcesContent.push(content) - 1
    this.sources.set(source, index)
    return index
  }
}
