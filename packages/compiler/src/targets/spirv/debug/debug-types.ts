import { U32_MAX } from '../../../builtins/numbers.js'
import { required } from '../../../invariant.js'
import { BOOL, membersOf, Scalar, type Type, TypeKind, VOID } from '../../../ir/types.js'
import { Debug } from '../binary/grammar.js'
import type { Id } from '../binary/section.js'
import type { Context } from '../emit/context.js'
import type { DebugRecords } from './records.js'

const ENCODINGS: Partial<Record<Scalar, number>> = {
  [Scalar.Bool]: 2,
  [Scalar.F32]: 3,
  [Scalar.F16]: 3,
  [Scalar.I32]: 4,
  [Scalar.U32]: 6,
}
const CLASS = 0
const STRUCTURE = 1
export const PUBLIC = 3

const bits = (bytes: number): number => Math.min(8 * bytes, U32_MAX)

/** Describes types as WGSL spells them, each after its parts. */
export class DebugTypes {
  private readonly known = new Map<Type, Id>()

  constructor(
    private readonly context: Context,
    private readonly records: DebugRecords,
  ) {}

  of(type: Type): Id {
    let id = this.known.get(type)
    if (id === undefined) this.known.set(type, (id = this.describe(type)))
    return id
  }

  private describe(type: Type): Id {
    const { records } = this
    switch (type.kind) {
      case TypeKind.Void:
        return this.context.types.of(VOID)
      case TypeKind.Scalar:
        return records.declare(Debug.TypeBasic, [
          records.string(type.name),
          ...records.numbers(bits(type.size), required(ENCODINGS[type.scalar]), 0),
        ])
      case TypeKind.Vector:
        return records.declare(Debug.TypeVector, [this.of(type.element), ...records.numbers(type.count)])
      case TypeKind.Matrix:
        return records.declare(Debug.TypeMatrix, [
          this.of(type.element),
          ...records.numbers(type.count),
          this.context.constants.of(BOOL, true),
        ])
      case TypeKind.Array:
        return records.declare(Debug.TypeArray, [
          this.of(type.element),
          ...records.numbers(typeof type.length === 'number' ? type.length : 0),
        ])
      case TypeKind.Atomic:
      case TypeKind.Pointer:
        return this.of(type.element)
      default:
        return this.composite(type)
    }
  }

  /** A texture or sampler is an opaque class: it has no size, and its linkage name starts with `@`. */
  private composite(type: Type): Id {
    const { kind, name, size } = type
    const members = membersOf(type)
    const { records } = this
    const isStruct = kind === TypeKind.Struct
    const parts = members.map((member) =>
      records.declare(Debug.TypeMember, [
        records.string(member.name),
        this.of(member.type),
        ...records.place(member.at),
        ...records.numbers(bits(member.offset), bits(member.type.size), PUBLIC),
      ]),
    )
    return records.declare(Debug.TypeComposite, [
      records.string(name),
      ...records.numbers(isStruct ? STRUCTURE : CLASS),
      ...records.place(members[0]?.at ?? 0),
      records.unit,
      records.string(isStruct ? name : `@${name}`),
      ...(isStruct ? records.numbers(bits(size)) : [records.declare(Debug.InfoNone, [])]),
      ...records.numbers(PUBLIC),
      ...parts,
    ])
  }
}
