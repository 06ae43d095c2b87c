import { fail } from '../diagnostics/problem.js'
import { Char } from '../source-bytes.js'

// Comments are long enough for a native scan to beat a loop over their characters.
// oxlint-disable-next-line no-control-regex
const REST_OF_LINE = /[^\0\n-\r\x85\u2028\u2029]*/y

export function lineCommentEnd(source: string, from: number): number {
  REST_OF_LINE.lastIndex = from
  REST_OF_LINE.test(source)
  return REST_OF_LINE.lastIndex
}

export function blockCommentEnd(source: string, start: number): number {
  let depth = 0
  for (let at = start; at < source.length - 1; at++) {
    const code = source.charCodeAt(at)
    if (code === Char.Slash && source.charCodeAt(at + 1) === Char.Star) {
      depth++
      at++
    } else if (code === Char.Star && source.charCodeAt(at + 1) === Char.Slash) {
      at++
      if (--depth === 0) return at + 1
    } else if (code === 0) fail(at, 'invalid-character', 'U+0000')
  }
  return fail({ start, end: start + 2 }, 'unterminated-comment')
}
