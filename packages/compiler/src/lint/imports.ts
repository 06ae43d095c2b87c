// The linker takes imports out of the text, so this rule reads the file's tokens, in every branch of its conditions.
import { problem, type Span } from '../diagnostics/problem.js'
import type { Edit } from '../link/joined-file.js'
import { NONE } from '../lists.js'
import type { Import } from '../syntax/ast.js'
import { Cursor } from '../syntax/cursor.js'
import { parseImport } from '../syntax/parse-import.js'
import { Field, Token } from '../syntax/tokens.js'
import type { Placed } from './finding.js'
import { wordsOf } from './left-out.js'
import type { OwnFile } from './own-file.js'
import type { Subject } from './subject.js'

export function* unusedImports({ own, contents, leftOut, sharedBy }: Subject): Generator<Placed> {
  if (sharedBy === 'include' || !own.file.text.includes('import')) return
  const { imports, words, includes } = readImports(own)
  // An included file shares the imports of its includer.
  if (includes) for (const word of contents.slice(1).flatMap(wordsOf)) words.add(word)
  for (const imported of imports) {
    const { alias } = imported
    if (words.has(alias) || alias.startsWith('_') || leftOut.hidesFile) continue
    const edit = removalOf(own, imported)
    const fix = edit && { title: `Remove the import of '${alias}'`, edits: [edit] }
    yield { problem: problem(nameOf(own, imported), 'unused-import', alias), at: 0, isUnnecessary: true, fix }
  }
}

/** The imports that are not passed on, and the words outside them that may stand for one. */
function readImports({ tokens }: OwnFile): { imports: Import[]; words: Set<string>; includes: boolean } {
  const imports: Import[] = []
  const words = new Set<string>()
  let includes = false
  for (const cursor = new Cursor(tokens, 'wesl'); !cursor.sees(Token.End); ) {
    if (cursor.seesWord('import')) {
      const isPublic = cursor.previous === Token.Reserved
      const statement = parseImport(cursor, cursor.start, { filters: NONE, visibility: null })
      if (cursor.isStalled) cursor.resume(cursor.mark)
      else if (!isPublic) for (const imported of statement.imports) imports.push(imported)
      continue
    }
    includes ||= cursor.sees(Token.Include)
    if (cursor.previous !== Token.Dot && cursor.previous !== Token.ColonColon) words.add(cursor.text)
    cursor.advance()
  }
  return { imports, words, includes }
}

/** The last segment, and any `as` with its name. */
function nameOf(own: OwnFile, { start, end }: Import): Span {
  const reader = own.readerAt(start)
  reader.advance()
  if (!reader.seesWord('as')) return { start, end }
  reader.advance()
  return { start, end: reader.end }
}

/** Takes an item out of its braces, with those that it leaves empty, and so on up to the whole statement. */
function removalOf(own: OwnFile, imported: Import): Edit | undefined {
  // A comment between two items may be about the one that stays.
  const cut = (start: number, end: number): Edit | undefined =>
    own.textOf({ start, end }).includes('/') ? undefined : { start, end, text: '' }
  const [first, after] = [own.readerAt(imported.start), own.readerAt(nameOf(own, imported).end - 1)]
  for (after.advance(); ; after.advance()) {
    while (first.previous !== Token.BraceOpen && first.previous !== Token.Comma && !first.seesWord('import'))
      first.seek(first.mark - Field.Count)
    if (first.seesWord('import')) return own.removal({ start: first.start, end: after.end })
    const hasComma = after.accept(Token.Comma)
    if (!after.sees(Token.BraceClose)) return cut(first.start, after.start)
    const isOnly = first.previous === Token.BraceOpen
    first.seek(first.mark - Field.Count)
    if (!isOnly) return cut(hasComma ? first.end : first.start, after.previousEnd)
  }
}
