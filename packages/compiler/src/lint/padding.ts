import { problem } from '../diagnostics/problem.js'
import { required } from '../invariant.js'
import {
  type AddressSpace,
  Holds,
  isAggregate,
  type Member,
  roundUp,
  type StructType,
  structOf,
  type Type,
  TypeKind,
} from '../ir/types.js'
import type * as ast from '../syntax/ast.js'
import { Token } from '../syntax/tokens.js'
import type { Fix, Placed } from './finding.js'
import type { Own, Subject } from './subject.js'

/** Without `uniform_buffer_standard_layout`, a struct or an array in a uniform buffer takes whole rows of this size. */
const ROW = 16
const PADDING_NAME = /^_|^pad(?:ding)?(?![a-z])|^(?:reserved|unused)|[a-z]Pad(?:ding)?\d*$|_pad(?:ding)?\d*$/

export function* paddedStructs(subject: Subject): Generator<Placed> {
  const { structs, globals } = subject.checked.module
  const byName = new Map(structs.map((struct) => [struct.name, struct]))
  const heldIn = (...spaces: AddressSpace[]): ReadonlySet<Type> =>
    withParts(globals.flatMap(({ space, type }) => (spaces.includes(space) ? type : [])))
  const uniform = heldIn('uniform')
  const shared = heldIn('uniform', 'storage', 'immediate')
  const own = heldIn('workgroup', 'private')
  // An untyped buffer may be viewed as any struct, and a branch that is off may put one in a buffer.
  const hasViews = globals.some(({ type }) => type.kind === TypeKind.Buffer)
  const mayBeShared = withParts(structs.filter(({ name }) => hasViews || subject.leftOut.mayUse(name, true)))
  const nestedInUniform = new Set([...uniform].flatMap(partsOf))

  for (const declared of subject.globals) {
    const { node, span } = declared
    const struct = byName.get(node.name.text)
    if (node.kind !== 'struct' || !struct || !isFreeToReorder(subject, node)) continue
    // A struct that only passes through functions has no layout.
    const isValue = !subject.isLibrary && subject.mentionsOf(node).length > 0 && !shared.has(struct) && !own.has(struct)
    if (isValue || struct.holds & Holds.Bool) continue
    const members = tightOrder(struct)
    const tight = structOf(struct.name, members)
    if (tight.size >= struct.size) continue
    if (uniform.has(struct) && !keepsRows(tight, nestedInUniform.has(struct))) continue
    // The host may write a buffer's bytes by hand.
    const isHidden = own.has(struct) && !shared.has(struct) && !mayBeShared.has(struct)
    const names = members.map(({ name }) => name)
    yield {
      problem: problem(span, 'struct-padding', struct.name, struct.size, tight.size, names),
      at: node.at,
      isUnnecessary: false,
      fix: isHidden ? reordering(subject, { ...declared, node }, members) : undefined,
    }
  }
}

const partsOf = (type: Type): Type[] =>
  type.kind === TypeKind.Struct
    ? type.members.map((member) => member.type)
    : type.kind === TypeKind.Array
      ? [type.element]
      : []

function withParts(types: readonly Type[]): Set<Type> {
  const found = new Set(types)
  for (const type of found) for (const part of partsOf(type)) found.add(part)
  return found
}

/** Not if it is a stage's interface, if its author has laid it out, or if conditions or includes choose its members. */
function isFreeToReorder({ own }: Subject, node: ast.Struct): boolean {
  const span = own.spanOf(node)
  return (
    span !== undefined &&
    !own.textOf(span).includes('@') &&
    !node.members.some(({ name }) => PADDING_NAME.test(name.text))
  )
}

/** Takes next the member that needs the least padding there, and of those the most strictly aligned. */
function tightOrder({ members, holds }: StructType): Member[] {
  const last = holds & Holds.RuntimeSize ? members.slice(-1) : []
  const byAlign = new Map<number, Member[]>()
  for (const member of members.slice(0, members.length - last.length).reverse())
    if (!byAlign.get(member.align)?.push(member)) byAlign.set(member.align, [member])
  const order: Member[] = []
  for (let end = 0; byAlign.size > 0; ) {
    const [align] = [...byAlign.keys()].sort((a, b) => roundUp(end, a) - roundUp(end, b) || b - a)
    const waiting = required(byAlign.get(align))
    const member = required(waiting.pop())
    if (waiting.length === 0) byAlign.delete(align)
    order.push(member)
    end = roundUp(end, align) + member.size
  }
  return [...order, ...last]
}

function keepsRows({ members, size }: StructType, isNested: boolean): boolean {
  const startsRow = ({ type, offset }: Member, index: number): boolean =>
    offset % ROW === 0 || !(isAggregate(type) || (index > 0 && isAggregate(members[index - 1].type)))
  return members.every(startsRow) && (!isNested || size % ROW === 0)
}

/** A constructor takes the members in order, and a comment would be left with the wrong one. */
function reordering(subject: Subject, declared: Own<ast.Struct>, order: readonly Member[]): Fix | undefined {
  const { own } = subject
  const { node } = declared
  const mayConstruct = ({ start, name }: ast.Identifier): boolean => {
    const span = own.word(start, name.text)
    const reader = span && own.readerAt(span.start)
    // After an `=`, it gets an alias.
    return !reader || reader.peek() === Token.ParenOpen || reader.previous === Token.Equal
  }
  if (
    subject.mentionsOf(node).some(mayConstruct) ||
    subject.mayBeUsedElsewhere(declared) ||
    own.textOf(required(own.spanOf(node))).includes('/')
  )
    return undefined
  const spans = node.members.map((member) => required(own.spanOf(member)))
  const edits = order.map(({ index }, place) => ({ ...spans[place], text: own.textOf(spans[index]) }))
  return { title: `Reorder the members of '${node.name.text}'`, edits }
}
