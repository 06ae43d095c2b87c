// Maps for outputs that are the source's own text: a segment for the start of each line, word and operator.
import { lastNotAbove, type SourceFile } from '../../diagnostics/source-file.js'
import { type Edit, JoinedFile } from '../../link/joined-file.js'
import { fromLinkedSource, type LinkedSource } from '../../link/linked-source.js'
import { bytesOf, Char } from '../../source-bytes.js'
import { MapWriter, NO_NAME, type SourceMap } from './map-writer.js'

/** The map of `code`, which is the file's text after these edits. They are in order, and do not overlap. */
export function editedMap(code: string, edits: readonly Edit[], file: SourceFile): SourceMap {
  const writer = new MapWriter(code, file)
  const bytes = bytesOf(file.text)
  let from = 0
  let shift = 0
  for (const { start, end, text } of edits) {
    markStretch(writer, file, bytes, from, start, shift)
    if (text !== '') writer.add(start + shift, start, NO_NAME)
    shift += text.length - (end - start)
    from = end
  }
  markStretch(writer, file, bytes, from, file.text.length, shift)
  return writer.finish([])
}

/** The map from a linked text to its files. The text need not be valid WGSL. */
export function sourceMapOf(source: LinkedSource): SourceMap {
  return editedMap(source.text, [], fromLinkedSource(source))
}

const IN_WORD = /*#__PURE__*/ Uint8Array.from({ length: Char.Wide + 1 }, (_, code) =>
  Number(code === Char.Wide || /\w/.test(String.fromCharCode(code))),
)

const WORD = 1
const OPERATORS = '=>+-*/%&|^<!~'
const bitOf = (character: string): number => (OPERATORS.includes(character) ? 2 << OPERATORS.indexOf(character) : 0)

/** A bit for the parts of a word, and one for each character of an operator. */
const KIND = /*#__PURE__*/ Uint16Array.from(IN_WORD, (inWord, code) =>
  inWord ? WORD : bitOf(String.fromCharCode(code)),
)
/** The kinds that continue the token after each character, as in `&&`, `+=` and `->`. */
const CONTINUED_BY = /*#__PURE__*/ KIND.map((kind) =>
  kind > WORD ? kind | bitOf('=') | (kind === bitOf('-') ? bitOf('>') : 0) : kind,
)

/** A longer line is read in several runs. */
const LONGEST_RUN = 1024

/** Maps a stretch of the text that has moved by `shift`. */
function markStretch(
  writer: MapWriter,
  file: SourceFile,
  bytes: Uint8Array,
  start: number,
  end: number,
  shift: number,
): void {
  for (let at = start; at < end; ) {
    if (bytes[at] === Char.LineFeed || bytes[at] === Char.Return) {
      at++
      continue
    }
    writer.add(at + shift, at, NO_NAME)
    const nextLine = Math.min(writer.nextLine - shift, end)
    const limit = Math.max(at + 1, Math.min(nextLine, copiedUntil(file, at), at + LONGEST_RUN))
    markTokens(writer, bytes, at, limit)
    at = nextToken(bytes, limit, nextLine)
  }
}

/** Maps the start of each word or operator after the one at `start`, up to a line comment. */
function markTokens(writer: MapWriter, bytes: Uint8Array, start: number, end: number): void {
  let continuing = KIND[bytes[start]] | WORD
  for (let at = start; at < end; at++) {
    const code = bytes[at]
    if (code === Char.Slash && bytes[at + 1] === Char.Slash) break
    if (KIND[code] & ~continuing) writer.follow(at - start)
    continuing = CONTINUED_BY[code]
  }
}

/** Passes blanks, and the rest of a word. */
function nextToken(bytes: Uint8Array, from: number, end: number): number {
  let at = from
  while (at < end && (bytes[at] <= Char.Space || IN_WORD[bytes[at]] & IN_WORD[bytes[at - 1]])) at++
  return at
}

/** How far from this offset the text runs on just as it does in the file that it came from. */
function copiedUntil(file: SourceFile, offset: number): number {
  if (!(file instanceof JoinedFile)) return file.text.length
  const stretch = lastNotAbove(file.offsets, offset)
  const { start, end } = file.origins[stretch]
  return Math.min(file.offsets[stretch] + end - start, file.offsets[stretch + 1] ?? file.text.length)
}
