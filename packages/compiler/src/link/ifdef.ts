// Keeps the lines that `#ifdef`, `#ifndef`, `#else` and `#endif` choose. Each file's own directives must pair up.
import { LIMITS } from '../diagnostics/limits.js'
import { fail, type Span } from '../diagnostics/problem.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import { foreignDirective, foreignImport } from '../syntax/foreign-syntax.js'
import { type Edit, edited, removal } from './joined-file.js'
import type { Landmark } from './landmarks.js'
import type { HashLine } from './preprocessor.js'
import type { Conditions } from './wesl/conditions.js'

export const MAY_HAVE_IFDEFS = /#[ \t]*(?:if|el|endif|define|undef|import)/

const NAME = /^[_\p{XID_Start}]\p{XID_Continue}*$/u
const TRAILING_COMMENT = /[ \t]*\/\/.*/y
const GUARD = /@\s*(?:el)?if\s*\(((?:[^)@]|\)[\s)]*[&|]){0,1000})/g

/** From an `#ifdef` to its `#endif`. */
interface Group {
  readonly head: HashLine
  readonly isWithinKept: boolean
  holds: boolean
  otherwise?: HashLine
}

/** Gives the file itself if it has none. `off` gets the text of each branch that is left out. */
export function applyIfdefs(
  file: SourceFile,
  landmarks: readonly Landmark[],
  conditions: Conditions,
  off?: Span[],
): SourceFile {
  const { text } = file
  const open: Group[] = []
  const isKept = (): boolean => open.length === 0 || (open[open.length - 1].isWithinKept && open[open.length - 1].holds)
  const edits: Edit[] = []
  let lastKept: Span = { start: 0, end: 0 }
  for (const line of landmarks) {
    if (line.kind !== 'hash') continue
    const wasKept = isKept()
    if (line.role === 'define' || line.role === 'other') {
      const refusal = wasKept && (foreignImport(text, line.start) ?? foreignDirective(text, line.start))
      if (refusal) throw refusal
      continue
    }
    if (line.role === 'else' || line.role === 'endif') goOn(open, line)
    else open.push({ head: line, isWithinKept: wasKept, holds: holds(text, line, conditions) })
    if (open.length > LIMITS.syntaxNesting)
      fail(line, 'limit-exceeded', "the nesting of '#ifdef'", LIMITS.syntaxNesting)

    if (wasKept) lastKept = line
    if (!isKept()) continue
    if (!wasKept) off?.push({ start: lastKept.end, end: line.start })
    // Left behind, its comment would seem to describe the next declaration.
    TRAILING_COMMENT.lastIndex = line.end
    const removed = { start: lastKept.start, end: TRAILING_COMMENT.test(text) ? TRAILING_COMMENT.lastIndex : line.end }
    noteConditions(text, removed, conditions)
    edits.push(removal(text, removed))
  }
  const unclosed = open.at(-1)?.head
  if (unclosed) fail(unclosed, 'invalid-directive', unclosed.keyword, "has no '#endif' in this file")
  return edited(file, edits)
}

function holds(text: string, line: HashLine, conditions: Conditions): boolean {
  const { keyword, words } = line
  if (keyword !== 'ifdef' && keyword !== 'ifndef')
    throw foreignDirective(text, line.start) ?? fail(line, 'invalid-directive', keyword, 'is not supported')
  if (words.length !== 1 || !NAME.test(words[0]))
    fail(line, 'invalid-directive', keyword, "takes the name of one condition; '@if' can join several")
  return conditions(words[0]) === (keyword === 'ifdef')
}

function goOn(open: Group[], line: HashLine): void {
  const { keyword, words } = line
  const group = open.at(-1) ?? fail(line, 'invalid-directive', keyword, "has no '#ifdef' or '#ifndef' in this file")
  if (words.length > 0) fail(line, 'invalid-directive', keyword, 'must stand alone on its line')
  if (keyword === 'endif') return void open.pop()
  if (group.otherwise) fail(line, 'invalid-directive', keyword, `comes twice for one '#${group.head.keyword}'`)
  group.otherwise = line
  group.holds = !group.holds
}

/** Lines that are left out need not parse, but the file does test their conditions: to set one is no slip. */
function noteConditions(text: string, { start, end }: Span, conditions: Conditions): void {
  for (const [, test] of text.slice(start, end).matchAll(GUARD))
    for (const name of test.split(/[\s!&|(),]+/))
      if (NAME.test(name) && name !== 'true' && name !== 'false') conditions(name)
}
