import { f16Bits } from '../../../builtins/numbers.js'
import { isAggregate, partCount, partType, Scalar, type Type, TypeKind, U32 } from '../../../ir/types.js'
import { asParts, partValue, type Value } from '../../../ir/values.js'
import { Opcode } from '../binary/grammar.js'
import type { ModuleBuilder } from '../binary/module-builder.js'
import type { Id } from '../binary/section.js'
import type { TypeTable } from './types.js'

const SMALL = 16

/** Declares each constant once. */
export class ConstantPool {
  /** By type; then by a scalar's bits, a composite's parts, and its very value, which saves a walk at each use. */
  private readonly known = new Map<Type, Map<Value | string, Id>>()
  /** Every step of an access chain needs one. */
  private readonly small = new Array<Id>(SMALL).fill(0)

  private readonly word = new DataView(new ArrayBuffer(4))

  constructor(
    private readonly module: ModuleBuilder,
    private readonly types: TypeTable,
  ) {}

  u32(value: number): Id {
    return value < SMALL ? (this.small[value] ||= this.of(U32, value)) : this.of(U32, value)
  }

  of(type: Type, value: Value): Id {
    let known = this.known.get(type)
    if (!known) this.known.set(type, (known = new Map()))
    const key = typeof value === 'number' ? this.bitsOf(value, type.scalar) : value
    let id = known.get(key)
    if (id !== undefined) return id
    id = type.kind === TypeKind.Scalar ? this.scalar(type, key) : this.composite(type, asParts(value), known)
    known.set(key, id)
    return id
  }

  /** A new scalar that the host may replace. */
  specializable(type: Type, value: Value): Id {
    return typeof value === 'number'
      ? this.module.declare(Opcode.SpecConstant, this.types.of(type), [this.bitsOf(value, type.scalar)])
      : this.module.declare(value ? Opcode.SpecConstantTrue : Opcode.SpecConstantFalse, this.types.of(type), [])
  }

  private bitsOf(value: number, scalar: Scalar): number {
    if (scalar !== Scalar.F32) return scalar === Scalar.F16 ? f16Bits(value) : value | 0
    this.word.setFloat32(0, value)
    return this.word.getInt32(0)
  }

  private scalar(type: Type, bits: Value): Id {
    return typeof bits === 'number'
      ? this.module.declare(Opcode.Constant, this.types.of(type), [bits])
      : this.module.declare(bits ? Opcode.ConstantTrue : Opcode.ConstantFalse, this.types.of(type), [])
  }

  private composite(type: Type, value: readonly Value[], known: Map<Value | string, Id>): Id {
    const isNull = isAggregate(type) && value.length === 0
    const parts: Id[] = []
    let key = ''
    for (let i = 0; !isNull && i < partCount(type); i++) {
      parts.push(this.of(partType(type, i), partValue(value, type, i)))
      key += `${parts[i]} `
    }
    const id =
      known.get(key) ??
      this.module.declare(isNull ? Opcode.ConstantNull : Opcode.ConstantComposite, this.types.of(type), parts)
    known.set(key, id)
    return id
  }
}
