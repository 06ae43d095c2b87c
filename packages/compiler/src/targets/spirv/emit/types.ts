import type { TextureInfo } from '../../../ir/textures.js'
import {
  type ArrayType,
  Holds,
  isRuntimeSized,
  type Member,
  NUMERIC_TYPES,
  Scalar,
  type StructType,
  scalarType,
  strideOf,
  type Type,
  TypeKind,
} from '../../../ir/types.js'
import { Decoration, IMAGE_FORMATS, Opcode, type StorageClass } from '../binary/grammar.js'
import type { ModuleBuilder } from '../binary/module-builder.js'
import type { Id } from '../binary/section.js'

const DIMENSIONS = { '1d': 0, '2d': 1, '3d': 2, cube: 3 }
const BASIC_FORMAT = /^(rgba|r32|bgra)(?!16[us]norm)/

export interface TypeHooks {
  arrayLength(array: ArrayType): Id
  onStruct(id: Id, struct: StructType): void
}

/** Declares each type once. An array or struct has two twins: one with a layout, for buffers, and one without. */
export class TypeTable {
  private readonly numeric = new Array<Id>(NUMERIC_TYPES + 1).fill(0)
  private readonly plain = new Map<Type, Id>()
  private readonly withLayout = new Map<Type, Id>()
  private readonly blocks = new Map<Type, Id>()
  /** By pointee and storage class. */
  private readonly pointers = new Map<number, Id>()

  constructor(
    private readonly module: ModuleBuilder,
    private readonly hooks: TypeHooks,
  ) {}

  of(type: Type): Id {
    if (type.id > 0) return (this.numeric[type.id] ||= this.declare(type))
    let id = this.plain.get(type)
    if (id === undefined) this.plain.set(type, (id = this.declare(type)))
    return id
  }

  laidOut(type: Type): Id {
    if (type.kind !== TypeKind.Array && type.kind !== TypeKind.Struct) return this.of(type)
    let id = this.withLayout.get(type)
    if (id !== undefined) return id
    if (type.kind === TypeKind.Struct) this.hooks.onStruct((id = this.laidOutStruct(type.members)), type)
    else {
      id = this.array(type, this.laidOut(type.element))
      this.module.decorate(id, Decoration.ArrayStride, strideOf(type))
    }
    this.withLayout.set(type, id)
    return id
  }

  /** A buffer's type: a struct of its own, which no other nests. Anything but a struct is its only member. */
  block(type: Type): Id {
    let id = this.blocks.get(type)
    if (id !== undefined) return id
    if (type.kind === TypeKind.Struct) this.hooks.onStruct((id = this.laidOutStruct(type.members)), type)
    else id = this.laidOutStruct([{ type, offset: 0 }])
    this.module.decorate(id, Decoration.Block)
    this.blocks.set(type, id)
    return id
  }

  pointer(storage: StorageClass, pointee: Id): Id {
    const key = 16 * pointee + storage
    let id = this.pointers.get(key)
    if (id === undefined)
      this.pointers.set(key, (id = this.module.distinctType(Opcode.TypePointer, [storage, pointee])))
    return id
  }

  private declare(type: Type): Id {
    const { module } = this
    switch (type.kind) {
      case TypeKind.Scalar:
        return this.scalar(type)
      case TypeKind.Vector:
        return module.distinctType(Opcode.TypeVector, [this.of(type.element), type.count])
      case TypeKind.Matrix:
        return module.distinctType(Opcode.TypeMatrix, [this.of(type.element), type.count])
      case TypeKind.Array:
        return this.array(type, this.of(type.element))
      case TypeKind.Struct: {
        const id = module.distinctType(
          Opcode.TypeStruct,
          type.members.map((member) => this.of(member.type)),
        )
        this.hooks.onStruct(id, type)
        return id
      }
      case TypeKind.Atomic:
        if ((type.holds & Holds.WideAtomic) === 0) return this.of(type.element)
        module.capabilities.add('Int64').add('Int64Atomics')
        return module.type(Opcode.TypeInt, [64, 0])
      case TypeKind.Texture:
        return this.image(type.texture)
      case TypeKind.Sampler:
        return module.type(Opcode.TypeSampler)
      default:
        return module.type(Opcode.TypeVoid)
    }
  }

  private scalar({ scalar, size }: Type): Id {
    const { module } = this
    if (scalar === Scalar.Bool) return module.distinctType(Opcode.TypeBool, [])
    if (scalar === Scalar.F16) module.capabilities.add('Float16')
    return scalar & Scalar.Float
      ? module.distinctType(Opcode.TypeFloat, [8 * size])
      : module.distinctType(Opcode.TypeInt, [32, Number(scalar === Scalar.I32)])
  }

  private array(type: ArrayType, element: Id): Id {
    return isRuntimeSized(type)
      ? this.module.distinctType(Opcode.TypeRuntimeArray, [element])
      : this.module.distinctType(Opcode.TypeArray, [element, this.hooks.arrayLength(type)])
  }

  private laidOutStruct(members: readonly Pick<Member, 'type' | 'offset'>[]): Id {
    const { module } = this
    const id = module.distinctType(
      Opcode.TypeStruct,
      members.map(({ type }) => this.laidOut(type)),
    )
    for (let i = 0; i < members.length; i++) {
      const { type, offset } = members[i]
      module.decorateMember(id, i, Decoration.Offset, offset)
      let inner = type
      while (inner.kind === TypeKind.Array) inner = inner.element
      if (inner.kind !== TypeKind.Matrix) continue
      module.decorateMember(id, i, Decoration.ColMajor)
      module.decorateMember(id, i, Decoration.MatrixStride, strideOf(inner))
    }
    return id
  }

  private image({ family, dimension, arrayed, multisampled, scalar, format }: TextureInfo): Id {
    const { capabilities } = this.module
    const isStorage = family === 'storage'
    if (dimension === '1d') capabilities.add(isStorage ? 'Image1D' : 'Sampled1D')
    if (dimension === 'cube' && arrayed) capabilities.add('SampledCubeArray')
    if (isStorage && !BASIC_FORMAT.test(format)) capabilities.add('StorageImageExtendedFormats')
    return this.module.type(Opcode.TypeImage, [
      this.of(scalarType(scalar)),
      DIMENSIONS[dimension],
      Number(family === 'depth'),
      Number(arrayed),
      Number(multisampled),
      isStorage ? 2 : 1,
      IMAGE_FORMATS[format] ?? 0,
    ])
  }
}
