/** `</` and `<!` would upset an inline script, and U+2028 would start a line in a source map. */
const UNSAFE = /["\\\p{Cc}\u2028\u2029]|<(?=[/!])/gu

function escapeCharacter(character: string): string {
  if (!'<\u2028\u2029'.includes(character)) return JSON.stringify(character).slice(1, -1)
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

export function stringLiteral(text: string): string {
  return `"${text.replace(UNSAFE, escapeCharacter)}"`
}

/** Gives the column in `stringLiteral(text)` of each column in the text. Ask in rising order. */
export function columnsInLiteral(text: string): (column: number) => number {
  const escapes = [...text.matchAll(UNSAFE)]
  let passed = 0
  let shift = '"'.length
  return (column) => {
    while (passed < escapes.length && escapes[passed].index < column)
      shift += escapeCharacter(escapes[passed++][0]).length - 1
    return column + shift
  }
}

/** An expression for plain data. One string is far cheaper for a bundler to parse, and to drop, than a literal. */
export function jsonValue(data: unknown): string {
  return `/*#__PURE__*/ JSON.parse('${JSON.stringify(data).replace(/['\\]/g, '\\$&')}')`
}
