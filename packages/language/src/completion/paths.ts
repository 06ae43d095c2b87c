// The paths of includes and imports.
import { Files, type Module, Packages, type Resolver, requestOfImport, segmentsOf, type Target } from '../compiler.js'
import { isFault, orFault } from '../program/link.js'
import type { Program } from '../program/program.js'
import { hostOf } from '../program/root.js'
import { moduleOf, requestOf } from '../program/uses.js'
import type { Document } from '../text/document.js'
import { isSpeltAsName } from '../text/lexemes.js'
import type { PathWord } from '../text/paths.js'
import type { Snapshot } from '../workspace.js'
import { type CompletionItem, type Completions, itemsOf } from './item.js'

/** A module that no project has, to learn where the linker looks for one. */
const PROBE = '\u0001'

/** `path` is what stands between the quote and the cursor. */
export async function includePaths(
  snapshot: Snapshot,
  { filename, text }: Document,
  offset: number,
  path: string,
): Promise<Completions> {
  const folder = path.slice(0, path.lastIndexOf('/') + 1)
  const folders = /^\.{0,2}\//.test(folder) ? [folder] : [`./${folder}`, folder]
  const entries = await Promise.all(folders.map(async (each) => (await snapshot.host.entries?.(each, filename)) ?? []))
  const own = folders[0] === './' ? segmentsOf(filename).at(-1) : undefined
  const labels = [...new Set(entries.flat())].filter((name) => name !== own)
  return {
    start: offset - (path.length - folder.length),
    end: offset + (/^[^\s"';/]*/.exec(text.slice(offset))?.[0].length ?? 0),
    items: labels.map((label) => ({ label, kind: label.endsWith('/') ? 'folder' : 'file' })),
  }
}

/** What can follow the segments of a path. */
export async function pathItems(
  snapshot: Snapshot,
  program: Program,
  document: Document,
  word: Pick<PathWord, 'path' | 'statement'>,
): Promise<CompletionItem[]> {
  const { modules } = program.link
  const { path } = word
  const constants = Object.entries(program.options.constants)
  if (path.length === 0) {
    const libraries = modules?.root.found.package.manifest?.dependencies?.keys() ?? []
    return itemsOf('module', ['package', 'super', ...(constants.length > 0 ? ['constants'] : []), ...libraries])
  }
  const given = path.join() === 'constants' ? constants : []
  const module = await moduleOf(program, document, word)
  const below = await submodulesOf(snapshot, program, document, word)
  return [
    ...(module && modules ? await exportsOf(snapshot, modules.resolver, module) : []),
    ...given.map(([label, value]): CompletionItem => ({ label, kind: 'const', detail: String(value) })),
    ...itemsOf('module', path.every((segment) => segment === 'super') ? [...below, 'super'] : below),
  ]
}

async function submodulesOf(
  snapshot: Snapshot,
  { root, link: { modules } }: Program,
  document: Document,
  word: Pick<PathWord, 'path' | 'statement'>,
): Promise<string[]> {
  if (!modules) return []
  const host = hostOf(snapshot, root)
  const entries: string[] = []
  const resolve = async (specifier: string, importer: string): Promise<string | undefined> => {
    if (!specifier.includes(PROBE)) return host.resolve(specifier, importer)
    if (specifier.endsWith('.wesl'))
      entries.push(...((await snapshot.host.entries?.(specifier.split(PROBE)[0], importer)) ?? []))
    return undefined
  }
  const { writtenIn, path, from } = requestOf(modules, document, word)
  const packages = new Packages(new Files({ ...host, resolve }, document))
  await orFault(async () => packages.find([...path, PROBE], await modules.resolver.homeOf(writtenIn, from)))
  const names = entries.map((entry) => entry.replace(/\/$|\.w[eg]sl$/, ''))
  return [...new Set(names)].filter(isSpeltAsName)
}

/** What another module may import from this one. */
export async function exportsOf(snapshot: Snapshot, resolver: Resolver, module: Module): Promise<CompletionItem[]> {
  const items: CompletionItem[] = []
  for (const name of module.declaredNames()) {
    const declaration = module.declarationOf(name)
    if (declaration && declaration.modifiers.visibility?.text !== 'private')
      items.push(await itemOfTarget(snapshot, name, { module, declaration }))
  }
  for (const [name, reexport] of module.reexports) {
    const target = await orFault(() => resolver.resolve(requestOfImport(module, reexport)))
    if (!isFault(target)) items.push(await itemOfTarget(snapshot, name, target))
  }
  return items
}

export async function itemOfTarget(
  snapshot: Snapshot,
  label: string,
  { declaration }: Target,
): Promise<CompletionItem> {
  const { file, start } = declaration.unit.file.origin(declaration.at)
  const document = await snapshot.document(file.filename)
  const symbol = document.outline.find(({ at }) => at === start)
  if (!symbol) return { label, kind: 'const' }
  return { label, kind: symbol.kind, detail: symbol.detail, documentation: document.commentOf(symbol) }
}
