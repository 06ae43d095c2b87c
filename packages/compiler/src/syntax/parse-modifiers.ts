// What WESL adds around declarations: `public` and `private`, filters of the linker's rules, and module attributes.
import { problem } from '../diagnostics/problem.js'
import { NONE } from '../lists.js'
import type { Attribute, Directive, ModuleAttribute, Word } from './ast.js'
import type { Cursor } from './cursor.js'
import { parseWord } from './parse-attribute.js'
import { parseList } from './parse-expression.js'
import { finish } from './parse-simple-statement.js'
import type { TokenReader } from './token-reader.js'
import { Token } from './tokens.js'

export const LINK_RULES = [
  'unsupported_wildcard',
  'cross_package_wildcard',
  'wildcard_shadow',
  'builtin_shadow',
] as const

export type LinkRule = (typeof LINK_RULES)[number]

export const isLinkRule = (word: string | undefined): boolean => LINK_RULES.some((rule) => rule === word)

/** Whether it is `diagnostic(severity, rule)` for a rule of the linker. */
export function isLinkFilter(control: Attribute | Directive): boolean {
  const name = control.kind === 'attribute' ? control.name : control.kind
  return name === 'diagnostic' && control.words.length === 2 && isLinkRule(control.words[1].text)
}

const DECLARES_NAME: ReadonlySet<Token> = new Set([
  Token.Fn,
  Token.Var,
  Token.Const,
  Token.Override,
  Token.Struct,
  Token.Alias,
])

/** `private` is a name everywhere else, and `public` may start a path. One that is misplaced counts too. */
export function seesVisibility(reader: TokenReader): boolean {
  if (!reader.seesWord('public') && !(reader.sees(Token.Identifier) && reader.text === 'private')) return false
  const next = reader.peek()
  return DECLARES_NAME.has(next) || next === Token.Reserved || next === Token.At || next === Token.ConstAssert
}

export function parseVisibility(cursor: Cursor): Word | null {
  if (!seesVisibility(cursor)) return null
  const word = { ...cursor.span, text: cursor.text }
  cursor.advance()
  const mayImport = word.text === 'public'
  if (!DECLARES_NAME.has(cursor.token) && !(mayImport && cursor.seesWord('import'))) {
    const expected = `a declaration with a name${mayImport ? ' or an import' : ''} after '${word.text}'`
    const hint = cursor.sees(Token.At) ? `attributes come before '${word.text}'` : undefined
    cursor.stall(problem(cursor.span, 'unexpected-token', expected, `'${cursor.text}'`, hint))
  }
  return word
}

export const seesModuleAttribute = (reader: TokenReader): boolean =>
  reader.sees(Token.At) && reader.peek() === Token.Bang

export function parseModuleAttribute(cursor: Cursor): ModuleAttribute {
  const { start } = cursor
  cursor.advance()
  cursor.advance()
  const name = parseWord(cursor, 'an attribute name').text
  const args = cursor.sees(Token.ParenOpen) ? parseList(cursor, Token.ParenClose, "',' or ')'") : NONE
  return { start, end: finish(cursor), name, args }
}
