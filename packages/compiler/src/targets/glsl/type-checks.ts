import type { Module } from '../../ir/module.js'
import { Trait } from '../../ir/traits.js'
import { Holds, isAggregate, scalarCount, storeType, type Type, TypeKind } from '../../ir/types.js'
import { forEachExpression } from '../../ir/walk.js'
import { memoized } from '../../memoized.js'
import { forEachSpeltType } from '../shared/spelt-types.js'
import { isWebGl, requireFeature, widensF16 } from './features.js'
import type { TargetPass } from './job.js'
import { isBlock } from './layout.js'

export const MAX_STRUCT_NESTING = 4

/** ANGLE's limit. It is the compiler behind WebGL in every major browser. */
const MAX_SCALARS = 16383

/** An array in an array counts, because ES 3.00 needs a struct around it. */
export const structNesting: (type: Type) => number = memoized((type) => {
  if (type.kind === TypeKind.Array) return structNesting(type.element) + Number(type.element.kind === TypeKind.Array)
  if (type.kind !== TypeKind.Struct) return 0
  return 1 + type.members.reduce((most, member) => Math.max(most, structNesting(member.type)), 0)
})

const isTooDeep = (type: Type): boolean => structNesting(type) > MAX_STRUCT_NESTING
const isTooLarge = (type: Type): boolean =>
  type.size > MAX_SCALARS && !(type.holds & Holds.Opaque) && scalarCount(type) > MAX_SCALARS
const holdsF16 = (type: Type): boolean => (type.holds & Holds.F16) !== 0

/** Refuses the types that WebGL2 lacks, and elsewhere asks for the extension that f16 needs. */
export const checkTypes: TargetPass = (module, job) => {
  const hasLimits = isWebGl(job)
  const mayHaveF16 = job.analysis.checked.extensions.has('f16') && !widensF16(job)
  if (!hasLimits && !mayHaveF16) return module

  const check = (type: Type, at: number, isVariable: boolean): void => {
    if (hasLimits && isVariable && isTooLarge(type))
      job.objectTo(
        placeOf(module, at, isTooLarge),
        `a value of '${type.name}', which takes 64 KB or more`,
        'split it, or keep the data in a texture',
      )
    if (hasLimits && isAggregate(type) && isTooDeep(type))
      job.objectTo(
        placeOf(module, at, isTooDeep),
        `a value of '${type.name}', whose structs and arrays of arrays nest more than ${MAX_STRUCT_NESTING} deep`,
        'flatten the type, or read its parts one by one from a uniform buffer',
      )
    if (mayHaveF16 && holdsF16(type)) requireFeature(job, 'f16', hasLimits ? placeOf(module, at, holdsF16) : at)
  }
  forEachSpeltType(module, mayHaveF16, (type, at, variable) => {
    if (!variable || !isBlock(variable)) check(type, at, variable !== undefined)
    // A block spells its struct's members, and not the struct.
    else if (type.kind === TypeKind.Struct) for (const member of type.members) check(member.type, at, false)
    else check(type, at, false)
  })
  return module
}

/** Generated code has no place of its own, so it borrows that of the user's first value of such a type. */
function placeOf({ functions }: Module, at: number, matches: (type: Type) => boolean): number {
  let place = at
  for (const { callee, body } of functions)
    if (place < 0 && callee.at >= 0)
      forEachExpression(body, Trait.Runtime | Trait.Aggregate, (node) => {
        if (place < 0 && matches(storeType(node.type))) place = node.at
      })
  return place < 0 ? (functions.at(-1)?.callee.at ?? 0) : place
}
