// WGSL's types, with their host layout. Types are interned, so `===` compares them.

import { LIMITS } from '../diagnostics/limits.js'
import { unreachable } from '../invariant.js'
import { NONE } from '../lists.js'
import { memoized } from '../memoized.js'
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
  Nothing = 0,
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

/** An array's count of elements, or an untyped buffer's of bytes: fixed, that of the binding, or given by overrides. */
export type Length = number | 'runtime' | Expression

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

/** What is known of a type of any kind. */
interface TypeOf<Kind extends TypeKind> {
  readonly kind: Kind
  /** As WGSL spells it. */
  readonly name: string
  /** 1 to 63 for scalars, vectors and matrices, so that a few pack into a cache key; else 0. */
  readonly id: number
  /** The scalar at the bottom of a vector, matrix, array, atomic or built-in result struct; else `None`. */
  readonly scalar: Scalar
  /** The host layout, in bytes. An array whose length is not fixed counts one element. */
  readonly size: number
  readonly align: number
  readonly holds: Holds
  readonly depth: number
  /** The members of the structs in it, at any depth. An array counts one element. */
  readonly nestedMembers: number
  readonly derived: DerivedTypes
}

/** Interns the types built on one type. They die with it, so a module's structs are never kept. */
interface DerivedTypes {
  arrays: Map<number | 'runtime', ArrayType> | null
  atomic: AtomicType | null
  /** By `viewKey`. */
  readonly pointers: (PointerType | undefined)[]
  readonly references: (ReferenceType | undefined)[]
}

export interface VoidType extends TypeOf<TypeKind.Void> {}

export interface ScalarType extends TypeOf<TypeKind.Scalar> {
  /** Of components. */
  readonly count: 1
}

export interface VectorType extends TypeOf<TypeKind.Vector> {
  readonly element: ScalarType
  readonly count: number
}

export interface MatrixType extends TypeOf<TypeKind.Matrix> {
  /** A column. */
  readonly element: VectorType
  readonly count: number
}

export interface ArrayType extends TypeOf<TypeKind.Array> {
  readonly element: Type
  readonly length: Length
}

export interface StructType extends TypeOf<TypeKind.Struct> {
  readonly members: readonly Member[]
}

export interface AtomicType extends TypeOf<TypeKind.Atomic> {
  readonly element: Type
}

interface ViewOf<Kind extends TypeKind> extends TypeOf<Kind> {
  /** The type that is stored. */
  readonly element: Type
  readonly space: AddressSpace
  readonly access: Access
}

export interface PointerType extends ViewOf<TypeKind.Pointer> {}
export interface ReferenceType extends ViewOf<TypeKind.Reference> {}

export interface TextureType extends TypeOf<TypeKind.Texture> {
  readonly texture: TextureInfo
}

export interface SamplerType extends TypeOf<TypeKind.Sampler> {}

/** Untyped memory. */
export interface BufferType extends TypeOf<TypeKind.Buffer> {
  readonly length: Length
}

export type NumericType = ScalarType | VectorType | MatrixType
export type IndexableType = VectorType | MatrixType | ArrayType
/** The specification's memory view. */
export type ViewType = PointerType | ReferenceType

export type Type =
  VoidType | NumericType | ArrayType | StructType | AtomicType | ViewType | TextureType | SamplerType | BufferType

/** The one shape that all kinds of type have at run time. */
interface TypeShape extends TypeOf<TypeKind> {
  readonly element: unknown
  readonly count: unknown
  readonly length: unknown
  readonly members: unknown
  readonly space: unknown
  readonly access: unknown
  readonly texture: unknown
}

type TypeFields = Partial<TypeShape> & Pick<TypeShape, 'kind' | 'name'>

/** The only place where a type is made. */
export function makeType<const Fields extends TypeFields>(fields: Fields): Omit<TypeShape, keyof Fields> & Fields
export function makeType(fields: TypeFields): TypeShape {
  const { kind, name, id = 0, scalar = Scalar.None, size = 0, align = 0, holds = 0, depth = 0 } = fields
  const { nestedMembers = 0, count = 0, element, length, members, space, access, texture } = fields
  const derived = { arrays: null, atomic: null, pointers: [], references: [] }
  // biome-ignore format: a row for what all kinds have, and one for the rest
  return {
    kind, name, id, scalar, size, align, holds, depth, nestedMembers, derived,
    element, count, length, members, space, access, texture,
  }
}

