// The shaders within which a file makes sense, when it makes none alone.
import { LIMITS } from '../compiler.js'
import { branchesOff, testOf, turningOn } from '../text/branches.js'
import type { Snapshot } from '../workspace.js'
import { type FileGraph, fileGraphOf, includesOf } from './file-graph.js'
import { type Program, programOf } from './program.js'
import { changed, linkOptionsOf, type Root } from './root.js'

/** A library may have a thousand users, and they seldom differ. */
const MOST_CONTEXTS = 32

const ENABLE = /^[ \t]*enable\s[\w\s,]+;/gm

/** The program that best explains a file. If a condition turns an offset off, it is the one in which that is on. */
export async function programFor(snapshot: Snapshot, filename: string, offset?: number): Promise<Program> {
  const seenFrom = async (root: Root): Promise<Program> =>
    programOf(snapshot, offset === undefined ? root : ((await reaching(snapshot, root, filename, offset)) ?? root))
  const alone = await seenFrom({ filename })
  if (alone.faultCount > 0) for await (const root of contextsOf(snapshot, filename)) return seenFrom(root)
  return alone
}

/** The shaders that include a file, the open ones first. A module that none includes is seen as its importer sees it. */
export async function* contextsOf(snapshot: Snapshot, filename: string, most = MOST_CONTEXTS): AsyncGenerator<Root> {
  const graph = await fileGraphOf(snapshot)
  const isOpen = (file: string): number => Number(snapshot.open.has(file))
  const outermost = graph.outermostOver(filename).sort((a, b) => isOpen(b) - isOpen(a))
  for (const includer of outermost.length > 0 ? outermost.slice(0, most) : [filename]) {
    const root = await asImported(snapshot, graph, includer)
    if (includer !== filename) yield await including(snapshot, graph, root ?? { filename: includer }, filename)
    else if (root) yield root
  }
}

/** The root with the conditions that it needs for an offset of one of its files to be on. Nothing if none do that. */
async function reaching(snapshot: Snapshot, from: Root, filename: string, offset: number): Promise<Root | undefined> {
  const document = await snapshot.document(filename)
  const settings = await snapshot.settingsOf(from.filename)
  for (let root = from, depth = 0; depth < LIMITS.syntaxNesting; depth++) {
    const { conditions } = linkOptionsOf(settings, root)
    const branch = branchesOff(document, testOf(conditions)).find(({ start, end }) => start <= offset && offset < end)
    if (!branch) return root
    const changes = turningOn(document, branch, conditions)
    if (!changes) break
    root = changed(root, changes)
  }
  return undefined
}

/** The root with the conditions under which it includes a file. */
async function including(snapshot: Snapshot, graph: FileGraph, from: Root, filename: string): Promise<Root> {
  let root = from
  const chain = new Set([root.standsFor?.module ?? root.filename])
  for (const includer of chain) {
    if (includer === filename) break
    const leading = (await includesOf(snapshot, includer)).filter(({ target }) => graph.within(target).has(filename))
    const ways = await Promise.all(leading.map(({ start }) => reaching(snapshot, root, includer, start)))
    const way = ways.includes(root) ? ways.indexOf(root) : ways.findIndex(Boolean)
    if (way < 0) break
    root = ways[way] ?? root
    chain.add(leading[way].target)
  }
  return root
}

/**
 * With no wesl.toml, `package::` starts at the shader that is being built, and an `enable` of that shader holds for its
 * modules too. Nothing if neither bears on this module, or if it is whole alone.
 */
async function asImported(snapshot: Snapshot, graph: FileGraph, module: string): Promise<Root | undefined> {
  const { pathWords } = await snapshot.document(module)
  const usesPackage = pathWords.some(({ text }) => text === 'package')
  for (const importer of graph.importersOf(module).slice(0, MOST_CONTEXTS)) {
    const directives = (await snapshot.document(importer)).text.match(ENABLE)?.join('') ?? ''
    if (!usesPackage && directives === '') continue
    const { faultCount } = await programOf(snapshot, { filename: module })
    if (faultCount === 0) break
    const root = { filename: `${importer}.context`, standsFor: { module, directives } }
    const isImported = (await programOf(snapshot, { filename: importer })).filenames.includes(module)
    if (isImported && (await programOf(snapshot, root)).faultCount <= faultCount) return root
  }
  return undefined
}
