// Every host has it, but no ECMAScript library declares it.
declare const TextEncoder: new () => {
  encode(text: string): Uint8Array
  encodeInto(text: string, into: Uint8Array): { readonly read: number; readonly written: number }
}

const encoder = new TextEncoder()

/** Leaves room for the other operands of an instruction. */
const LONGEST_PIECE = 4 * 65_000

function wordsOf(bytes: Uint8Array): number[] {
  const words = new Array<number>((bytes.length >> 2) + 1).fill(0)
  for (let i = 0; i < bytes.length; i++) words[i >> 2] |= bytes[i] << (8 * (i & 3))
  return words
}

/** A literal string: UTF-8, ended by a zero byte and padded to whole words. */
export const stringWords = (text: string): number[] => wordsOf(encoder.encode(text))

/** Long text as literal strings that each fit an instruction, cut between characters. */
export function stringPieces(text: string): number[][] {
  const bytes = new Uint8Array(Math.min(3 * text.length, LONGEST_PIECE))
  const pieces: number[][] = []
  let rest = text
  do {
    const { read, written } = encoder.encodeInto(rest, bytes)
    pieces.push(wordsOf(bytes.subarray(0, written)))
    rest = rest.slice(read)
  } while (rest !== '')
  return pieces
}
