import { problem } from '../diagnostics/problem.js'
import { Holds } from '../ir/types.js'
import type { Edit } from '../link/joined-file.js'
import * as ast from '../syntax/ast.js'
import { Attr } from '../syntax/attribute-names.js'
import type { Name } from '../syntax/names.js'
import { childrenOf } from '../syntax/walk.js'
import type { Fix, Placed } from './finding.js'
import type { Own, Subject } from './subject.js'

// biome-ignore format: a row
const NOUNS = {
  fn: 'function', struct: 'struct', alias: 'alias', const: 'constant', override: 'override', var: 'variable', let: 'value',
}

export const isBinding = ({ attributes }: ast.Named): boolean => attributes.some(({ bit }) => bit & Attr.Binding)

const isMeantUnused = ({ name }: ast.Named): boolean => name.text.startsWith('_')

export function* unusedDeclarations(subject: Subject): Generator<Placed> {
  // The host can import a packer for each struct that a buffer can hold.
  const packed = new Set(subject.checked.module.structs.flatMap(({ name, holds }) => (holds & Holds.Bool ? [] : name)))
  const stateful = statefulNames(subject.unit)
  for (const own of [...subject.globals, ...subject.locals]) {
    const { node, span } = own
    if (node.kind === 'field' || subject.mentionsOf(node).length > 0 || isMeantUnused(node)) continue
    if (ast.isEntryPoint(node) || isBinding(node) || subject.mayBeUsedElsewhere(own)) continue
    if (node.kind === 'struct' && packed.has(node.name.text) && subject.visibilityOf(span) !== 'private') continue
    const found = problem(span, 'unused-declaration', NOUNS[node.kind], node.name.text)
    yield { problem: found, at: node.at, isUnnecessary: true, fix: fixOf(subject, { ...own, node }, stateful) }
  }
}

function fixOf(subject: Subject, own: Own<ast.NamedDeclaration>, stateful: ReadonlySet<Name>): Fix | undefined {
  const { node, owner } = own
  // A pipeline that sets an override fails once the override is gone.
  if (node.kind === 'override') return undefined
  const value = node !== owner && 'initializer' in node ? node.initializer : null
  return value && touchesState(value, stateful) ? discarding(subject, node, value) : removing(subject, own)
}

export function* unusedBindings({ unit, checked, globals, leftOut, isLibrary }: Subject): Generator<Placed> {
  if (isLibrary) return
  const reached = new Set<number>()
  for (const [index, node] of unit.declarations.entries())
    if (ast.isEntryPoint(node) || leftOut.mayUse(ast.namedPartOf(node)?.name.text ?? '', false)) reached.add(index)
  for (const index of reached) for (const used of checked.dependencies[index]) reached.add(used)
  const used = new Set([...reached].map((index) => unit.declarations[index]))
  for (const { node, span } of globals) {
    if (!isBinding(node) || used.has(node) || isMeantUnused(node)) continue
    // It has no fix: a layout from reflection holds the binding, and an automatic one does not.
    yield { problem: problem(span, 'unused-binding', node.name.text), at: node.at, isUnnecessary: true, fix: undefined }
  }
}

const statefulNames = ({ declarations }: ast.TranslationUnit): ReadonlySet<Name> =>
  new Set(declarations.flatMap((node) => (node.kind === 'fn' || node.kind === 'var' ? node.name : [])))

/** Whether it may have an effect, or be the use that keeps a binding in a layout. */
function touchesState(value: ast.Expression, stateful: ReadonlySet<Name>): boolean {
  const nodes: ast.Node[] = [value]
  for (const node of nodes) {
    if (node.kind !== ast.SyntaxKind.Identifier) for (const child of childrenOf(node)) nodes.push(child)
    else if (stateful.has(node.name) || /^(?:atomic|workgroupUniformLoad)/.test(node.name.text)) return true
  }
  return false
}

function removing({ own }: Subject, { node, span, owner }: Own<ast.Named>): Fix | undefined {
  const whole = own.spanOf(node)
  const start = (node === owner ? own.visibilityOf(span) : undefined)?.start ?? span.start
  const edit = whole && own.removal({ start: Math.min(whole.start, start), end: whole.end })
  return edit && { title: `Remove '${node.name.text}'`, edits: [edit] }
}

function discarding({ own }: Subject, node: ast.Named, value: ast.Expression): Fix | undefined {
  // Parentheses around the value are not in its span.
  const head = own.spanOf({ start: node.start, end: value.start })
  const [written] = (head && /^[^/]*=(?=[\s(]*$)/.exec(own.textOf(head))) ?? []
  if (!head || !written) return undefined
  const edit: Edit = { start: head.start, end: head.start + written.length, text: '_ =' }
  return { title: `Discard the value of '${node.name.text}' with '_'`, edits: [edit] }
}
