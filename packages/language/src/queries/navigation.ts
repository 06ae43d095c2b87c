import { keyOf, type Site } from '../host.js'
import { programFor } from '../program/contexts.js'
import { includesOf } from '../program/file-graph.js'
import type { Program } from '../program/program.js'
import { scopeOf, search } from '../program/search.js'
import { moduleOf, type Use, useAt, useOfImport, usesIn } from '../program/uses.js'
import { holds } from '../text/lexemes.js'
import type { Snapshot } from '../workspace.js'

export interface Reference extends Site {
  readonly isDeclaration: boolean
}

/** A stretch of a document that names another file. */
export interface DocumentLink {
  readonly start: number
  readonly end: number
  readonly target: string
}

export async function lookUp(
  snapshot: Snapshot,
  filename: string,
  offset: number,
): Promise<{ program: Program; use: Use | undefined }> {
  const program = await programFor(snapshot, filename, offset)
  return { program, use: await useAt(program, await snapshot.document(filename), offset) }
}

/** The name in a declaration, or the start of the file that an include or a path names. */
export async function definition(snapshot: Snapshot, filename: string, offset: number): Promise<Site | undefined> {
  const { use } = await lookUp(snapshot, filename, offset)
  if (use) return use.declaration && siteOf(use.declaration)
  const target = await fileAt(snapshot, filename, offset)
  return target && { filename: target.target, start: 0, end: 0 }
}

/** The file that an include or a word of a path names. */
export async function fileAt(snapshot: Snapshot, filename: string, offset: number): Promise<DocumentLink | undefined> {
  const document = await snapshot.document(filename)
  const word = document.pathWords.find((each) => holds(each, offset))
  if (!word) return (await includesOf(snapshot, filename)).find((include) => holds(include, offset))
  const module = await moduleOf(await programFor(snapshot, filename, offset), document, word)
  return module && { start: word.start, end: word.end, target: module.found.file.filename }
}

/** The path of each include. */
export async function documentLinks(snapshot: Snapshot, filename: string): Promise<DocumentLink[]> {
  const { text } = await snapshot.document(filename)
  return (await includesOf(snapshot, filename)).map(({ end, path, target }) => {
    const start = text.lastIndexOf(path, end - path.length)
    return { start, end: start + path.length, target }
  })
}

/** In the whole workspace, under every name that an import gives it, and in the branches that are off too. */
export async function references(snapshot: Snapshot, filename: string, offset: number): Promise<Reference[]> {
  const { program, use } = await lookUp(snapshot, filename, offset)
  if (!use?.declaration) return use ? highlights(snapshot, filename, offset) : []
  const { start, end } = use.declaration
  const words = new Set([use.text, (await snapshot.document(use.declaration.filename)).text.slice(start, end)])
  const scope = await scopeOf(snapshot, program, use)
  for (;;) {
    const { size } = words
    const { uses } = await search(snapshot, { use, program, words: [...words], scope })
    for (const imported of uses.filter(({ node }) => !node)) {
      const { pathWords } = await snapshot.document(imported.filename)
      const next = pathWords[pathWords.findIndex((word) => word.start === imported.start) + 1]
      if (next?.role === 'alias') words.add(next.text)
    }
    if (words.size === size) return uses.map(referenceOf)
  }
}

/** The references in one file, as it is linked now. A name of WGSL's own has them too. */
export async function highlights(snapshot: Snapshot, filename: string, offset: number): Promise<Reference[]> {
  const { program, use } = await lookUp(snapshot, filename, offset)
  if (!use) return []
  const identityOf = ({ declaration, node, text }: Use): string =>
    declaration ? keyOf(declaration) : `${node?.kind} ${text}`
  const same = (await usesInFile(snapshot, program, filename)).filter((each) => identityOf(each) === identityOf(use))
  return same.map(referenceOf)
}

/** In order, each once. */
export async function usesInFile(snapshot: Snapshot, program: Program, filename: string): Promise<Use[]> {
  const document = await snapshot.document(filename)
  const uses = new Map<number, Use>()
  for (const use of usesIn(program)) if (use.filename === filename) uses.set(use.start, use)
  for (const word of document.pathWords) {
    const use = word.statement && (await useOfImport(program, document, word))
    if (use) uses.set(use.start, use)
  }
  return [...uses.values()].sort((a, b) => a.start - b.start)
}

export const siteOf = ({ filename, start, end }: Site): Site => ({ filename, start, end })

export const isDeclaration = (use: Use): boolean =>
  use.declaration !== undefined && keyOf(use.declaration) === keyOf(use)

const referenceOf = (use: Use): Reference => ({ ...siteOf(use), isDeclaration: isDeclaration(use) })
