// The queries that need only a file's own text.
import { type Span, Token } from '../compiler.js'
import { fileGraphOf } from '../program/file-graph.js'
import { lex } from '../text/lexemes.js'
import type { DocumentSymbol } from '../text/outline.js'
import type { Snapshot } from '../workspace.js'

export interface WorkspaceSymbol extends DocumentSymbol {
  readonly filename: string
  /** A member's struct. */
  readonly container?: string
}

/** It folds from the line where it starts to the line where it ends. */
export interface Fold extends Span {
  readonly kind?: 'comment' | 'imports' | 'region'
}

const MOST_SYMBOLS = 5000

export async function documentSymbols(snapshot: Snapshot, filename: string): Promise<readonly DocumentSymbol[]> {
  return (await snapshot.document(filename)).outline
}

/** Those whose names hold the letters of the query in order, the nearest matches first. */
export async function workspaceSymbols(snapshot: Snapshot, query: string): Promise<WorkspaceSymbol[]> {
  const wanted = query.toLowerCase()
  const found: WorkspaceSymbol[] = []
  for (const filename of (await fileGraphOf(snapshot, true)).filenames)
    for (const symbol of (await snapshot.document(filename)).outline)
      for (const each of [symbol, ...symbol.children])
        if (holdsInOrder(each.name.toLowerCase(), wanted))
          found.push({ ...each, filename, container: each === symbol ? undefined : symbol.name })
  const distanceOf = ({ name }: WorkspaceSymbol): number =>
    name.toLowerCase() === wanted ? 0 : name.toLowerCase().includes(wanted) ? 1 : 2
  return found.sort((a, b) => distanceOf(a) - distanceOf(b)).slice(0, MOST_SYMBOLS)
}

function holdsInOrder(name: string, letters: string): boolean {
  let from = 0
  return [...letters].every((letter) => (from = name.indexOf(letter, from) + 1) > 0)
}

/** What brackets hold, without the line that closes them; branches of `#ifdef`; and runs of comments or imports. */
export async function folds(snapshot: Snapshot, filename: string): Promise<Fold[]> {
  const document = await snapshot.document(filename)
  const { text } = document
  const { lexemes, hashLines, comments } = lex(text)
  const lineOf = (offset: number): number => document.position(offset).line
  const endOfLineBefore = (offset: number): number => offset - document.position(offset).column - 1
  const found: Fold[] = []
  const imports: Span[] = []
  const open: number[] = []
  let importStart: number | undefined
  for (const { token, start, end, text: word } of lexemes) {
    if (token === Token.BraceOpen || token === Token.ParenOpen) open.push(start)
    else if (token === Token.BraceClose || token === Token.ParenClose) {
      const isFirst = text.slice(endOfLineBefore(start) + 1, start).trim() === ''
      found.push({ start: open.pop() ?? start, end: isFirst ? endOfLineBefore(start) : start })
    } else if (word === 'import') importStart = start
    else if (token === Token.Include || (token === Token.Semicolon && importStart !== undefined)) {
      imports.push({ start: importStart ?? start, end })
      importStart = undefined
    }
  }
  const branches: number[] = []
  for (const { role, start } of hashLines) {
    if (role === 'else' || role === 'elif' || role === 'endif')
      found.push({ start: branches.pop() ?? start, end: endOfLineBefore(start), kind: 'region' })
    if (role === 'if' || role === 'else' || role === 'elif') branches.push(start)
  }
  const ownLines = comments.filter(({ start }) => text.slice(endOfLineBefore(start) + 1, start).trim() === '')
  const areAdjacent = (a: Span, b: Span): boolean =>
    lineOf(b.start) - lineOf(a.end) <= 1 && text.slice(a.end, b.start).trim() === ''
  const all = [...found, ...runsOf(ownLines, 'comment', areAdjacent), ...runsOf(imports, 'imports', areAdjacent)]
  return all.filter(({ start, end }) => end > start && lineOf(end) > lineOf(start)).sort((a, b) => a.start - b.start)
}

function runsOf(spans: readonly Span[], kind: Fold['kind'], areAdjacent: (a: Span, b: Span) => boolean): Fold[] {
  const runs: Fold[] = []
  for (const span of spans) {
    const last = runs.at(-1)
    if (last && areAdjacent(last, span)) runs[runs.length - 1] = { ...last, end: span.end }
    else runs.push({ start: span.start, end: span.end, kind })
  }
  return runs
}
