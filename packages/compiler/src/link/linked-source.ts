import type { Diagnostic } from '../diagnostics/diagnostic.js'
import { SourceFile } from '../diagnostics/source-file.js'
import { required } from '../invariant.js'
import { JoinedFile } from './joined-file.js'

/** Where a stretch of a linked text comes from. It runs to the start of the next. */
export interface LinkedSpan {
  /** An offset into the linked text. */
  start: number
  /** An index into `files`. */
  file: number
  /** Offsets into that file. Where the linker wrote a name in place of another, they span the one that the user wrote. */
  sourceStart: number
  sourceEnd: number
}

/** A shader joined with all that it includes and imports. It is plain data, so it can be stored or sent to a worker. */
export interface LinkedSource {
  text: string
  /** Every shader file that was read, the shader's own first. */
  files: string[]
  /** The text of each, without a byte-order mark. */
  contents: string[]
  /** Set this to name the files otherwise in SPIR-V's debug information, as when `files` holds a machine's own paths. */
  labels?: string[]
  spans: LinkedSpan[]
  /** The conditions that those files test. */
  conditions: string[]
  /** What linking warned of, if anything. Checking passes them on. */
  warnings?: Diagnostic[]
  /** The overrides in `text` that are not pipeline-visible, if any. Reflection leaves them out, and no option sets them. */
  hiddenOverrides?: string[]
}

export function toLinkedSource(joined: SourceFile, files: readonly SourceFile[], conditions: string[]): LinkedSource {
  const indices = new Map(files.map((file, index) => [file, index]))
  const spans =
    joined instanceof JoinedFile
      ? joined.origins.map(({ file, start, end }, i) => ({
          start: joined.offsets[i],
          file: required(indices.get(file)),
          sourceStart: start,
          sourceEnd: end,
        }))
      : [{ start: 0, file: 0, sourceStart: 0, sourceEnd: joined.text.length }]
  return {
    text: joined.text,
    files: files.map(({ filename }) => filename),
    contents: files.map(({ text }) => text),
    spans,
    conditions,
  }
}

export function fromLinkedSource({ text, files, contents, labels, spans }: LinkedSource): SourceFile {
  if (!spans || (files.length === 1 && contents[0] === text)) return new SourceFile(files[0], text, labels?.[0])
  const originals = files.map((filename, index) => new SourceFile(filename, contents[index], labels?.[index]))
  return new JoinedFile(
    originals[0],
    text,
    spans.map(({ start }) => start),
    spans.map(({ file, sourceStart, sourceEnd }) => ({ file: originals[file], start: sourceStart, end: sourceEnd })),
  )
}
