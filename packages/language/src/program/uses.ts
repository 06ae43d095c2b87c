// Each word of a program that names something, as the user wrote it, with the declaration that it means.
import { type ast, childrenOf, Module, membersOf, namedPartOf, nodesAt, type Request, SyntaxKind } from '../compiler.js'
import type { Site } from '../host.js'
import type { Document } from '../text/document.js'
import { holds } from '../text/lexemes.js'
import type { NamedNode } from '../text/outline.js'
import type { PathWord } from '../text/paths.js'
import { isNamed } from './declarations.js'
import { isFault, isGiven, type Modules, orFault } from './link.js'
import type { Program } from './program.js'

export interface Use extends Site {
  /** An import may give a declaration another name. Of a path, this is the last word. */
  readonly text: string
  /** Nothing for a word of an import. */
  readonly node?: ast.Identifier | ast.Member | NamedNode
  /** Where the linked text declares it. */
  readonly declaredAt?: number
  /** The name in its declaration. Nothing for what no file declares: WGSL's own names, the host's, and unknown ones. */
  readonly declaration?: Site
}

const LAST_WORD = /\p{XID_Continue}*$/u

/** The word at an offset of one of the program's files. */
export async function useAt(program: Program, document: Document, offset: number): Promise<Use | undefined> {
  const word = document.pathWords.find((each) => holds(each, offset))
  if (word && (word.statement || word.role === 'module')) return useOfImport(program, document, word)
  const at = program.offsetOf(document.filename, offset)
  if (at === undefined) return undefined
  // A node holds the offset at its end too, so the last one there may be a neighbour.
  const nodes = [...nodesAt(program.unit, at).reverse(), ...nodesAt(program.unit, at - 1).reverse()]
  for (const node of nodes) {
    const use = useOf(program, node)
    if (use?.filename === document.filename && holds(use, offset)) return use
  }
  return undefined
}

/** Those in the linked text, in no order. A piece that is pasted twice gives its words twice. */
export function* usesIn(program: Program): Generator<Use> {
  const pending: ast.Node[] = program.unit.declarations.filter(
    (node) => !program.given.has(namedPartOf(node)?.name.text ?? ''),
  )
  for (let node = pending.pop(); node; node = pending.pop()) {
    const use = useOf(program, node)
    if (use) yield use
    for (const child of childrenOf(node)) pending.push(child)
  }
}

export function useOf(program: Program, node: ast.Node): Use | undefined {
  const isWord = isNamed(node) || node.kind === SyntaxKind.Identifier || node.kind === SyntaxKind.Member
  if (!isWord || node.name.text === '') return undefined
  const { length } = node.name.text
  const start = isNamed(node) ? node.at : node.kind === SyntaxKind.Member ? node.end - length : node.start
  const declaredAt = declarationOf(program, node)
  const isDeclared = declaredAt !== undefined && !(isGlobal(node) && program.given.has(node.name.text))
  const declaration = isDeclared ? wordAt(program, declaredAt, length) : undefined
  return { ...wordAt(program, start, length), node, declaredAt, declaration }
}

const isGlobal = (node: NonNullable<Use['node']>): boolean =>
  node.kind === SyntaxKind.Identifier && node.name.depth === 0

function declarationOf(program: Program, node: NonNullable<Use['node']>): number | undefined {
  if (isNamed(node)) return node.at
  if (node.kind === SyntaxKind.Identifier) return program.model.declaredAt(node.name)
  const receiver = program.receiverOf(node)
  const member = receiver && membersOf(receiver).find(({ name }) => name === node.name.text)
  return member && member.at >= 0 ? member.at : undefined
}

/** Where the linker wrote a name in place of a path, the word is the last of that path. */
function wordAt({ link }: Program, at: number, length: number): Site & { text: string } {
  const { file, start, end } = link.file.origin(at, at + length)
  const written = file.text.slice(start, end)
  const text = written.includes(':') ? (LAST_WORD.exec(written)?.[0] ?? '') : written
  return { filename: file.filename, start: end - text.length, end, text }
}

/** Nothing for a word that names a module. Following it may read a file that the link did not. */
export async function useOfImport(program: Program, document: Document, word: PathWord): Promise<Use | undefined> {
  const { modules } = program.link
  if (!modules || word.role === 'module') return undefined
  const target = await orFault(() => modules.resolver.resolve(requestOf(modules, document, word)))
  if (isFault(target)) return undefined
  const { start, end, text } = word
  const { unit, at, name } = target.declaration
  const origin = unit.file.origin(at, at + name.length)
  const declaration = isGiven(target.module)
    ? undefined
    : { filename: origin.file.filename, start: origin.start, end: origin.end }
  return { filename: document.filename, start, end, text, declaration }
}

/** The module that a path names, if one does. */
export async function moduleOf(
  { link: { modules } }: Program,
  document: Document,
  word: Pick<PathWord, 'path' | 'statement'>,
): Promise<Module | undefined> {
  if (!modules || word.path.length === 0) return undefined
  const request = requestOf(modules, document, word)
  const module = await orFault(() => modules.resolver.load(request, request.path))
  return module instanceof Module ? module : undefined
}

/** In an expression, a path may start with a name that an import gives. */
export function requestOf(
  { root }: Modules,
  { filename }: Document,
  { path, statement }: Pick<PathWord, 'path' | 'statement'>,
): Request {
  const [unit] = root.units
  const imported = statement ? undefined : root.imports.get(path[0])
  const ownFile = unit.file.originals().find((file) => file.filename === filename) ?? root.found.file
  const writtenIn = imported ? unit.file.origin(imported.start).file : ownFile
  const whole = imported ? [...imported.path, ...path.slice(1)] : path
  return { from: root, file: unit.file, span: { start: 0, end: 0 }, writtenIn, path: whole }
}
