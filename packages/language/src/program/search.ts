// Finds every use of a declaration: in each shader of the workspace that can see it, under each of their conditions.

import { keyOf, type Site } from '../host.js'
import { branchesOff, type ConditionValues, testOf, turningOn } from '../text/branches.js'
import type { Snapshot } from '../workspace.js'
import { contextsOf } from './contexts.js'
import { kindOf } from './declarations.js'
import { fileGraphOf } from './file-graph.js'
import { type Program, programOf } from './program.js'
import { changed, type Root } from './root.js'
import { type Use, useOfImport, usesIn } from './uses.js'

export interface Search {
  /** In the order of their files, each once. */
  readonly uses: readonly Use[]
  /** Each program that holds one of their files, with all its words of the spellings asked for. */
  readonly programs: ReadonlyMap<Program, readonly Use[]>
}

export interface Quarry {
  readonly use: Use
  readonly program: Program
  /** The files and the branches that have none of these are passed over. */
  readonly words: readonly string[]
  /** Without one, the whole workspace is searched. */
  readonly scope: Site | undefined
  /** The name that a rename would give. The branches that hold it are also tried together with each other branch. */
  readonly rival?: string
}

/**
 * One word may mean two declarations: in two branches of an `#ifdef`, or in two shaders that include a piece. They
 * then count as one, since neither can be renamed without the other.
 */
export async function search(snapshot: Snapshot, { use, program, words, scope, rival }: Quarry): Promise<Search> {
  const pattern = anyOf(words)
  // Which struct a member is of may hang on a branch that never names it.
  const telling = isMember(program, use) ? /./ : new RegExp(`${pattern.source}|#include|\\bimport\\b`, 'iu')
  const unvisited = new Map<Program, Use[]>()
  const all = [program.root, ...(scope ? [] : await rootsWith(snapshot, pattern))]
  for (const root of new Map(all.map((each) => [JSON.stringify(each), each])).values())
    for (const variant of await variantsOf(snapshot, root, telling, rival))
      unvisited.set(variant, await importsIn(snapshot, variant, words))

  const programs = new Map<Program, Use[]>()
  const found = new Map([[keyOf(use), use]])
  const declarations = new Set(use.declaration ? [keyOf(use.declaration)] : [])
  const files = new Set([use.filename, use.declaration?.filename])
  for (let known = 0; known < found.size + declarations.size; ) {
    known = found.size + declarations.size
    for (const [other, imports] of unvisited) {
      if (!other.filenames.some((filename) => files.has(filename))) continue
      unvisited.delete(other)
      programs.set(other, [...imports, ...Array.from(usesIn(other)).filter(({ text }) => words.includes(text))])
    }
    for (const each of [...programs.values()].flat()) {
      const { declaration } = each
      if (!declaration || !(found.has(keyOf(each)) || declarations.has(keyOf(declaration)))) continue
      if (!found.has(keyOf(each))) found.set(keyOf(each), each)
      declarations.add(keyOf(declaration))
      files.add(each.filename).add(declaration.filename)
    }
  }
  const uses = [...found.values()].sort((a, b) => a.filename.localeCompare(b.filename, 'en') || a.start - b.start)
  return { uses, programs }
}

const anyOf = (words: readonly string[]): RegExp =>
  new RegExp(`(?<!\\p{XID_Continue})(?:${words.join('|')})(?!\\p{XID_Continue})`, 'u')

export function isMember(program: Program, { declaredAt }: Use): boolean {
  const declared = program.declarationAt(declaredAt)
  return declared !== undefined && kindOf(declared) === 'member'
}

/** For a local: its function, unless that is made of several files. No other shader then needs to be searched. */
export async function scopeOf(snapshot: Snapshot, program: Program, use: Use): Promise<Site | undefined> {
  const { node, owner } = program.declarationAt(use.declaredAt) ?? {}
  if (owner?.kind !== 'fn' || node === owner) return undefined
  const [first, last] = [owner.start, owner.end - 1].map((start) => program.siteOf({ start, end: start + 1 }))
  const { includes } = await snapshot.document(use.filename)
  const isInOneFile = first.filename === use.filename && last.filename === use.filename
  const hasInclude = includes.some(({ start }) => start > first.start && start < last.end)
  return isInOneFile && !hasInclude ? { ...first, end: last.end } : undefined
}

async function rootsWith(snapshot: Snapshot, pattern: RegExp): Promise<Root[]> {
  const graph = await fileGraphOf(snapshot, true)
  const roots: Root[] = []
  for (const filename of graph.filenames) {
    if (!pattern.test((await snapshot.document(filename)).text)) continue
    const { length } = roots
    for await (const root of contextsOf(snapshot, filename, Number.POSITIVE_INFINITY)) roots.push(root)
    if (roots.length === length) roots.push({ filename })
  }
  return roots
}

/** A root as it is, with each branch on in turn that `telling` matches, and with all of those on at once. */
async function variantsOf(snapshot: Snapshot, root: Root, telling: RegExp, rival?: string): Promise<Program[]> {
  const variants = new Map<string, Program>()
  const add = async (variant: Root): Promise<void> => {
    const program = await programOf(snapshot, variant)
    const { conditions } = program.options
    const key = Object.keys(conditions).filter(testOf(conditions)).sort().join()
    if (!variants.has(key)) variants.set(key, program)
  }
  await add(root)
  const seen = new Set<string>()
  let all: ConditionValues = {}
  for (const program of variants.values()) {
    const { conditions } = program.options
    for (const filename of program.filenames) {
      const document = await snapshot.document(filename)
      for (const branch of branchesOff(document, testOf(conditions))) {
        const key = keyOf({ filename, ...branch })
        if (seen.has(key) || !telling.test(document.text.slice(branch.start, branch.end))) continue
        seen.add(key)
        const changes = turningOn(document, branch, conditions)
        if (changes) await add(changed(program.root, changes))
        all = { ...changes, ...all }
      }
    }
  }
  // To turn all on at once turns some off, such as an `#ifndef` beside an `#ifdef`, and would hide a clash in those.
  if (rival) {
    const single = [...variants.values()]
    const counts = single.map(({ link }) => link.file.text.split(anyOf([rival])).length)
    for (const { root: withRival } of single.filter((_, index) => counts[index] !== counts[0]))
      for (const other of single) await add(changed(other.root, withRival.changes ?? {}))
  }
  if (variants.size > 2) await add(changed(root, all))
  return [...variants.values()]
}

async function importsIn(snapshot: Snapshot, program: Program, words: readonly string[]): Promise<Use[]> {
  const uses: Use[] = []
  for (const filename of program.link.own) {
    const document = await snapshot.document(filename)
    const imported = document.pathWords.filter(({ statement, text }) => statement && words.includes(text))
    for (const word of imported) {
      const use = await useOfImport(program, document, word)
      if (use) uses.push(use)
    }
  }
  return uses
}
