// What must hold of any formatted text. It reads the text with a lexer of its own, and not with the compiler's.

/** A `>` is always alone, since only a parser can tell whether `>>` closes two template lists. */
const PIECE =
  /\/\/[^\n-\r\x85\u2028\u2029]*|\/\*|#[ \t]*\w+(?:[ \t]+(?:"[^"\n]*";?|[\w./]+;?))?|0[xX][\da-fA-F.]+(?:[pP][-+]?\d+[fh]?|[iu])?|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?[iufh]?|\p{XID_Continue}+|<<=?|->|--|\+\+|&&|\|\||::|[-+*/%&|^<=!]=|[^\s\x85\u200e\u200f]/gu

/** The tokens, comments and directives, in order. */
export function piecesOf(text) {
  const pieces = []
  PIECE.lastIndex = 0
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    let end = PIECE.lastIndex
    for (let depth = Number(match[0] === '/*'); depth > 0 && end < text.length; ) {
      const step = text.startsWith('/*', end) ? 1 : text.startsWith('*/', end) ? -1 : 0
      depth += step
      end += step === 0 ? 1 : 2
    }
    PIECE.lastIndex = end
    pieces.push(text.slice(match.index, end))
  }
  return pieces
}

function difference(expected, actual) {
  const at = [...expected, undefined].findIndex((item, index) => item !== actual[index])
  const around = (list) => JSON.stringify(list.slice(Math.max(0, at - 2), at + 3))
  return at < 0 ? undefined : `${around(expected)} became ${around(actual)}`
}

/** Says what is wrong with formatting a source, if anything. */
export function faultOfFormat(format, source, options?) {
  const once = format(source, options)
  const lost = difference(piecesOf(source), piecesOf(once))
  if (lost) return `the tokens and comments ${lost}`
  const moved = difference(once.split('\n'), format(once, options).split('\n'))
  return moved && `on formatting again, the lines ${moved}`
}
