import { fail } from '../diagnostics/problem.js'
import { didYouMean } from '../diagnostics/suggest.js'
import * as build from '../ir/build.js'
import type { Expression } from '../ir/expression.js'
import { type Member, membersOf, Scalar, storeType, type Type, TypeKind, type VectorType } from '../ir/types.js'
import type * as ast from '../syntax/ast.js'
import { loaded } from './accesses.js'
import { concrete, isConstant, settle } from './coerce.js'
import type { Context } from './context.js'
import { parseSwizzle } from './swizzles.js'

/** `p.m` and `p[i]` are short for `(*p).m` and `(*p)[i]`. */
export const throughPointer = (base: Expression): Expression =>
  base.type.kind === TypeKind.Pointer ? build.deref(base) : base

export function indexable(operand: Expression, node: ast.Index): Expression {
  const base = throughPointer(operand)
  const { kind, name } = storeType(base.type)
  if (kind !== TypeKind.Array && kind !== TypeKind.Vector && kind !== TypeKind.Matrix)
    fail(node.left, 'not-indexable', name)
  return base
}

export function applyIndex(context: Context, base: Expression, given: Expression, node: ast.Index): Expression {
  const position = concrete(context, given)
  if (position.type.kind !== TypeKind.Scalar || (position.type.scalar & Scalar.Int) === 0)
    fail(node.right, 'type-mismatch', "i32' or 'u32", position.type.name)
  return settle(context, build.index(isConstant(position) ? base : concrete(context, base), position, node.start))
}

export const nameAt = ({ end, name }: ast.Member): number => end - name.text.length

export function checkMember(context: Context, operand: Expression, node: ast.Member): Expression {
  const base = throughPointer(operand)
  const type = storeType(base.type)
  const part =
    type.kind === TypeKind.Vector
      ? swizzleOf(context, base, lanesOf(type, node), node)
      : build.member(base, memberOf(type, node), node.start, nameAt(node))
  return isConstant(base) ? settle(context, part) : part
}

/** Only one lane of a reference is a reference. */
const swizzleOf = (context: Context, base: Expression, lanes: readonly number[], node: ast.Member): Expression =>
  build.swizzle(lanes.length > 1 ? loaded(context, base, node) : base, lanes, node.start, nameAt(node))

const SCANNED_MEMBERS = 16
const memberTables = new WeakMap<Type, Map<string, Member>>()

function memberOf(type: Type, node: ast.Member): Member {
  const { text } = node.name
  // Most structs are small, and a scan of one beats building its table.
  const members = membersOf(type)
  for (let i = 0; i < Math.min(members.length, SCANNED_MEMBERS); i++) if (members[i].name === text) return members[i]
  return memberOfLarge(type, node)
}

function memberOfLarge(type: Type, node: ast.Member): Member {
  const { text } = node.name
  let table = memberTables.get(type)
  if (!table) {
    table = new Map(membersOf(type).map((member) => [member.name, member]))
    memberTables.set(type, table)
  }
  return table.get(text) ?? fail(nameAt(node), 'unknown-member', type.name, text, didYouMean(text, table.keys()))
}

export function lanesOf(vector: VectorType, node: ast.Member): readonly number[] {
  const { text } = node.name
  return parseSwizzle(text, vector.count) ?? fail(nameAt(node), 'invalid-swizzle', text, vector.name)
}