export const roundUp = (value: number, multiple: number): number => Math.ceil(value / multiple) * multiple

/** The distance between the elements of an array, the columns of a matrix or the parts of a vector. */
export const strideOf = ({ element }: { readonly element: Type }): number => roundUp(element.size, element.align)

/** A scalar and the types made of it. */
interface NumericFamily {
  readonly scalar: ScalarType
  /** By the count of components, less 2. */
  readonly vectors: readonly VectorType[]
  /** By the count of rows, then of columns, each less 2. Only floats have them. */
  readonly matrices: readonly (readonly MatrixType[])[]
}

const SIZES = [2, 3, 4]

/** In order of conversion rank. */
const FAMILIES = defineFamilies([
  [Scalar.Bool, 'bool'],
  [Scalar.AbstractInt, 'abstract-int'],
  [Scalar.I32, 'i32'],
  [Scalar.U32, 'u32'],
  [Scalar.AbstractFloat, 'abstract-float'],
  [Scalar.F32, 'f32'],
  [Scalar.F16, 'f16'],
])

function defineFamilies(scalars: readonly (readonly [Scalar, name: string])[]): NumericFamily[] {
  let lastId = 0
  return scalars.map(([scalar, name]) => {
    const size = scalar === Scalar.F16 ? 2 : 4
    const holds = scalar === Scalar.Bool ? Holds.Bool : scalar === Scalar.F16 ? Holds.F16 : 0
    const type = makeType({ kind: TypeKind.Scalar, name, id: ++lastId, scalar, size, align: size, holds, count: 1 })
    const vectors = SIZES.map((count) => newVector(type, count, ++lastId))
    const columns = scalar & Scalar.Float ? vectors : []
    const matrices = columns.map((column) => SIZES.map((count) => newMatrix(column, count, ++lastId)))
    return { scalar: type, vectors, matrices }
  })
}

function newVector(element: ScalarType, count: number, id: number): VectorType {
  const { scalar, holds } = element
  const name = `vec${count}<${element.name}>`
  const size = count * element.size
  const align = count === 3 ? 4 * element.size : size
  return makeType({ kind: TypeKind.Vector, name, id, scalar, size, align, holds, depth: 1, element, count })
}

function newMatrix(element: VectorType, count: number, id: number): MatrixType {
  const { scalar, align } = element
  const name = `mat${count}x${element.count}<${element.element.name}>`
  const size = count * strideOf({ element })
  const holds = element.holds | Holds.Matrix | (element.count === 3 ? Holds.Padding : 0)
  return makeType({ kind: TypeKind.Matrix, name, id, scalar, size, align, holds, depth: 2, element, count })
}

const familyOf = (scalar: Scalar): NumericFamily => FAMILIES[31 - Math.clz32(scalar)]

export const scalarType = (scalar: Scalar): ScalarType => familyOf(scalar).scalar

/** A vector, or the scalar itself when `count` is 1. */
export const vectorOf = (scalar: Scalar, count: number): ScalarType | VectorType =>
  count === 1 ? scalarType(scalar) : familyOf(scalar).vectors[count - 2]

export const matrixOf = (scalar: Scalar, columns: number, rows: number): MatrixType =>
  familyOf(scalar).matrices[rows - 2][columns - 2]

export const VOID: VoidType = makeType({ kind: TypeKind.Void, name: 'void' })
export const BOOL = scalarType(Scalar.Bool)
export const ABSTRACT_INT = scalarType(Scalar.AbstractInt)
export const I32 = scalarType(Scalar.I32)
export const U32 = scalarType(Scalar.U32)
export const ABSTRACT_FLOAT = scalarType(Scalar.AbstractFloat)
export const F32 = scalarType(Scalar.F32)
export const F16 = scalarType(Scalar.F16)

const holdsOfLength = (length: Length): Holds =>
  typeof length === 'number' ? Holds.Nothing : length === 'runtime' ? Holds.RuntimeSize : Holds.OverrideSize

