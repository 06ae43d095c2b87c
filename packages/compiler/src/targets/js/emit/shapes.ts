// How each type is held. A flat type lives in one JavaScript variable for each scalar. Any other lives in a typed
// array: densely, with one element for each scalar, unless it is in a buffer of the host.

import type { Func } from '../../../ir/module.js'
import type { Variable } from '../../../ir/symbols.js'
import { Holds, isView, partCount, partOffset, partType, Scalar, type Type, TypeKind } from '../../../ir/types.js'
import { memoized } from '../../../memoized.js'

/** One scalar of a flat type. */
export interface Leaf {
  readonly scalar: Scalar
  /** In the host's layout, in bytes. */
  readonly offset: number
  /** What follows a variable's name, such as `$position$x`. */
  readonly suffix: string
}

const MOST_FLAT_SCALARS = 64

/** An atomic is held as its value is. */
export const plain = (type: Type): Type => (type.kind === TypeKind.Atomic ? type.element : type)

/** The scalars in a type. An array whose length is not fixed counts one element. */
export const slotsOf: (type: Type) => number = memoized((type) => {
  switch (type.kind) {
    case TypeKind.Void:
      return 0
    case TypeKind.Struct:
      return memberSlots(type).at(-1) ?? 0
    case TypeKind.Array:
      return (typeof type.length === 'number' ? type.length : 1) * slotsOf(type.element)
    case TypeKind.Vector:
    case TypeKind.Matrix:
      return type.count * slotsOf(type.element)
    case TypeKind.Atomic:
      return slotsOf(type.element)
    default:
      return 1
  }
})

/** Where each member of a struct starts, and then where the last ends. */
export const memberSlots: (type: Type) => readonly number[] = memoized((type) => {
  const starts = [0]
  for (let i = 0; i < partCount(type); i++) starts.push(starts[i] + slotsOf(partType(type, i)))
  return starts
})

/** A stage's inputs are flat however many they are, so that its caller can list them. */
export function isFlat(type: Type): boolean {
  if (type.holds & Holds.Array) return false
  return slotsOf(type) <= MOST_FLAT_SCALARS || (type.kind === TypeKind.Struct && type.members[0].slot !== null)
}

export const leavesOf: (type: Type) => readonly Leaf[] = memoized((given) => {
  const type = plain(given)
  if (type.kind === TypeKind.Void) return []
  if (type.kind === TypeKind.Scalar) return [{ scalar: type.scalar, offset: 0, suffix: '' }]
  return Array.from({ length: partCount(type) }, (_, i) =>
    leavesOf(partType(type, i)).map(({ scalar, offset, suffix }) => ({
      scalar,
      offset: offset + partOffset(type, i),
      suffix:
        type.kind === TypeKind.Struct
          ? `$${type.members[i].name}${suffix}`
          : `$${type.kind === TypeKind.Vector ? 'xyzw'[i] : i + suffix.slice(1)}`,
    })),
  ).flat()
})

/** The set of scalar types in a type. */
export const scalarsIn: (type: Type) => Scalar = memoized((type) => {
  if (type.kind === TypeKind.Struct)
    return type.members.reduce<number>((all, member) => all | scalarsIn(member.type), 0)
  return type.kind === TypeKind.Array ? scalarsIn(type.element) : type.scalar
})

/** The typed array that holds a type densely. Doubles hold every scalar exactly, so they serve for a mixture. */
export function arrayClassOf(type: Type): string {
  const scalars = scalarsIn(type)
  if ((scalars & ~Scalar.ConcreteFloat) === 0) return 'Float32Array'
  if ((scalars & ~(Scalar.I32 | Scalar.Bool)) === 0) return 'Int32Array'
  return (scalars & ~(Scalar.U32 | Scalar.Bool)) === 0 ? 'Uint32Array' : 'Float64Array'
}

/** The type that a variable or parameter holds or points to. */
export const heldBy = ({ type }: Variable): Type => (isView(type) ? type.element : type)

/** WGSL forbids aliases, so a pointer to a flat value can be its scalars, which go back when the function returns. */
export const writtenBack = ({ parameters, callee }: Func): Variable[] =>
  parameters.filter((parameter) => callee.writes.has(parameter.origin) && isFlat(heldBy(parameter)))

/** A scalar or an array is returned. The scalars of any other result lead `$out`, before those of the pointers. */
export const resultSlots = (type: Type): number => (type.kind !== TypeKind.Scalar && isFlat(type) ? slotsOf(type) : 0)
