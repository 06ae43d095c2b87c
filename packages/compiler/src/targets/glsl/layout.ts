import { required } from '../../invariant.js'
import type { Variable } from '../../ir/symbols.js'
import {
  arrayOf,
  F16,
  Holds,
  isRuntimeSized,
  membersOf,
  partCount,
  roundUp,
  Scalar,
  type StructType,
  strideOf,
  type Type,
  TypeKind,
  U32,
} from '../../ir/types.js'
import { memoized } from '../../memoized.js'
import { isBuffer } from '../shared/host-structs.js'
import { faultInMemberName } from './reserved.js'

// How GLSL's block layouts compare with WGSL's. The results are remembered, since structs nest as a graph.

/** WGSL's alignment without any `@align`. */
const std430Align: (type: Type) => number = memoized((type) => {
  if (type.kind === TypeKind.Array) return std430Align(type.element)
  return type.kind === TypeKind.Struct
    ? type.members.reduce((most, member) => Math.max(most, std430Align(member.type)), 0)
    : type.align
})

/** The bytes that std430 needs spelt out before each member, and last after them all, to give WGSL's offsets. */
export const std430Padding: (struct: StructType) => readonly number[] = memoized((struct) => {
  let end = 0
  const gapTo = (offset: number, align: number): number => (roundUp(end, align) === offset ? 0 : offset - end)
  const gaps = struct.members.map(({ type, offset }) => {
    const gap = gapTo(offset, std430Align(type))
    end = offset + type.size
    return gap
  })
  return [...gaps, struct.holds & Holds.RuntimeSize ? 0 : gapTo(struct.size, std430Align(struct))]
})

/** The members that fill one of those gaps. */
export function paddingMembers(struct: StructType, index: number): Type[] {
  const bytes = std430Padding(struct)[index]
  const previous = required(struct.members.at(index - 1))
  const halvesBefore = bytes > 0 && (previous.offset + previous.type.size) % 4 !== 0 ? 1 : 0
  const words = Math.floor((bytes - 2 * halvesBefore) / 4)
  const halvesAfter = (bytes - 2 * halvesBefore - 4 * words) / 2
  // A word would raise the alignment of a struct of halves.
  if (std430Align(struct) < 4) return bytes > 0 ? [arrayOf(F16, bytes / 2)] : []
  return [
    ...Array<Type>(halvesBefore).fill(F16),
    ...(words > 0 ? [words > 1 ? arrayOf(U32, words) : U32] : []),
    ...Array<Type>(halvesAfter).fill(F16),
  ]
}

const ROW = 16

/** Whether std140, which pads columns, elements and structs to 16 bytes, puts everything where WGSL does. */
export const agreesWithStd140: (type: Type) => boolean = memoized((type) => {
  if (type.scalar === Scalar.F16) return false
  if (type.kind === TypeKind.Matrix || type.kind === TypeKind.Array)
    return strideOf(type) === roundUp(std140Size(type.element), ROW) && agreesWithStd140(type.element)
  let end = 0
  return membersOf(type).every((member) => {
    const isAtOffset =
      roundUp(
        end,
        member.type.kind === TypeKind.Scalar || member.type.kind === TypeKind.Vector ? member.type.align : ROW,
      ) === member.offset
    end = member.offset + std140Size(member.type)
    return isAtOffset && agreesWithStd140(member.type)
  })
})

/** For a type whose insides agree. */
function std140Size(type: Type): number {
  const last = membersOf(type).at(-1)
  return last ? roundUp(last.offset + std140Size(last.type), ROW) : type.size
}

const FNV_OFFSET = 0xcbf29ce484222325n
const FNV_PRIME = 0x100000001b3n

/** A name that depends on the layout alone, so that two files give one struct the same name. */
export const layoutName: (type: Type) => string = memoized((type) => {
  if (type.kind === TypeKind.Array) return `${layoutName(type.element)}[${isRuntimeSized(type) ? 0 : partCount(type)}]`
  if (type.kind !== TypeKind.Struct) return type.name
  let hash = FNV_OFFSET
  const text = `${type.members.map((member) => `${member.offset} ${layoutName(member.type)}`).join()} ${type.size}`
  for (let i = 0; i < text.length; i++) hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(i))) * FNV_PRIME)
  return `wgsl_struct_${hash.toString(36)}`
})

export const offsetNames: (struct: StructType) => readonly string[] = memoized((struct) =>
  struct.members.map(({ offset }) => `m${offset}`),
)

/** Each member's own name, where GLSL allows it. */
export const sourceNames: (struct: StructType) => readonly string[] = memoized((struct) =>
  struct.members.map(({ name, offset }) => (faultInMemberName(name) ? `wgsl_m${offset}` : name)),
)

/** A buffer of the source, which is declared as an interface block. */
export const isBlock = (variable: Variable): boolean => isBuffer(variable) && variable.at >= 0
