import { Char } from '../source-bytes.js'

// oxlint-disable-next-line no-control-regex
const REST_OF_LINE = /[^\0\n-\r\x85\u2028\u2029]*/y

/** Where the comment that starts here ends. A block comment may never end. */
export function commentEnd(source: string, start: number): number | undefined {
  if (source.charCodeAt(start + 1) === Char.Star) return blockCommentEnd(source, start)
  REST_OF_LINE.lastIndex = start
  REST_OF_LINE.test(source)
  return REST_OF_LINE.lastIndex
}

function blockCommentEnd(source: string, start: number): number | undefined {
  let depth = 0
  for (let at = start; at < source.length - 1; at++) {
    const code = source.charCodeAt(at)
    if (code === Char.Slash && source.charCodeAt(at + 1) === Char.Star) {
      depth++
      at++
    } else if (code === Char.Star && source.charCodeAt(at + 1) === Char.Slash) {
      at++
      if (--depth === 0) return at + 1
    }
  }
  return undefined
}
