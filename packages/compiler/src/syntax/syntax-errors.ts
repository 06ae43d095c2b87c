// What to say of a token that the grammar has no room for.
import { declarationHint } from '../diagnostics/habits.js'
import { Problem, problem } from '../diagnostics/problem.js'
import { foreignDirective, foreignImport } from './foreign-syntax.js'
import type { TokenReader } from './token-reader.js'
import { Token } from './tokens.js'

const CHARACTER_HINTS: Record<string, string | undefined> = {
  '\uFEFF': 'this is a byte-order mark; save the file without one',
  '\uFFFD': 'the file is not valid UTF-8',
  '\0': 'the file may be UTF-16; save it as UTF-8',
  '?': "WGSL has no '?:'; write 'select(ifFalse, ifTrue, condition)'",
  '#': "the only directives are #include, #ifdef, #ifndef, #else and #endif; '?unchecked' leaves others for another tool",
}

export const NEEDS_LINKING = 'the plugin and the command resolve modules; with the compiler alone, call link() first'
const INCLUDE = /^#\s*include/i
const CONDITION = /^#[ \t]*(?:ifn?def|else|endif)\b/
const CONDITION_HINT = `this directive must start its line; ${NEEDS_LINKING}`
const INCLUDE_HINT = `write '#include "file.wgsl"'; ${NEEDS_LINKING}. An import with '?unchecked' leaves '#include <name>' for another tool`

const RESERVED_HINTS = new Map([
  ['mod', "WGSL's remainder is 'a % b'; GLSL's mod is 'a - b * floor(a / b)'"],
  ['import', NEEDS_LINKING],
  ['public', `it may stand before a declaration or an import, after any attributes; ${NEEDS_LINKING}`],
  ['export', "other files can import or include every declaration; leave 'export' out"],
  ['use', "to use another file's declaration, write 'import package::file::name;'"],
  ['layout', 'WGSL has attributes instead, such as @location(0) and @binding(0)'],
  ['precision', 'WGSL has no precision qualifiers'],
  ['do', "write 'loop { ... continuing { break if ...; } }'"],
])

/** Keeps what the grammar wanted, so that the linker can say it again of the file that ended too soon. */
export class UnexpectedToken extends Problem {
  constructor(
    { place, code, message, remarks }: Problem,
    readonly expected: string,
  ) {
    super(place, code, message)
    this.remarks.push(...remarks)
  }
}

export function unexpectedToken(reader: TokenReader, expected: string, hint?: string): Problem {
  const { text, span, token } = reader
  const found = token === Token.End ? 'the end of the file' : `'${text}'`
  return (
    foreignSyntax(reader) ??
    invalidToken(reader) ??
    new UnexpectedToken(problem(span, 'unexpected-token', expected, found, hint), expected)
  )
}

export function foreignSyntax({ source, start, token }: TokenReader): Problem | undefined {
  if (token !== Token.Reserved && token !== Token.Invalid) return undefined
  return foreignImport(source, start) ?? foreignDirective(source, start)
}

/** For a token that is wrong wherever it stands. */
export function invalidToken({ source, text, span, token }: TokenReader): Problem | undefined {
  const { start } = span
  switch (token) {
    case Token.Reserved:
      return problem(span, 'reserved-word', text, RESERVED_HINTS.get(text))
    case Token.InvalidNumber:
      return problem(span, 'invalid-number', text)
    case Token.InvalidComment:
      return text.includes('\0')
        ? problem(start + text.indexOf('\0'), 'invalid-character', 'U+0000')
        : problem({ start, end: start + 2 }, 'unterminated-comment')
    case Token.Include:
      return problem({ start, end: start + 1 }, 'invalid-character', "'#'", INCLUDE_HINT)
    case Token.Invalid: {
      const ahead = source.slice(start, start + 20)
      const hint = INCLUDE.test(ahead) ? INCLUDE_HINT : CONDITION.test(ahead) ? CONDITION_HINT : CHARACTER_HINTS[text]
      return problem(span, 'invalid-character', describeCharacter(text), hint)
    }
    default:
      return undefined
  }
}

function describeCharacter(text: string): string {
  const code = (text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')
  return /[!-~]/.test(text) ? `'${text}'` : `U+${code}`
}

/** A hint, if the word before this token was a type, as in `float x`. */
export function declaredAsInC(reader: TokenReader, type: string, keyword: 'var' | 'let' | 'const'): string | undefined {
  if (!reader.sees(Token.Identifier)) return undefined
  return declarationHint(type, reader.text, reader.peek() === Token.ParenOpen ? 'fn' : keyword)
}
