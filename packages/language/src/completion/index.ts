// Tells from the tokens before the cursor what can stand there, since the tree of half a statement says little.
import { Token } from '../compiler.js'
import { programFor } from '../program/contexts.js'
import { KEYWORDS } from '../reference/words.js'
import type { Document } from '../text/document.js'
import { endsStatement, isWord, type Lexeme, lex, openBrackets } from '../text/lexemes.js'
import { pathAfter } from '../text/paths.js'
import type { Snapshot } from '../workspace.js'
import { attributeItems, conditionsOf, fixedWordsAfter, templateOf } from './fixed-words.js'
import { type CompletionItem, type Completions, itemsOf } from './item.js'
import { membersAt } from './members.js'
import { includePaths, pathItems } from './paths.js'
import { namesInScope } from './scope.js'

const WORD_BEFORE = /\p{XID_Continue}*$/u
const WORD_AFTER = /^\p{XID_Continue}*/u
const LONGEST_WORD = 256

// biome-ignore format: a list
const DECLARES: ReadonlySet<Token | undefined> = new Set([
  Token.Fn, Token.Let, Token.Var, Token.Const, Token.Override, Token.Struct, Token.Alias,
])

export async function completion(snapshot: Snapshot, filename: string, offset: number): Promise<Completions> {
  const document = await snapshot.document(filename)
  const { text } = document
  const { line, column } = document.position(offset)
  const lineBefore = document.lineText(line).slice(0, column)
  const path = /^\s*#include\s+["']?((?<=["'])[^"']*|[^\s"';]*)$/i.exec(lineBefore)?.[1]
  if (path !== undefined) return includePaths(snapshot, document, offset, path)

  const start = offset - (WORD_BEFORE.exec(lineBefore.slice(-LONGEST_WORD))?.[0].length ?? 0)
  const end = offset + (WORD_AFTER.exec(text.slice(offset, offset + LONGEST_WORD))?.[0].length ?? 0)
  const { lexemes, comments } = lex(text)
  const isInComment = comments.some(
    (each) => each.start < offset && offset < each.end + Number(text[each.start + 1] === '/'),
  )
  const isInToken = lexemes.some((each) => each.start < offset && offset <= each.end && hasNoCompletion(each.token))
  if (isInComment || isInToken) return { start, end, items: [] }
  if (/^\s*#/.test(lineBefore)) return { start, end, items: await directiveItems(snapshot, document, lineBefore) }
  const before = lexemes.filter((each) => each.end <= start)
  return {
    start,
    end,
    items: await itemsAfter(snapshot, document, before, start),
    mayGrow: before.at(-1)?.token === Token.Dot,
  }
}

const hasNoCompletion = (token: Token): boolean =>
  token === Token.Integer || token === Token.Float || token === Token.InvalidNumber || token === Token.InvalidComment

async function directiveItems(snapshot: Snapshot, document: Document, line: string): Promise<CompletionItem[]> {
  if (/#\s*\w*$/.test(line)) return itemsOf('keyword', ['include', 'ifdef', 'ifndef', 'else', 'endif'])
  return /#\s*ifn?def\s+\S*$/.test(line) ? conditionsOf(snapshot, document) : []
}

async function itemsAfter(
  snapshot: Snapshot,
  document: Document,
  before: readonly Lexeme[],
  offset: number,
): Promise<CompletionItem[]> {
  const { filename } = document
  const previous = before.at(-1)
  if (previous?.token === Token.At) return attributeItems(['field', 'type'].includes(placeAfter(before.slice(0, -1))))
  const fixed = await fixedWordsAfter(snapshot, document, before)
  if (fixed) return fixed
  if (DECLARES.has(previous?.token) || previous?.text === 'as' || endsVarTemplate(before)) return []

  const program = await programFor(snapshot, filename, previous?.token === Token.Dot ? previous.start : offset)
  if (previous?.token === Token.Dot) return membersAt(snapshot, program, filename, previous.start)
  const path = pathAfter(before)
  if (path) return pathItems(snapshot, program, document, path)

  const place = placeAfter(before)
  if (place === 'field') return []
  const at = program.offsetOf(filename, offset) ?? (previous && program.offsetOf(filename, previous.end))
  const { items, isInFunction } = await namesInScope(snapshot, program, at, place === 'type')
  if (place === 'module' && !isInFunction) return itemsOf('keyword', KEYWORDS.module)
  if (place === 'type') return items
  return [...items, ...itemsOf('keyword', place === 'expression' ? KEYWORDS.expression : KEYWORDS.statement)]
}

function endsVarTemplate(before: readonly Lexeme[]): boolean {
  const [template] = before.at(-1)?.token === Token.TemplateClose ? openBrackets(before, before.length - 1) : []
  return template !== undefined && before[template.index - 1]?.token === Token.Var
}

/** `field` is where a member or a parameter gets its name. `module` may yet be inside a function that includes this file. */
function placeAfter(before: readonly Lexeme[]): 'module' | 'statement' | 'expression' | 'type' | 'field' {
  const last = before.length - 1 - attributesAtEnd(before)
  const token = before[last]?.token ?? Token.Semicolon
  const opener = enclosingBrace(before)
  const [bracket] = openBrackets(before, before.length)
  const isAlias = token === Token.Equal && before[last - 2]?.token === Token.Alias
  if (token === Token.Colon || token === Token.Arrow || isAlias) return 'type'
  const template = templateOf(before)
  if (template) return template.name === 'array' && template.commas > 0 ? 'expression' : 'type'
  const isInFields = bracket
    ? before[bracket.index - 2]?.token === Token.Fn
    : before[opener - 2]?.token === Token.Struct
  if (isInFields) return 'field'
  if (endsStatement(token) || token === Token.Include) return opener < 0 ? 'module' : 'statement'
  const startsLoop = token === Token.ParenOpen && before[last - 1]?.token === Token.For
  if (opener < 0 && (before[last].text === 'public' || before[last].text === 'private')) return 'module'
  return startsLoop || token === Token.Else ? 'statement' : 'expression'
}

/** How many of the last lexemes are whole attributes. */
function attributesAtEnd(before: readonly Lexeme[]): number {
  let end = before.length
  for (;;) {
    const [list] = before[end - 1]?.token === Token.ParenClose ? openBrackets(before, end - 1) : []
    const name = (list?.index ?? end) - 1
    if (!isWord(before[name]) || before[name - 1]?.token !== Token.At) return before.length - end
    end = name - 1
  }
}

/** The index of the innermost `{` that is open, or -1. */
function enclosingBrace(before: readonly Lexeme[]): number {
  let depth = 0
  return before.findLastIndex(({ token }) => {
    if (token === Token.BraceClose) depth++
    return token === Token.BraceOpen && depth-- === 0
  })
}
