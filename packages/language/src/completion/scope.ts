import {
  type ast,
  findPredeclared,
  MeaningKind,
  Module,
  namedPartOf,
  nodesAt,
  predeclared,
  requestOfImport,
} from '../compiler.js'
import { type Declared, isNamed, kindOf } from '../program/declarations.js'
import { isFault, type Modules, orFault } from '../program/link.js'
import type { Program } from '../program/program.js'
import { useOf } from '../program/uses.js'
import { documentationOf, typeOf } from '../queries/describe.js'
import { labelOf, signaturesOf, summaryOf } from '../reference/signatures.js'
import { detailOf, type NamedNode } from '../text/outline.js'
import type { Snapshot } from '../workspace.js'
import type { CompletionItem } from './item.js'
import { exportsOf, itemOfTarget } from './paths.js'

/** Innermost first, each name once. `at` is an offset of the linked text. */
export async function namesInScope(
  snapshot: Snapshot,
  program: Program,
  at: number | undefined,
  onlyTypes: boolean,
): Promise<{ items: CompletionItem[]; isInFunction: boolean }> {
  const around = at === undefined ? [] : nodesAt(program.unit, at).filter((node) => isOpenAt(program, node, at))
  const { modules } = program.link
  const globals = program.unit.declarations
    .flatMap((node) => namedPartOf(node) ?? [])
    .filter(
      (node) => !modules || (!program.given.has(node.name.text) && program.link.own.has(program.siteOf(node).filename)),
    )
  const declared = [...localsOf(around, at ?? 0), ...globals].flatMap((node) => program.declarationAt(node.at) ?? [])
  const own = await Promise.all(declared.map((each) => itemOfDeclared(snapshot, program, each)))
  const all = [...own, ...(modules ? await importedNames(snapshot, modules) : []), ...predeclaredItems()]
  const items = new Map<string, CompletionItem>()
  for (const item of all) if (item.label !== '' && !items.has(item.label)) items.set(item.label, item)
  const isType = ({ kind }: CompletionItem): boolean => ['struct', 'alias', 'type', 'module'].includes(kind)
  return {
    items: [...items.values()].filter((item) => !onlyTypes || isType(item)),
    isInFunction: around.some(({ kind }) => kind === 'block'),
  }
}

/** A node holds the offset after its `}`, where its names are gone. */
function isOpenAt({ unit }: Program, node: ast.Node, at: number): boolean {
  return node.start < at && (at < node.end || unit.source[at - 1] !== '}')
}

function localsOf(around: readonly ast.Node[], at: number): NamedNode[] {
  return around
    .flatMap((node) => declaringBefore(node, at))
    .flatMap((node) => (node.kind === 'error' ? (node.partial ?? []) : node))
    .flatMap((node) => (isNamed(node) ? node : []))
    .reverse()
}

/** Those of a node's children whose names, if they have any, are in scope at an offset inside it. */
function declaringBefore(node: ast.Node, at: number): readonly (ast.Statement | ast.Field)[] {
  // A broken statement that ends at the cursor is still being typed.
  const isOver = ({ kind, end }: ast.Statement): boolean => (kind === 'error' ? end < at : end <= at)
  if (node.kind === 'block') return node.statements.filter(isOver)
  if (node.kind === 'loop') return node.initializer && node.initializer.end < at ? [node.initializer] : []
  return node.kind === 'fn' && node.body.start < at ? node.parameters : []
}

async function itemOfDeclared(snapshot: Snapshot, program: Program, declared: Declared): Promise<CompletionItem> {
  const { node } = declared
  const detail =
    detailOf(program.unit.source, node) || (node.kind === 'struct' ? '' : (typeOf(program, declared)?.name ?? ''))
  const documentation = await documentationOf(snapshot, program, declared)
  return {
    label: useOf(program, node)?.text ?? '',
    kind: kindOf(declared),
    detail: program.inSourceNames(detail),
    documentation,
  }
}

async function importedNames(snapshot: Snapshot, { root, resolver }: Modules): Promise<CompletionItem[]> {
  const items: CompletionItem[] = []
  for (const [label, imported] of root.imports) {
    const target = await orFault(() => resolver.resolve(requestOfImport(root, imported)))
    items.push(isFault(target) ? { label, kind: 'module' } : await itemOfTarget(snapshot, label, target))
  }
  for (const wildcard of root.wildcards) {
    const module = await orFault(() => resolver.load(requestOfImport(root, wildcard), wildcard.path))
    if (module instanceof Module) items.push(...(await exportsOf(snapshot, resolver, module)))
  }
  return items
}

let known: CompletionItem[] | undefined

function predeclaredItems(): CompletionItem[] {
  known ??= [...predeclared()].flatMap((label): CompletionItem | [] => {
    const meaning = findPredeclared(label)
    if (meaning?.kind === MeaningKind.Enumerant) return []
    if (meaning?.kind !== MeaningKind.Builtin) return { label, kind: 'type' }
    const [signature] = signaturesOf(meaning.value)
    return {
      label,
      kind: 'builtin',
      detail: labelOf({ ...signature, name: '' }),
      documentation: summaryOf(meaning.value),
    }
  })
  return known
}
