// WGSL or WESL in, and the same tokens and comments out, with other blanks between them.
import { reporting } from '../diagnostics/diagnostic.js'
import { unreachable } from '../invariant.js'
import { withoutByteOrderMark } from '../link/files.js'
import { ShaderFile } from '../link/shader-file.js'
import { checkFormatOptions, type FormatOptions } from '../schema/format-options.js'
import { tokenize } from '../syntax/lexer.js'
import { Field } from '../syntax/tokens.js'
import { nest } from './brackets.js'
import { requireSyntax } from './check-syntax.js'
import { Layout } from './layout.js'
import { readLexemes } from './lexemes.js'
import { print } from './print.js'
import { writeModule } from './statements.js'

/** Lays a shader out in the one style. Throws a `ShaderError` if it has a syntax error. */
export function format(source: string, options: FormatOptions = {}): string {
  if (typeof source !== 'string') throw new TypeError('expected WGSL text')
  checkFormatOptions(options)
  const { indent = 2, width = 100, filename = 'shader.wgsl' } = options
  const file = new ShaderFile(filename, withoutByteOrderMark(source))
  requireSyntax(file)
  return reporting(file, () => {
    const { lexemes, end, lineEnd } = readLexemes(file)
    const layout = new Layout()
    writeModule(layout, nest(lexemes), end)
    const formatted = print(layout.atoms, { indent, width, lineEnd })
    requireSameTokens(file.text, formatted)
    return source.slice(0, source.length - file.text.length) + formatted
  })
}

/** The result replaces the user's file, so a fault of ours must not get that far. */
function requireSameTokens(source: string, formatted: string): void {
  const [before, after] = [tokenize(source), tokenize(formatted)]
  let isSame = before.last === after.last && before.comments.length === after.comments.length
  for (let mark = 0; isSame && mark < before.last; mark += Field.Count) isSame = before.data[mark] === after.data[mark]
  if (!isSame) unreachable('formatting would change the tokens')
}
