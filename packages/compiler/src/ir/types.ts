import { LIMITS } from '../diagnostics/limits.js'
import { NONE } from '../lists.js'
import type { Expression } from './expression.js'
import type { StageSlot } from './symbols.js'
import type { TextureInfo } from './textures.js'

// biome-ignore format: one row
export const enum TypeKind { Void, Scalar, Vector, Matrix, Array, Struct, Atomic, Pointer, Reference, Texture, Sampler, Buffer }

/** Bits in order of conversion rank: the lowest bit of a set is the type that WGSL prefers. */
export const enum Scalar {
  None = 0,
  Bool = 1,
  AbstractInt = 2,
  I32 = 4,
  U32 = 8,
  AbstractFloat = 16,
  F32 = 32,
  F16 = 64,

  Abstract = AbstractInt | AbstractFloat,
  ConcreteInt = I32 | U32,
  Int = AbstractInt | ConcreteInt,
  ConcreteFloat = F32 | F16,
  Float = AbstractFloat | ConcreteFloat,
  Number = Int | Float,
  ConcreteNumber = ConcreteInt | ConcreteFloat,
  Signed = AbstractInt | I32 | Float,
  Any = Bool | Number,
}

export type AddressSpace = 'function' | 'private' | 'workgroup' | 'uniform' | 'storage' | 'immediate' | 'handle'
export type Access = 'read' | 'write' | 'read_write'

/** What a type is, or holds at any depth. */
export const enum Holds {
  Bool = 1,
  Atomic = 2,
  RuntimeSize = 4,
  OverrideSize = 8,
  Array = 16,
  Padding = 32,
  /** A pointer, texture, sampler or untyped buffer. */
  Opaque = 64,
  WideAtomic = 128,
  F16 = 256,
  /** An array too long for any address space but storage. */
  LongArray = 512,
  Matrix = 1024,
}

export const RUNTIME_SIZED = 0

export interface Member {
  readonly name: string
  readonly at: number
  readonly index: number
  readonly type: Type
  readonly offset: number
  readonly size: number
  readonly align: number
  readonly slot: StageSlot | null
}

/** The highest `Type.id`. */
export const NUMERIC_TYPES = 63

/** Types are interned, so `===` compares them. All kinds share this one shape. */
export class Type {
  /** 1 to 63 for scalars, vectors and matrices, so that a few pack into a cache key; else 0. */
  id = 0
  /** The scalar at the bottom of a vector, matrix, array, atomic or built-in result struct. */
  scalar = Scalar.None
  /** A component, column or element; the stored type of an atomic, pointer or reference. */
  element: Type = this
  /** Components, columns or elements; the bytes of an untyped buffer. */
  count = 1
  /** The count of an array or buffer that waits for an override. */
  pendingCount: Expression | null = null
  members: readonly Member[] = NONE
  /** The host layout, in bytes. A runtime-sized array counts one element. */
  size = 0
  align = 0
  holds = 0
  depth = 0
  /** The members of the structs in it, at any depth. An array counts one element. */
  nestedMembers = 0
  space: AddressSpace = 'function'
  access: Access = 'read_write'
  texture: TextureInfo | null = null
  /** Types built on this one. They die with it, so a module's structs are never kept. */
  derived: Map<number, Type> | null = null
  /** The pointers and references to it. */
  views: (Type | undefined)[] | null = null

  constructor(
    readonly kind: TypeKind,
    /** As WGSL spells it. */
    readonly name: string,
  ) {}
}

export const roundUp = (value: number, multiple: number): number => Math.ceil(value / multiple) * multiple

/** The distance between the elements of an array, the columns of a matrix or the parts of a vector. */
export const strideOf = ({ element }: Type): number => roundUp(element.size, element.align)

/** For each scalar: itself at 1, its vectors at 2 to 4, and its matrices at `4 * columns + rows`. */
const NUMERIC: Type[][] = []
const rank = (scalar: Scalar): number => 31 - Math.clz32(scalar)
let lastId = 0

