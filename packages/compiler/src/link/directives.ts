import type { Span } from '../diagnostics/problem.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import { Joiner, removal } from './joined-file.js'
import { Scanner } from './scanner.js'

const DIRECTIVE = /\b(?:enable|requires|diagnostic|import)\b/
const KEYWORD = new RegExp(`/[/*]|[{}();@]|${DIRECTIVE.source}`, 'g')
const IN_WORD = /\p{XID_Continue}/u

/** Moves directives and imports to the top of a joined text, and drops repeated directives. */
export function hoistDirectives(file: SourceFile): SourceFile {
  const { text } = file
  const directives = DIRECTIVE.test(text) ? findDirectives(text) : []
  if (directives.length === 0) return file
  const joiner = new Joiner(file)
  const seen = new Set<string>()
  for (const { start, end } of directives) {
    const spelling = text.slice(start, end)
    // The same import means another module in another folder.
    if (seen.has(spelling) && !spelling.startsWith('import')) continue
    seen.add(spelling)
    joiner.copy(file, start, end)
    joiner.breakLine(file, end - 1)
  }
  joiner.copyEdited(
    file,
    directives.map((directive) => removal(text, directive)),
  )
  return joiner.finish()
}

function findDirectives(text: string): Span[] {
  const directives: Span[] = []
  const scanner = new Scanner(text, KEYWORD)
  let start: number | undefined
  for (let match = scanner.next(); match; match = scanner.next()) {
    if (match[0] === '@') {
      scanner.skipSpace()
      if (text.startsWith('diagnostic', scanner.at)) scanner.at += 'diagnostic'.length
    } else if (match[0] === ';') {
      if (start !== undefined && scanner.depth === 0) directives.push({ start, end: scanner.at })
      start = undefined
    } else if (scanner.depth === 0 && isWholeWord(text, match.index, scanner.at)) start ??= match.index
  }
  return directives
}

/** `\b` knows only ASCII. Two code units hold any letter. */
function isWholeWord(text: string, start: number, end: number): boolean {
  const before = [...text.slice(Math.max(0, start - 2), start)].at(-1) ?? ''
  const [after = ''] = text.slice(end, end + 2)
  return !IN_WORD.test(before + after)
}