function newArray(element: Type, length: Length, name: string): ArrayType {
  const stride = strideOf({ element })
  const count = typeof length === 'number' ? length : 1
  const padding = stride > element.size ? Holds.Padding : 0
  const long = count > LIMITS.arrayElements ? Holds.LongArray : 0
  return makeType({
    kind: TypeKind.Array,
    name,
    scalar: element.scalar,
    size: count * stride,
    align: element.align,
    holds: element.holds | Holds.Array | holdsOfLength(length) | padding | long,
    depth: element.depth + 1,
    nestedMembers: element.nestedMembers,
    element,
    length,
  })
}

export function arrayOf(element: Type, length: number | 'runtime'): ArrayType {
  const known = element.derived.arrays?.get(length)
  if (known) return known
  const type = newArray(element, length, `array<${element.name}${length === 'runtime' ? '' : `, ${length}`}>`)
  element.derived.arrays ??= new Map()
  element.derived.arrays.set(length, type)
  return type
}

function newBuffer(length: Length, name: string): BufferType {
  const size = typeof length === 'number' ? length : 0
  return makeType({ kind: TypeKind.Buffer, name, size, align: 4, holds: Holds.Opaque | holdsOfLength(length), length })
}

const buffers = new Map<number | 'runtime', BufferType>()

export function bufferOf(bytes: number | 'runtime'): BufferType {
  const type = buffers.get(bytes) ?? newBuffer(bytes, bytes === 'runtime' ? 'buffer' : `buffer<${bytes}>`)
  buffers.set(bytes, type)
  return type
}

/** An array, or with no element a buffer, whose length overrides give. Not interned. */
export function overrideSized(element: Type | null, length: Expression, lengthText: string): ArrayType | BufferType {
  return element
    ? newArray(element, length, `array<${element.name}, ${lengthText}>`)
    : newBuffer(length, `buffer<${lengthText}>`)
}

/** An array or buffer that overrides size, with another expression for the same length. */
export function withLength(type: Type, length: Expression): ArrayType | BufferType {
  return type.kind === TypeKind.Array ? newArray(type.element, length, type.name) : newBuffer(length, type.name)
}

