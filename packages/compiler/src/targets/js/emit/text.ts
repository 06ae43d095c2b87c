// Lines of code are written with no indentation, and with their places in the source inside them. This file makes the
// marks, and turns the lines into the finished text and its map.

import { LIMITS } from '../../../diagnostics/limits.js'
import { fail } from '../../../diagnostics/problem.js'
import { lastNotAbove, type SourceFile } from '../../../diagnostics/source-file.js'
import { MapWriter, NO_NAME, type SourceMap } from '../../shared/map-writer.js'

/** No name holds it, and a string has it escaped. */
const MARK = '\0'
const DEEPEST_INDENT = 40

/** Finds what the IR does not record: where each block of the source ends. */
class Braces {
  private readonly opens = [-1]
  private readonly closes = [-1]

  constructor(text: string) {
    const unclosed: number[] = []
    let comments = 0
    const tokens = /\/\/|\/\*|\*\/|[{}]/g
    const lineEnd = /[\n\v\f\r\x85\u2028\u2029]|$/g
    for (let found = tokens.exec(text); found; found = tokens.exec(text)) {
      const [token] = found
      if (token === '/*') comments++
      else if (comments > 0) {
        if (token === '*/') comments--
        else tokens.lastIndex = found.index + 1
      } else if (token === '//') {
        lineEnd.lastIndex = found.index
        tokens.lastIndex = lineEnd.exec(text)?.index ?? text.length
      } else if (token === '{') unclosed.push(this.opens.push(found.index) - 1)
      else if (token === '}') this.closes[unclosed.pop() ?? 0] = found.index
      else tokens.lastIndex = found.index + 1
    }
  }

  endOfBlockAfter(at: number): number {
    return this.closes[lastNotAbove(this.opens, at - 1) + 1] ?? -1
  }
}

export class Marks {
  private readonly braces: Braces | null

  constructor(
    private readonly file: SourceFile,
    wantsMap = false,
  ) {
    this.braces = wantsMap ? new Braces(file.text) : null
  }

  /** What to put before code that comes from this offset. */
  at(offset: number): string {
    return this.braces && offset >= 0 ? MARK + offset + MARK : ''
  }

  /** The closing brace of the first block that opens at or after the offset. */
  endOfBlockAfter(offset: number): number {
    return offset < 0 ? offset : (this.braces?.endOfBlockAfter(offset) ?? -1)
  }

  /** `head` is finished text, which comes from no place in the source. */
  finish(head: string, lines: readonly string[]): { code: string; map?: SourceMap } {
    let code = head
    let depth = 0
    let wasMapped = false
    /** Pairs of an offset in the output and one in the source, or -1 where unmapped code starts. */
    const pairs: number[] = []
    for (const line of lines) {
      const pieces = line.split(MARK)
      const bare = pieces.length > 1 ? pieces.filter((_, i) => i % 2 === 0).join('') : line
      if (bare[0] === '}') depth--
      if (bare !== '') code += '  '.repeat(Math.min(depth, DEEPEST_INDENT))
      if (wasMapped && pieces.length === 1) pairs.push(code.length, -1)
      wasMapped = pieces.length > 1
      let column = code.length
      for (let i = 1; i < pieces.length; i += 2) {
        column += pieces[i - 1].length
        // Of the marks at one place, the outermost wins, so that a statement's start maps to its own line.
        if (pairs.at(-2) !== column) pairs.push(column, Number(pieces[i]))
      }
      code += `${bare}\n`
      if (bare.endsWith('{')) depth++
      if (code.length > LIMITS.outputLength) fail(0, 'limit-exceeded', 'the length of the output', LIMITS.outputLength)
    }
    return this.braces ? { code, map: this.mapOf(code, pairs) } : { code }
  }

  private mapOf(code: string, pairs: readonly number[]): SourceMap {
    const writer = new MapWriter(code, this.file)
    for (let i = 0; i < pairs.length; i += 2)
      if (pairs[i + 1] < 0) writer.addGap(pairs[i])
      else writer.add(pairs[i], pairs[i + 1], NO_NAME)
    return writer.finish([])
  }
}

export const unmarked = (line: string): string =>
  line
    .split(MARK)
    .filter((_, i) => i % 2 === 0)
    .join('')
