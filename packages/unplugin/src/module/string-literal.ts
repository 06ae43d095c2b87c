/** `</` and `<!` would upset an inline script, and U+2028 would start a line in a source map. */
const UNSAFE = /["\\\p{Cc}\u2028\u2029]|<(?=[/!])/gu

/** Most lines of a shader need only their line break escaped, and this finds them several times as fast. */
const isPlainLine = (line: string): boolean =>
  line.search(/[^ !#-[\]-~]|<[/!]/) === line.length - 1 && line.endsWith('\n')

function escapeCharacter(character: string): string {
  if (!'<\u2028\u2029'.includes(character)) return JSON.stringify(character).slice(1, -1)
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

export function stringLiteral(text: string): string {
  return `"${text.replace(UNSAFE, escapeCharacter)}"`
}

export function lineLiteral(line: string): string {
  return isPlainLine(line) ? `"${line.slice(0, -1)}\\n"` : stringLiteral(line)
}

const pastQuote = (column: number): number => column + 1

/** Gives the column in `stringLiteral(text)` of each column in the text. Ask in rising order. */
export function columnsInLiteral(text: string): (column: number) => number {
  if (isPlainLine(text)) return pastQuote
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
  return `/*#__PURE__*/ JSON.parse(${jsonLiteral(data)})`
}

export function jsonLiteral(data: unknown): string {
  return `'${JSON.stringify(data).replace(/['\\]/g, '\\$&')}'`
}