function numericType(kind: TypeKind, name: string, element: Type, count: number): Type {
  const type = new Type(kind, name)
  type.id = ++lastId
  type.scalar = element.scalar
  type.element = element
  type.count = count
  type.size = count * strideOf(type)
  type.align = kind === TypeKind.Vector ? element.size * (count === 3 ? 4 : count) : element.align
  type.holds = element.holds
  if (kind === TypeKind.Matrix) type.holds |= Holds.Matrix | (element.count === 3 ? Holds.Padding : 0)
  type.depth = element.depth + 1
  return type
}

function defineScalar(scalar: Scalar, name: string): Type {
  const type = new Type(TypeKind.Scalar, name)
  type.id = ++lastId
  type.scalar = scalar
  type.size = type.align = scalar === Scalar.F16 ? 2 : 4
  type.holds = scalar === Scalar.Bool ? Holds.Bool : scalar === Scalar.F16 ? Holds.F16 : 0
  const family = new Array<Type>(21).fill(type)
  for (let rows = 2; rows <= 4; rows++) {
    family[rows] = numericType(TypeKind.Vector, `vec${rows}<${name}>`, type, rows)
    for (let columns = 2; columns <= 4 && scalar & Scalar.Float; columns++) {
      family[4 * columns + rows] = numericType(TypeKind.Matrix, `mat${columns}x${rows}<${name}>`, family[rows], columns)
    }
  }
  NUMERIC[rank(scalar)] = family
  return type
}

export const VOID = new Type(TypeKind.Void, 'void')
export const BOOL = defineScalar(Scalar.Bool, 'bool')
export const ABSTRACT_INT = defineScalar(Scalar.AbstractInt, 'abstract-int')
export const I32 = defineScalar(Scalar.I32, 'i32')
export const U32 = defineScalar(Scalar.U32, 'u32')
export const ABSTRACT_FLOAT = defineScalar(Scalar.AbstractFloat, 'abstract-float')
export const F32 = defineScalar(Scalar.F32, 'f32')
export const F16 = defineScalar(Scalar.F16, 'f16')

/** A vector, or the scalar itself when `count` is 1. */
export const vectorOf = (scalar: Scalar, count: number): Type => NUMERIC[rank(scalar)][count]
export const scalarType = (scalar: Scalar): Type => vectorOf(scalar, 1)
export const matrixOf = (scalar: Scalar, columns: number, rows: number): Type =>
  NUMERIC[rank(scalar)][4 * columns + rows]

function remember(element: Type, key: number, type: Type): Type {
  type.element = element
  element.derived ??= new Map()
  element.derived.set(key, type)
  return type
}

function newArray(element: Type, count: number, name: string): Type {
  const type = new Type(TypeKind.Array, name)
  type.element = element
  type.scalar = element.scalar
  type.count = count
  type.size = Math.max(count, 1) * strideOf(type)
  type.align = element.align
  type.holds = element.holds | Holds.Array | (strideOf(type) > element.size ? Holds.Padding : 0)
  type.depth = element.depth + 1
  type.nestedMembers = element.nestedMembers
  return type
}

export function arrayOf(element: Type, count: number): Type {
  const known = element.derived?.get(count)
  if (known) return known
  const type = newArray(
    element,
    count,
    count === RUNTIME_SIZED ? `array<${element.name}>` : `array<${element.name}, ${count}>`,
  )
  if (count === RUNTIME_SIZED) type.holds |= Holds.RuntimeSize
  if (count > LIMITS.arrayElements) type.holds |= Holds.LongArray
  return remember(element, count, type)
}

const BYTE = new Type(TypeKind.Void, 'byte')

export function bufferOf(bytes: number): Type {
  const known = BYTE.derived?.get(bytes)
  if (known) return known
  const type = new Type(TypeKind.Buffer, bytes === RUNTIME_SIZED ? 'buffer' : `buffer<${bytes}>`)
  type.count = type.size = bytes
  type.align = 4
  type.holds = Holds.Opaque | (bytes === RUNTIME_SIZED ? Holds.RuntimeSize : 0)
  return remember(BYTE, bytes, type)
}

/** An array, or with no element a buffer, whose count an override gives. Not interned. */
export function overrideSized(element: Type | null, count: Expression, countText: string): Type {
  const type = element
    ? newArray(element, 1, `array<${element.name}, ${countText}>`)
    : new Type(TypeKind.Buffer, `buffer<${countText}>`)
  type.pendingCount = count
  type.holds |= Holds.OverrideSize | (element ? 0 : Holds.Opaque)
  return type
}

