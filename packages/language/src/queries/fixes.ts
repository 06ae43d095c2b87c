// Turns the advice in a diagnostic into edits.
import type { Diagnostic } from '@polyshade/compiler'
import { didYouMean, Token } from '../compiler.js'
import type { Edit, Site } from '../host.js'
import type { Document } from '../text/document.js'
import { lex } from '../text/lexemes.js'

export interface Fix {
  readonly title: string
  readonly edits: readonly Edit[]
}

export function fixesOf(diagnostic: Diagnostic, site: Site, document: Document): Fix[] {
  const advice = [diagnostic.message, ...diagnostic.notes.map(({ message }) => message)].join('\n')
  const directive = /^add '(enable \w+;)'/m.exec(advice)?.[1]
  if (directive) return [{ title: `Add '${directive}'`, edits: [insertion(document, directive)] }]
  const word = wordOf(site, document)
  const known = /^expected one of: (.*)/m.exec(advice)?.[1].split(', ')
  const suggested = `${advice}\n${word && known ? didYouMean(word.text, known) : ''}`
  const text = /(?:did you mean|WGSL spells it) '(\p{XID_Continue}+(?:<\w+>)?)'/u.exec(suggested)?.[1]
  return word && text ? [{ title: `Change to '${text}'`, edits: [{ ...word, text }] }] : []
}

/** The misspelt word: the first of the span, or the last of a path. A template list may follow it. */
function wordOf({ filename, start, end }: Site, { text }: Document): Edit | undefined {
  const [, path, word] = /^(@?\s*(?:\p{XID_Continue}+\s*::\s*)*)(\p{XID_Continue}+)/u.exec(text.slice(start, end)) ?? []
  return word ? { filename, start: start + path.length, end: start + path.length + word.length, text: word } : undefined
}

/** A directive goes before all but the imports. */
function insertion({ filename, text }: Document, directive: string): Edit {
  const { lexemes } = lex(text)
  const lastImport = lexemes.findLastIndex((lexeme) => lexeme.text === 'import')
  const after =
    lastImport < 0 ? undefined : lexemes.slice(lastImport).find(({ token }) => token === Token.Semicolon)?.end
  const newline = text.includes('\r\n') ? '\r\n' : '\n'
  const start = after ?? /^ */.exec(text)?.[0].length ?? 0
  return { filename, start, end: start, text: after === undefined ? directive + newline : newline + directive }
}
