// In a function, a block under `@if` keeps its scope. The linked text shows no trace of the `@if`, so this looks at the source.
import { offsetOf, type Problem } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { tokenize } from '../../syntax/lexer.js'
import { TokenReader } from '../../syntax/token-reader.js'
import { Token } from '../../syntax/tokens.js'
import { MAY_HAVE_CONDITIONS } from './conditions.js'

/** Adds the way out to each error for a name that is used after the guarded block that declares it. */
export function explainBlockScopes(linked: SourceFile, problems: readonly Problem[]): void {
  const known = new Map<SourceFile, ReadonlyMap<number, number>>()
  for (const found of problems) {
    if (found.code !== 'unknown-identifier') continue
    const { file, start } = linked.origin(offsetOf(found.place))
    if (file === linked || !MAY_HAVE_CONDITIONS.test(file.text)) continue
    const uses = known.get(file) ?? usesAfterBlocks(file.text)
    known.set(file, uses)
    const declared = uses.get(start)
    if (declared !== undefined)
      found.note(
        "it is declared here, but in a function a block under @if is a scope; put these lines between '#ifdef' and '#endif' instead",
        declared,
        file,
      )
  }
}

/** For the offset of each word that an earlier guarded block of its function declares: that of the declaration. */
function usesAfterBlocks(text: string): Map<number, number> {
  const uses = new Map<number, number>()
  const declared = new Map<string, number>()
  /** For each open brace, whether a condition guards it. */
  const braces: boolean[] = []
  /** Set from a guard up to the first token after it. It counts the open parentheses. */
  let guard: number | undefined
  for (const reader = new TokenReader(tokenize(text)); !reader.sees(Token.End); reader.advance()) {
    const { token, previous, start } = reader
    if (token === Token.Fn) declared.clear()
    else if (token === Token.BraceOpen) braces.push(guard !== undefined)
    else if (token === Token.BraceClose) braces.pop()
    else if (token === Token.Identifier) {
      const earlier = declared.get(reader.text)
      if (earlier !== undefined) uses.set(start, earlier)
      if (braces.at(-1) && (previous === Token.Let || previous === Token.Var || previous === Token.Const))
        declared.set(reader.text, start)
    }
    if (previous === Token.At && ['if', 'elif', 'else'].includes(reader.text)) guard = 0
    else if (guard !== undefined && token === Token.ParenOpen) guard++
    else if (guard && token === Token.ParenClose) guard--
    else if (guard === 0) guard = undefined
  }
  return uses
}
