// A source as bytes, which index the lexer's tables directly.

// biome-ignore format: a row for each family
export const enum Char {
  Tab = 9, LineFeed = 10, Return = 13, Space = 32,
  Hash = 35, Star = 42, Plus = 43, Minus = 45, Dot = 46, Slash = 47, Equal = 61, Greater = 62, Underscore = 95,
  Zero = 48, Nine = 57, A = 97, E = 101, F = 102, H = 104, I = 105, P = 112, U = 117, X = 120, Z = 122,
  LowerCaseBit = 1 << 5,
  /** Stands for any code unit outside ASCII. */
  Wide = 128,
}

export const isDigit = (code: number): boolean => code >= Char.Zero && code <= Char.Nine

/** Every runtime has it, but the language's own library does not declare it. */
declare const TextEncoder: new () => {
  encodeInto(text: string, into: Uint8Array): { read: number; written: number }
}

const encoder = new TextEncoder()

/** A byte for each code unit of the source, and then zeros, so that a reader can look past its end. */
export function bytesOf(source: string): Uint8Array {
  const { length } = source
  const bytes = new Uint8Array(length + 2)
  const { read, written } = encoder.encodeInto(source, bytes)
  if (read !== length || written !== length)
    for (let i = 0; i < length; i++) bytes[i] = Math.min(source.charCodeAt(i), Char.Wide)
  return bytes.fill(0, length)
}