export function atomicOf(element: Type): AtomicType {
  const { name, scalar, size } = element
  const holds = Holds.Atomic | (element.kind === TypeKind.Vector ? Holds.WideAtomic : 0)
  element.derived.atomic ??= makeType({
    kind: TypeKind.Atomic,
    name: `atomic<${name}>`,
    scalar,
    size,
    align: size,
    holds,
    element,
  })
  return element.derived.atomic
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

function viewKey(space: AddressSpace, access: Access): number {
  let index = 0
  while (SPACES[index] !== space) index++
  return 2 * index + (access === 'read' ? 1 : 0)
}

function newView<Kind extends ViewType['kind']>(
  kind: Kind,
  space: AddressSpace,
  element: Type,
  access: Access,
): ViewOf<Kind> {
  const name = `${kind === TypeKind.Pointer ? 'ptr' : 'ref'}<${space}, ${element.name}, ${access}>`
  return makeType({ kind, name, holds: Holds.Opaque, element, space, access })
}

export function pointerTo(space: AddressSpace, element: Type, access: Access): PointerType {
  return (element.derived.pointers[viewKey(space, access)] ??= newView(TypeKind.Pointer, space, element, access))
}

export function referenceTo(space: AddressSpace, element: Type, access: Access): ReferenceType {
  return (element.derived.references[viewKey(space, access)] ??= newView(TypeKind.Reference, space, element, access))
}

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
export function structOf(name: string, specs: readonly MemberSpec[], scalar = Scalar.None): StructType {
  const whole = { align: 0, holds: 0, depth: 0, nestedMembers: 0 }
  let end = 0
  let used = 0
  const members = specs.map(({ name, type, at = -1, size = type.size, align = type.align, slot = null }, index) => {
    const offset = roundUp(end, align)
    end = offset + size
    used += type.size
    whole.align = Math.max(whole.align, align)
    whole.holds |= type.holds
    whole.depth = Math.max(whole.depth, type.depth + 1)
    whole.nestedMembers += 1 + type.nestedMembers
    return { name, at, index, type, offset, size, align, slot }
  })
  const { align, depth, nestedMembers } = whole
  const size = roundUp(end, align)
  const holds = whole.holds | (used < size ? Holds.Padding : 0)
  return makeType({ kind: TypeKind.Struct, name, scalar, size, align, holds, depth, nestedMembers, members })
}

export const isView = (type: Type): type is ViewType =>
  type.kind === TypeKind.Reference || type.kind === TypeKind.Pointer
export const isHandle = (type: Type): type is TextureType | SamplerType =>
  type.kind === TypeKind.Texture || type.kind === TypeKind.Sampler
export const isAggregate = (type: Type): type is ArrayType | StructType =>
  type.kind === TypeKind.Array || type.kind === TypeKind.Struct
export const isScalarOrVector = (type: Type): type is ScalarType | VectorType =>
  type.kind === TypeKind.Scalar || type.kind === TypeKind.Vector
export const isNumeric = (type: Type): type is NumericType => type.id > 0
export const isIndexable = (type: Type): type is IndexableType =>
  type.kind === TypeKind.Vector || type.kind === TypeKind.Matrix || type.kind === TypeKind.Array

export const pointsToBuffer = (type: Type): type is PointerType & { readonly element: BufferType } =>
  type.kind === TypeKind.Pointer && type.element.kind === TypeKind.Buffer

export function isConstructible(type: Type): boolean {
  return type !== VOID && (type.holds & (Holds.Atomic | Holds.RuntimeSize | Holds.OverrideSize | Holds.Opaque)) === 0
}

/** The type of the value behind a reference; any other type as it is. */
export const storeType = (type: Type): Type => (type.kind === TypeKind.Reference ? type.element : type)

/** The length of an array or a buffer; other types have none. */
export const lengthOf = (type: Type): Length | null =>
  type.kind === TypeKind.Array || type.kind === TypeKind.Buffer ? type.length : null

export const isRuntimeSized = (type: Type): boolean => lengthOf(type) === 'runtime'

/** The expression that gives the length of an array or buffer, if it waits for overrides. */
export function overrideLength(type: Type): Expression | null {
  const length = lengthOf(type)
  return typeof length === 'object' ? length : null
}

/** The members of a struct; other types have none. */
export const membersOf = (type: Type): readonly Member[] => (type.kind === TypeKind.Struct ? type.members : NONE)

// The rest take a type that the checker has made sure of, and throw on any other.

const unexpected = (type: Type, wanted: string): never => unreachable(`'${type.name}' is not ${wanted}`)

export const asView = (type: Type): ViewType => (isView(type) ? type : unexpected(type, 'a pointer or reference'))
export const asStruct = (type: Type): StructType =>
  type.kind === TypeKind.Struct ? type : unexpected(type, 'a struct')
export const asIndexable = (type: Type): IndexableType => (isIndexable(type) ? type : unexpected(type, 'indexable'))

/** The components of a scalar or a vector. */
export const componentCount = (type: Type): number =>
  isScalarOrVector(type) ? type.count : unexpected(type, 'a scalar or vector')

/** The components, columns, elements or members of a type of fixed size. A scalar is its own only part. */
export function partCount(type: Type): number {
  if (isNumeric(type)) return type.count
  if (type.kind === TypeKind.Struct) return type.members.length
  return type.kind === TypeKind.Array && typeof type.length === 'number'
    ? type.length
    : unexpected(type, 'of fixed size')
}

/** The scalars in a type of fixed size, at any depth. */
export const scalarCount: (type: Type) => number = memoized((type) => {
  if (type.kind === TypeKind.Struct) return type.members.reduce((sum, member) => sum + scalarCount(member.type), 0)
  return isIndexable(type) ? partCount(type) * scalarCount(type.element) : 1
})

/** The type of a composite's `index`th part. */
export const partType = (type: Type, index: number): Type =>
  type.kind === TypeKind.Struct ? type.members[index].type : asIndexable(type).element
export const partOffset = (type: Type, index: number): number =>
  type.kind === TypeKind.Struct ? type.members[index].offset : index * strideOf(asIndexable(type))
