// The places that take one of a few words: attributes and their values, directives, and some template arguments.

import { TARGET_CONDITIONS } from '@polyshade/options'
import {
  ACCESS_MODES,
  ADDRESS_SPACES,
  EXTENSIONS,
  FLAT_SAMPLINGS,
  findPredeclared,
  INTERPOLATIONS,
  LANGUAGE_EXTENSIONS,
  LINK_RULES,
  MeaningKind,
  RULES,
  SAMPLINGS,
  TEXEL_FORMATS,
  Token,
} from '../compiler.js'
import { builtinValues } from '../queries/hover.js'
import { ATTRIBUTES, DECLARATION_ATTRIBUTES, SEVERITIES, WORD_SUMMARIES } from '../reference/words.js'
import type { Document } from '../text/document.js'
import { endsStatement, isGuard, type Lexeme, openBrackets } from '../text/lexemes.js'
import type { Snapshot } from '../workspace.js'
import { type CompletionItem, itemsOf } from './item.js'

/** Nothing if this is no such place. */
export async function fixedWordsAfter(
  snapshot: Snapshot,
  document: Document,
  before: readonly Lexeme[],
): Promise<CompletionItem[] | undefined> {
  for (const { index, commas } of openBrackets(before, before.length)) {
    const [mark, name, first] = [before[index - 2], before[index - 1], before[index + 1]]
    if (mark?.token !== Token.At && name?.token !== Token.Diagnostic) continue
    if (isGuard(name.text)) return conditionsOf(snapshot, document)
    if (name.text === 'builtin' && commas === 0)
      return Array.from(builtinValues(), ([label, { code, documentation }]) => ({
        label,
        kind: 'enumerant',
        detail: code,
        documentation,
      }))
    const words = argumentsOf(name.text, first?.text)
    if (words) return itemsOf('enumerant', words[commas] ?? [])
  }
  const directive =
    before[before.findLastIndex(({ token }) => endsStatement(token) || token === Token.Include) + 1]?.token
  if (directive === Token.Enable) return itemsOf('enumerant', EXTENSIONS)
  if (directive === Token.Requires) return itemsOf('enumerant', LANGUAGE_EXTENSIONS)
  const template = templateOf(before)
  const words = template && templateWordsOf(template.name)[template.commas]
  return words?.map((label) => ({ label, kind: 'enumerant', documentation: WORD_SUMMARIES.get(label) }))
}

/** `isOnValue` is for a member, a parameter or a result. Elsewhere none is left out: the file may be a piece of a struct. */
export const attributeItems = (isOnValue: boolean): CompletionItem[] =>
  [...ATTRIBUTES]
    .filter(([label]) => !isOnValue || !DECLARATION_ATTRIBUTES.has(label))
    .map(([label, documentation]) => ({ label, kind: 'attribute', documentation }))

function argumentsOf(attribute: string, first: string | undefined): (readonly string[])[] | undefined {
  if (attribute === 'builtin') return [[], first === 'frag_depth' ? ['less', 'greater'] : []]
  if (attribute === 'interpolate') return [INTERPOLATIONS, first === 'flat' ? FLAT_SAMPLINGS : SAMPLINGS]
  return attribute === 'diagnostic' ? [SEVERITIES, [...RULES, ...LINK_RULES]] : undefined
}

function templateWordsOf(name: string): (readonly string[] | undefined)[] {
  if (name === 'var') return [ADDRESS_SPACES, ACCESS_MODES]
  if (name === 'ptr') return [ADDRESS_SPACES, undefined, ACCESS_MODES]
  return name.startsWith('texture_storage') ? [TEXEL_FORMATS, ACCESS_MODES] : []
}

/** The template list that is open at the end. Until its `>` is typed, the lexer takes its `<` for a comparison. */
export function templateOf(before: readonly Lexeme[]): { name: string; commas: number } | undefined {
  const [bracket] = openBrackets(before, before.length, (index) => {
    const name = before[index - 1]?.text ?? ''
    return name === 'var' || name === 'bitcast' || findPredeclared(name)?.kind === MeaningKind.Generator
  })
  const token = bracket && before[bracket.index].token
  if (!bracket || (token !== Token.TemplateOpen && token !== Token.Less)) return undefined
  return { name: before[bracket.index - 1].text, commas: bracket.commas }
}

/** The project's, those that the file tests, and the targets'. */
export async function conditionsOf(snapshot: Snapshot, { filename, text }: Document): Promise<CompletionItem[]> {
  const { conditions = {} } = await snapshot.settingsOf(filename)
  const tests = Array.from(
    text.matchAll(/#[ \t]*ifn?def[ \t]+(\S+)|@\s*(?:el)?if\s*\(([^@;{}\n]*?)\)/g),
    ([, name, test]) => name ?? test,
  )
  const tested = tests.join(' ').match(/\p{XID_Continue}+/gu) ?? []
  return itemsOf('const', new Set([...Object.keys(conditions), ...tested, ...TARGET_CONDITIONS]))
}
