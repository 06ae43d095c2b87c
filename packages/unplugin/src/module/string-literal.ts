import MagicString from 'magic-string'

/** `</` and `<!` would upset an inline script, and U+2028 would start a line in a source map. */
const UNSAFE = /["\\\p{Cc}\u2028\u2029]|<(?=[/!])/gu
const UNSAFE_OR_FIRST_IN_LINE = new RegExp(`${UNSAFE.source}|(?<=^|\\n).`, 'gsu')

function escapeCharacter(character: string): string {
  if (!'<\u2028\u2029'.includes(character)) return JSON.stringify(character).slice(1, -1)
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** A statement that ends in the text as one string. */
export function declareString(head: string, text: string): MagicString {
  return new MagicString(`${head} "${text.replace(UNSAFE, escapeCharacter)}";`)
}

/**
 * The same value as `declareString`, as edits to the text, with a string for each line: a bundler's map keeps
 * one position for each token. They are joined and not added, as a long sum overflows a parser's stack.
 */
export function declareLines(head: string, text: string): MagicString {
  const statement = new MagicString(text)
  for (const { 0: character, index } of text.matchAll(UNSAFE_OR_FIRST_IN_LINE)) {
    // Inserted text has no mapping, so what opens a line replaces its first character.
    const opening = index === 0 ? `${head} /*#__PURE__*/ ["` : text[index - 1] === '\n' ? '"' : ''
    const closing = character === '\n' && index < text.length - 1 ? '",\n' : ''
    statement.update(index, index + character.length, opening + escapeCharacter(character) + closing)
  }
  return statement.append('"].join("");')
}
