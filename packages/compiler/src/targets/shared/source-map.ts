import { lastNotAbove, type SourceFile } from '../../diagnostics/source-file.js'
import { type Edit, JoinedFile } from '../../link/joined-file.js'
import { fromLinkedSource, type LinkedSource } from '../../link/linked-source.js'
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

/** The map of `code`, which is the file's text after these edits. They are in order, and do not overlap. */
export function editedMap(code: string, edits: readonly Edit[], file: SourceFile): SourceMap {
  const writer = new MapWriter(code, file)
  let from = 0
  let shift = 0
  for (const { start, end, text } of edits) {
    markWords(writer, file, from, start, shift)
    if (text !== '') writer.add(start + shift, start, NO_NAME)
    shift += text.length - (end - start)
    from = end
  }
  markWords(writer, file, from, file.text.length, shift)
  return writer.finish([])
}

/** The map from a linked text to its files. The text need not be valid WGSL. */
export function sourceMapOf(source: LinkedSource): SourceMap {
  return editedMap(source.text, [], fromLinkedSource(source))
}

// biome-ignore format: one row
const enum Kind { Break, Blank, Word, Sign }

function kindOf(code: number): Kind {
  if (code > 127) return code === 0x2028 || code === 0x2029 ? Kind.Break : Kind.Word
  if (code <= 32) return code === 10 || code === 13 ? Kind.Break : Kind.Blank
  const lower = code | 32
  return (lower >= 97 && lower <= 122) || (code >= 48 && code <= 57) || code === 95 ? Kind.Word : Kind.Sign
}

const ASCII_KINDS = /*#__PURE__*/ Uint8Array.from({ length: 128 }, (_, code) => kindOf(code))

/** Maps the start of each line and of each word, in a stretch that has moved by `shift`. */
function markWords(writer: MapWriter, file: SourceFile, start: number, end: number, shift: number): void {
  for (let at = start; at < end; ) {
    if (kindOf(file.text.charCodeAt(at)) === Kind.Break) at++
    else {
      writer.add(at + shift, at, NO_NAME)
      at = followLine(writer, file.text, at, Math.min(end, copiedUntil(file, at)))
    }
  }
}

/** Maps the words after `start`. Gives the end of its line, or the first token from `end` on. */
function followLine(writer: MapWriter, text: string, start: number, end: number): number {
  let marked = start
  let last = kindOf(text.charCodeAt(start))
  for (let at = start + 1; at < text.length; at++) {
    const code = text.charCodeAt(at)
    const kind: Kind = code < 128 ? ASCII_KINDS[code] : kindOf(code)
    if (kind === Kind.Break) return at
    if (kind === Kind.Word ? last !== Kind.Word : kind === Kind.Sign && at >= end) {
      if (at >= end) return at
      writer.follow(at - marked)
      marked = at
    }
    last = kind
  }
  return text.length
}

/** How far from this offset the text runs on just as it does in the file that it came from. */
function copiedUntil(file: SourceFile, offset: number): number {
  if (!(file instanceof JoinedFile)) return file.text.length
  const stretch = lastNotAbove(file.offsets, offset)
  const { start, end } = file.origins[stretch]
  return Math.min(file.offsets[stretch] + end - start, file.offsets[stretch + 1] ?? file.text.length)
}
