import { basename, dirname, isAbsolute, relative } from 'node:path'
import { encode, type SourceMapLine } from '@jridgewell/sourcemap-codec'
import { withSlashes } from '@polyshade/files'
import { type Place, type Section, unmarked, WHOLE_SHADER } from './marks.js'

/** Tells our maps from a user's file, even after a formatter has been over them. */
export const OUR_MAP = /"x_generator":\s*"polyshade"/

export const mapPathOf = (declarations: string): string => `${declarations}.map`

/** In pieces, or tools that search our own bundle would take it for that bundle's map. */
export const mapCommentOf = (declarations: string): string =>
  ['//#', `sourceMappingURL=${encodeURIComponent(basename(mapPathOf(declarations)))}\n`].join(' ')

/** The text of a declaration file without its marks, and the map that they make. */
export function withMap(path: string, shader: string, sections: readonly Section[]): { text: string; map: string } {
  const top: Place = { filename: shader, line: 0, column: 0 }
  const sources: string[] = []
  const lines: string[] = []
  const mappings: SourceMapLine[] = []
  for (const { lines: own, places } of sections)
    for (const line of own) {
      const { text, marks } = unmarked(line)
      const segments: SourceMapLine = []
      for (const { column, key } of marks) {
        const place = key === WHOLE_SHADER ? top : places(key)
        const source = place && withSlashes(relative(dirname(path), place.filename))
        // No relative path leads to another drive.
        if (!source || isAbsolute(source)) continue
        if (!sources.includes(source)) sources.push(source)
        // TypeScript takes the next mapping for a word that has none. This one leads nowhere, and so keeps it here.
        if (column > 0) segments.push([column - 1])
        segments.push([column, sources.indexOf(source), place.line, place.column])
      }
      lines.push(text)
      mappings.push(segments)
    }
  // TypeScript refuses a map that holds the text of its sources.
  const map = {
    version: 3,
    x_generator: 'polyshade',
    file: basename(path),
    sources,
    names: [],
    mappings: encode(mappings),
  }
  return { text: `${lines.join('\n')}\n`, map: `${JSON.stringify(map)}\n` }
}
