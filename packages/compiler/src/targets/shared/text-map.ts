// Maps for outputs that are the source's own text: a segment for the start of each line, and of each word.
import { lastNotAbove, type SourceFile } from '../../diagnostics/source-file.js'
import { type Edit, JoinedFile } from '../../link/joined-file.js'
import { fromLinkedSource, type LinkedSource } from '../../link/linked-source.js'
import { bytesOf, Char } from '../../source-bytes.js'
import { MapWriter, NO_NAME, type SourceMap } from './map-writer.js'

/** The map of `code`, which is the file's text after these edits. They are in order, and do not overlap. */
export function editedMap(code: string, edits: readonly Edit[], file: SourceFile): SourceMap {
  const writer = new MapWriter(code, file)
  const { bytes } = bytesOf(file.text)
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

/** A longer line is read in several runs. */
const LONGEST_RUN = 1024
const steps = /*#__PURE__*/ new Int32Array(LONGEST_RUN)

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
    writer.follow(steps, findWords(bytes, at, limit))
    at = nextToken(bytes, limit, nextLine)
  }
}

/** Puts in `steps` how far past `start` each later word starts, up to a line comment. Gives their count. */
function findWords(bytes: Uint8Array, start: number, end: number): number {
  let count = 0
  let last = 1
  for (let at = start; at < end; at++) {
    const code = bytes[at]
    if (code === Char.Slash && bytes[at + 1] === Char.Slash) break
    // No branch at the edges of words, which takes a sixth off the map.
    const inWord = IN_WORD[code]
    steps[count] = at - start
    count += inWord & ~last
    last = inWord
  }
  return count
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