const ATOMIC_KEY = -1

export function atomicOf(element: Type): Type {
  const known = element.derived?.get(ATOMIC_KEY)
  if (known) return known
  const type = new Type(TypeKind.Atomic, `atomic<${element.name}>`)
  type.scalar = element.scalar
  type.size = type.align = element.size
  type.holds = Holds.Atomic | (element.kind === TypeKind.Vector ? Holds.WideAtomic : 0)
  return remember(element, ATOMIC_KEY, type)
}

const SPACES: readonly AddressSpace[] = [
  'function',
  'storage',
  'uniform',
  'private',
  'workgroup',
  'immediate',
  'handle',
]

function viewOf(kind: TypeKind, space: AddressSpace, element: Type, access: Access): Type {
  let spaceIndex = 0
  while (SPACES[spaceIndex] !== space) spaceIndex++
  const key = spaceIndex * 4 + (access === 'read' ? 2 : 0) + (kind === TypeKind.Pointer ? 1 : 0)
  element.views ??= new Array(4 * SPACES.length)
  return (element.views[key] ??= newView(kind, space, element, access))
}

function newView(kind: TypeKind, space: AddressSpace, element: Type, access: Access): Type {
  const type = new Type(kind, `${kind === TypeKind.Pointer ? 'ptr' : 'ref'}<${space}, ${element.name}, ${access}>`)
  type.element = element
  type.space = space
  type.access = access
  type.holds = Holds.Opaque
  return type
}

export const pointerTo = (space: AddressSpace, element: Type, access: Access): Type =>
  viewOf(TypeKind.Pointer, space, element, access)
export const referenceTo = (space: AddressSpace, element: Type, access: Access): Type =>
  viewOf(TypeKind.Reference, space, element, access)

export interface MemberSpec {
  readonly name: string
  readonly type: Type
  readonly at?: number
  /** `@size` and `@align`. */
  readonly size?: number
  readonly align?: number
  readonly slot?: StageSlot | null
}

/** Makes a new struct, laid out by WGSL's host rules. */
export function structOf(name: string, specs: readonly MemberSpec[]): Type {
  const struct = new Type(TypeKind.Struct, name)
  let end = 0
  let used = 0
  const members: Member[] = []
  for (let index = 0; index < specs.length; index++) {
    const { name, type, at = -1, size = type.size, align = type.align, slot = null } = specs[index]
    const offset = roundUp(end, align)
    end = offset + size
    used += type.size
    struct.align = Math.max(struct.align, align)
    struct.holds |= type.holds
    struct.nestedMembers += 1 + type.nestedMembers
    struct.depth = Math.max(struct.depth, type.depth + 1)
    members.push({ name, at, index, type, offset, size, align, slot })
  }
  struct.members = members
  struct.count = specs.length
  struct.size = roundUp(end, struct.align)
  if (used < struct.size) struct.holds |= Holds.Padding
  return struct
}

export const isView = (type: Type): boolean => type.kind === TypeKind.Reference || type.kind === TypeKind.Pointer
export const isHandle = (type: Type): boolean => type.kind === TypeKind.Texture || type.kind === TypeKind.Sampler
export const isAggregate = (type: Type): boolean => type.kind === TypeKind.Array || type.kind === TypeKind.Struct
export const isScalarOrVector = (type: Type): boolean => type.kind === TypeKind.Scalar || type.kind === TypeKind.Vector

/** The type of the value behind a reference; any other type as it is. */
export const storeType = (type: Type): Type => (type.kind === TypeKind.Reference ? type.element : type)

export function isConstructible(type: Type): boolean {
  return type !== VOID && (type.holds & (Holds.Atomic | Holds.RuntimeSize | Holds.OverrideSize | Holds.Opaque)) === 0
}

/** The type of a composite's `index`th part. */
export const partType = (type: Type, index: number): Type =>
  type.kind === TypeKind.Struct ? type.members[index].type : type.element
export const partOffset = (type: Type, index: number): number =>
  type.kind === TypeKind.Struct ? type.members[index].offset : index * strideOf(type)
