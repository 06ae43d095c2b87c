// How the files of the workspace lead to each other, under any conditions.
import { type ast, Files, findIncluded, segmentsOf } from '../compiler.js'
import { stemOf } from '../host.js'
import type { Snapshot } from '../workspace.js'
import { hostOf } from './root.js'

export interface Edges {
  readonly includes: readonly string[]
  /** The words of its imports and paths. Where those lead depends on the shader that is being linked. */
  readonly words: readonly string[]
}

export class FileGraph {
  private readonly includers = new Map<string, string[]>()
  private readonly namers = new Map<string, string[]>()

  constructor(private readonly edges: ReadonlyMap<string, Edges>) {
    for (const [filename, { includes, words }] of edges) {
      for (const included of includes) addTo(this.includers, included, filename)
      for (const word of words) addTo(this.namers, word, filename)
    }
  }

  /** The shaders of the workspace, the open files, and all that these include. */
  get filenames(): string[] {
    return [...this.edges.keys()]
  }

  /** The files that include this one, at any depth, and that none includes. */
  outermostOver(filename: string): string[] {
    const above = reached(filename, (file) => this.includers.get(file))
    return [...above].filter((file) => file !== filename && !this.includers.has(file))
  }

  /** This file, and those that it includes at any depth. */
  within(filename: string): ReadonlySet<string> {
    return reached(filename, (file) => this.edges.get(file)?.includes)
  }

  /** At any depth, those in the highest folders first. It goes by the words of their paths, so it may give too many. */
  importersOf(module: string): string[] {
    const [, ...above] = reached(module, (file) => {
      const [name, folder] = [stemOf(file), segmentsOf(file).at(-2) ?? '']
      const words = name === 'lib' || name === 'package' ? [name, folder, 'package'] : [name]
      return words.flatMap((word) => this.namers.get(word) ?? [])
    })
    return above.sort((a, b) => segmentsOf(a).length - segmentsOf(b).length)
  }
}

function addTo(lists: Map<string, string[]>, key: string, item: string): void {
  const list = lists.get(key) ?? []
  lists.set(key, list)
  list.push(item)
}

function reached(start: string, next: (file: string) => readonly string[] | undefined): Set<string> {
  const found = new Set([start])
  for (const file of found) for (const other of next(file) ?? []) found.add(other)
  return found
}

const graphs = new WeakMap<Snapshot, Promise<FileGraph>>()

/** `afresh` reads the files on disk again, for a query that must miss none. */
export function fileGraphOf(snapshot: Snapshot, afresh = false): Promise<FileGraph> {
  if (afresh) snapshot.workspace.rescan()
  const graph = (afresh ? undefined : graphs.get(snapshot)) ?? build(snapshot)
  graphs.set(snapshot, graph)
  return graph
}

async function build(snapshot: Snapshot): Promise<FileGraph> {
  const { workspace, open } = snapshot
  workspace.edges ??= scan(snapshot).catch((thrown: unknown) => {
    workspace.rescan()
    throw thrown
  })
  const edges = new Map(await workspace.edges)
  for (const filename of open.keys()) edges.delete(filename)
  return new FileGraph(await follow(snapshot, open.keys(), edges))
}

async function scan(snapshot: Snapshot): Promise<Map<string, Edges>> {
  const edges = await follow(snapshot, (await snapshot.host.list?.()) ?? [], new Map())
  const { documents } = snapshot.workspace
  for (const filename of documents.keys())
    if (!edges.has(filename) && !snapshot.open.has(filename)) documents.delete(filename)
  return edges
}

/** Adds these files and all that they include, unless they are there. */
async function follow(
  snapshot: Snapshot,
  filenames: Iterable<string>,
  edges: Map<string, Edges>,
): Promise<Map<string, Edges>> {
  const pending = new Set(filenames)
  for (const filename of pending) {
    if (edges.has(filename)) continue
    const includes = (await includesOf(snapshot, filename)).map(({ target }) => target)
    const { pathWords } = await snapshot.document(filename)
    edges.set(filename, { includes, words: [...new Set(pathWords.map(({ text }) => text))] })
    for (const file of includes) pending.add(file)
  }
  return edges
}

export interface ResolvedInclude extends ast.Include {
  readonly target: string
}

/** Those of a file's includes that lead somewhere. */
export async function includesOf(snapshot: Snapshot, filename: string): Promise<ResolvedInclude[]> {
  const document = await snapshot.document(filename)
  const files = new Files(hostOf(snapshot, { filename }), document)
  const resolved: ResolvedInclude[] = []
  for (const include of document.includes) {
    const found = await findIncluded(files, include, document)
    if (found) resolved.push({ ...include, target: found.filename })
  }
  return resolved
}
