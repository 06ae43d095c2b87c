import { errorIn } from '../../diagnostics/diagnostic.js'
import { fail, type Problem, type Span } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import type { Identifier, TranslationUnit } from '../../syntax/ast.js'
import { Cursor } from '../../syntax/cursor.js'
import { type TokenList, tokenize } from '../../syntax/lexer.js'
import { addName, type Name } from '../../syntax/names.js'
import { parseUnit } from '../../syntax/parse.js'
import { Scopes } from '../../syntax/scopes.js'
import { Field, Token } from '../../syntax/tokens.js'
import { type Import, parseImport, parseInlinePath, seesWord } from './parse-import.js'

export const MAY_HAVE_PATHS = /::|\bimport\b/

export interface InlinePath extends Span {
  readonly segments: readonly string[]
}

/** What WESL adds to a text, and the plain WGSL tokens that are left once each path counts as one name. */
export interface WeslTokens extends TokenList {
  readonly statements: readonly Span[]
  readonly imports: readonly Import[]
  readonly paths: ReadonlyMap<Name, InlinePath>
}

export function tokenizeWesl({ text }: SourceFile): WeslTokens {
  const tokens = tokenize(text)
  const { data, names } = tokens
  const cursor = new Cursor(text, [], tokens)
  const statements: Span[] = []
  const imports: Import[] = []
  const paths = new Map<Name, InlinePath>()
  let kept = 0
  let isInPreamble = true
  // The tokens that stay are moved down over those that have been read.
  while (!cursor.sees(Token.End)) {
    const { start, token } = cursor
    const startsStatement = kept === 0 || data[kept - Field.Count] === Token.Semicolon
    if (seesWord(cursor, 'import')) {
      if (!isInPreamble || !startsStatement) fail(cursor.span, 'misplaced-import')
      parseImport(cursor, imports)
      statements.push({ start, end: cursor.previousEnd })
      continue
    }
    if (startsStatement)
      isInPreamble &&= token === Token.Enable || token === Token.Requires || token === Token.Diagnostic
    if ((token === Token.Identifier || token === Token.Reserved) && cursor.peek() === Token.ColonColon) {
      const segments = parseInlinePath(cursor)
      const name = addName(names, segments.join('::'))
      paths.set(name, { start, end: cursor.previousEnd, segments })
      data.set([Token.Identifier, start, cursor.previousEnd, name.id], kept)
    } else {
      // For so few, `copyWithin` costs several times as much.
      for (let field = 0, from = cursor.mark(); field < Field.Count; field++) data[kept + field] = data[from + field]
      cursor.advance()
    }
    kept += Field.Count
  }
  data.set([Token.End, text.length, text.length], kept)
  return { data, names, statements, imports, paths }
}

/** Renaming needs each mention of each name, locals included. */
class EveryMention extends Scopes {
  override mention(identifier: Identifier): void {
    this.mentions.add(identifier)
  }
}

/** Must follow `tokenizeWesl` at once, while its tokens last. A local that is declared twice is left to the checker. */
export function parseModule(file: SourceFile, tokens: WeslTokens): TranslationUnit {
  const problems: Problem[] = []
  const unit = parseUnit(new Cursor(file.text, problems, tokens, new EveryMention(tokens.names, [])))
  if (problems.length > 0) throw errorIn(file, ...problems)
  return unit
}
