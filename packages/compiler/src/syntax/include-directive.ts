import type { Include } from './ast.js'
import { commentEnd } from './comments.js'

export const MAY_INCLUDE = /#include/i

const KEYWORD = /#include(?=[\s\x85\u200e\u200f"']|\/[/*])/iy
const BLANKS = /[\s\x85\u200e\u200f]*/y
/** Only a quoted path may hold spaces. A bare one ends where a comment starts. `<name>` is another tool's. */
const PATH = /(?:"([^"\r\n]+)"|'([^'\r\n]+)'|["']?((?:[^\s<>;"'/]|\/(?![/*]))+)["']?);?/y

/** The `#include` that starts here, if one does. It is one token, since a path is not made of WGSL's. */
export function includeAt(source: string, start: number): Include | undefined {
  KEYWORD.lastIndex = start
  if (!KEYWORD.test(source)) return undefined
  PATH.lastIndex = pastSpace(source, KEYWORD.lastIndex)
  const match = PATH.exec(source)
  return match ? { start, end: PATH.lastIndex, path: match[1] ?? match[2] ?? match[3] } : undefined
}

function pastSpace(source: string, from: number): number {
  for (let at = from; ; ) {
    BLANKS.lastIndex = at
    BLANKS.test(source)
    at = BLANKS.lastIndex
    if (!source.startsWith('//', at) && !source.startsWith('/*', at)) return at
    at = commentEnd(source, at) ?? source.length
  }
}
