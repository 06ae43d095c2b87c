import { type EachMapping, eachMapping, TraceMap } from '@jridgewell/trace-mapping'
import { disassemble } from '@polyshade/language/spirv'
import type { SourceMap } from 'polyshade/compiler'
import type { Listing, Match, Span } from './report.js'

type Mapping = Omit<EachMapping, 'source'> & { source: Span }

/** An attribute, a number, a name, an operator, or else one character. */
const TOKEN =
  /@\w+|0x[\w.]+|\.?\d[\w.]*(?:(?<=e)[+-]\w+)?|\p{XID_Continue}+|&&|\|\||\+\+|--|(?:<<|>>|[-+*/%&|^<>=!])=?|./isuy

function tokenAt(text: string, from: number): Span {
  TOKEN.lastIndex = from
  return { from, to: from + (TOKEN.exec(text)?.[0].length ?? 0) }
}

const lineStarts = (text: string): number[] => [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]

/** The output as text, and what the source map says of it. */
export function listingOf(source: string, code: string | Uint32Array, map: SourceMap): Listing {
  const sourceLines = lineStarts(source)
  const mappings: Mapping[] = []
  eachMapping(new TraceMap(map), (mapping) => {
    const { originalLine, originalColumn } = mapping
    if (originalLine !== null)
      mappings.push({ ...mapping, source: tokenAt(source, sourceLines[originalLine - 1] + originalColumn) })
  })
  return typeof code === 'string' ? textListing(code, mappings) : binaryListing(code, mappings)
}

function textListing(text: string, mappings: Mapping[]): Listing {
  const lines = lineStarts(text)
  const matches = mappings.map(({ source, generatedLine, generatedColumn }) => ({
    source,
    output: tokenAt(text, lines[generatedLine - 1] + generatedColumn),
  }))
  return { text, matches }
}

/** A binary's columns are byte offsets. A mapping holds for every instruction up to the next, within its function. */
function binaryListing(words: Uint32Array, mappings: Mapping[]): Listing {
  const { text, lines } = disassemble(words)
  const sources = new Map(mappings.map(({ generatedColumn, source }) => [generatedColumn, source]))
  const matches: Match[] = []
  let source: Span | undefined
  for (const { name, offset, from, to } of lines) {
    source = name === 'FunctionEnd' ? undefined : (sources.get(offset) ?? source)
    if (source) matches.push({ source, output: { from, to } })
  }
  return { text, matches }
}
