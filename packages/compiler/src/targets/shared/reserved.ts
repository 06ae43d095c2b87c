import type { IsReserved } from './namer.js'

/** A test for a target's reserved names. The word list is split on first use, to keep importing cheap. */
export function reservedNames(words: string, shapes: RegExp): IsReserved {
  let set: ReadonlySet<string> | undefined
  return (name) => (set ??= new Set(words.trim().split(/\s+/))).has(name) || shapes.test(name)
}
