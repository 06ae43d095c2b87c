import type { Module } from '../../ir/module.js'
import { Trait } from '../../ir/traits.js'
import { Holds, storeType, type Type, TypeKind } from '../../ir/types.js'
import { forEachExpression } from '../../ir/walk.js'
import { remembered } from '../../remembered.js'
import type { Job } from '../shared/backend.js'
import { isWebGl, requireFeature } from './features.js'

export const MAX_STRUCT_NESTING = 4

/** ANGLE's limit. It is the compiler behind WebGL in every major browser. */
const MAX_SCALARS = 16383

/** An array in an array counts, because ES 3.00 needs a struct around it. */
export const structNesting: (type: Type) => number = remembered((type) => {
  if (type.kind === TypeKind.Array) return structNesting(type.element) + Number(type.element.kind === TypeKind.Array)
  if (type.kind !== TypeKind.Struct) return 0
  return 1 + type.members.reduce((most, member) => Math.max(most, structNesting(member.type)), 0)
})

const scalarCount: (type: Type) => number = remembered((type) => {
  if (type.kind === TypeKind.Struct) return type.members.reduce((sum, member) => sum + scalarCount(member.type), 0)
  return type.kind === TypeKind.Scalar ? 1 : type.count * scalarCount(type.element)
})

const isTooDeep = (type: Type): boolean => structNesting(type) > MAX_STRUCT_NESTING
const isTooLarge = (type: Type): boolean =>
  type.size > MAX_SCALARS && !(type.holds & Holds.Opaque) && scalarCount(type) > MAX_SCALARS
const holdsF16 = (type: Type): boolean => (type.holds & Holds.F16) !== 0

/** Refuses the types that WebGL2 lacks, as the printer comes to them. */
export class TypeChecks {
  constructor(
    private readonly job: Job,
    private readonly module: Module,
  ) {}

  f16(at: number): void {
    requireFeature(this.job, 'f16', isWebGl(this.job) ? this.placeOf(at, holdsF16) : at)
  }

  nesting(type: Type, at: number): void {
    if (isWebGl(this.job) && isTooDeep(type))
      this.job.refuse(
        this.placeOf(at, isTooDeep),
        `a value of '${type.name}', whose structs and arrays of arrays nest more than ${MAX_STRUCT_NESTING} deep`,
        'flatten the type, or read its parts one by one from a uniform buffer',
      )
  }

  /** Of a variable outside any buffer. */
  size(type: Type, at: number): void {
    if (isTooLarge(type) && isWebGl(this.job))
      this.job.refuse(
        this.placeOf(at, isTooLarge),
        `a value of '${type.name}', which takes 64 KB or more`,
        'split it, or keep the data in a texture',
      )
  }

  /** Generated code has no place of its own, so it borrows that of the user's first value of such a type. */
  private placeOf(at: number, matches: (type: Type) => boolean): number {
    let place = at
    for (const { callee, body } of this.module.functions)
      if (place < 0 && callee.at >= 0)
        forEachExpression(body, Trait.Runtime | Trait.Aggregate, (node) => {
          if (place < 0 && matches(storeType(node.type))) place = node.at
        })
    return place < 0 ? (this.module.functions.at(-1)?.callee.at ?? 0) : place
  }
}
