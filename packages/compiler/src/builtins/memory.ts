// The built-in functions on pointers, and the barriers.

import { fail } from '../diagnostics/problem.js'
import { type BuiltinSpec, type Family, Needs, type Resolver, type Signature } from '../ir/builtin.js'
import type { MemoryName } from '../ir/builtin-names.js'
import { concreteType, resultStruct } from '../ir/conversion.js'
import { type Expression, ExpressionKind, pointeeOf } from '../ir/expression.js'
import { Trait } from '../ir/traits.js'
import {
  asIndexable,
  asView,
  Holds,
  isConstructible,
  lengthOf,
  membersOf,
  type PointerType,
  pointerTo,
  Scalar,
  strideOf,
  type Type,
  TypeKind,
  U32,
  VOID,
} from '../ir/types.js'
import { accepts, OverloadSet } from './overloads.js'
import { knownComponents, requireRange } from './rules.js'

/** Overloads whose first argument is a pointer, for which `signatureFor` gives the one that may fit. */
function onPointer(
  text: string,
  signatureFor: (pointer: PointerType, args: readonly Expression[], template?: Type) => Signature | false,
): Resolver {
  return {
    resolve(args, _, template) {
      const first = args.at(0)?.type
      const found = first?.kind === TypeKind.Pointer && signatureFor(first, args, template)
      return found && found.parameters.length === args.length && accepts(found, args) ? found : undefined
    },
    describe: (name) => [name + text],
  }
}

function atomic(operands: number, result: (value: Type) => Type, wide = false): BuiltinSpec {
  const text = `(ptr<atomic<T>>${', T'.repeat(operands)}); T is ${wide ? 'vec2<u32>' : 'i32 or u32'}`
  return {
    overloads: onPointer(text, (pointer) => {
      const { element } = pointer
      if (element.kind !== TypeKind.Atomic || ((element.holds & Holds.WideAtomic) !== 0) !== wide) return false
      const value = element.element
      const parameters = operands === 0 ? [pointer] : operands === 1 ? [pointer, value] : [pointer, value, value]
      return { parameters, result: result(value) }
    }),
    traits: Trait.Effect | Trait.Read,
    needs: Needs.NotVertex,
    discardable: true,
    extension: wide ? 'atomic_vec2u_min_max' : undefined,
  }
}

const barrier = (): BuiltinSpec => ({
  overloads: new OverloadSet([['()']]),
  traits: Trait.Effect,
  needs: Needs.Compute,
  uniformity: 'barrier',
})

/** The runtime-sized array that ends a type, and where it starts. */
export function trailingArray(type: Type): { readonly offset: number; readonly stride: number } {
  const last = membersOf(type).at(-1)
  return { offset: last?.offset ?? 0, stride: strideOf(asIndexable(last?.type ?? type)) }
}

/** The fewest bytes that a binding of this type may have. */
export function minimumSize(type: Type): number {
  if ((type.holds & Holds.RuntimeSize) === 0) return type.size
  const { offset, stride } = trailingArray(type)
  return offset + stride
}

function bufferView(sized: boolean): BuiltinSpec {
  const integer = (arg?: Expression): Type =>
    arg?.type.kind === TypeKind.Scalar && arg.type.scalar & Scalar.Int ? concreteType(arg.type) : U32
  return {
    takesTemplate: true,
    overloads: onPointer(
      `<T>(ptr<buffer>, offset${sized ? ', size' : ''}) -> ptr<T>; T is host-shareable${sized ? ' and runtime-sized' : ''}, with no atomics`,
      (pointer, args, view) => {
        if (
          pointer.element.kind !== TypeKind.Buffer ||
          !view ||
          view.holds & (Holds.Bool | Holds.Atomic | Holds.Opaque | Holds.OverrideSize)
        )
          return false
        if (sized && (view.holds & Holds.RuntimeSize) === 0) return false
        return {
          parameters: sized ? [pointer, integer(args[1]), integer(args[2])] : [pointer, integer(args[1])],
          result: pointerTo(pointer.space, view, pointer.access),
        }
      },
    ),
    check([pointer, offset, size], result) {
      const view = asView(result).element
      requireRange('the offset', offset, 0, Number.POSITIVE_INFINITY)
      requireRange('the size', size, minimumSize(view), Number.POSITIVE_INFINITY)
      const start = Number(knownComponents(offset)[0] ?? 0)
      if (start % view.align !== 0)
        fail(offset.at, 'out-of-range', 'the offset', String(start), `a multiple of ${view.align}`)
      const bytes = Number(knownComponents(size)[0] ?? minimumSize(view))
      if (
        size?.kind === ExpressionKind.Constant &&
        (bytes - trailingArray(view).offset) % trailingArray(view).stride !== 0
      )
        fail(size.at, 'out-of-range', 'the size', String(bytes), 'that of a whole number of elements')
      const length = lengthOf(pointeeOf(pointer))
      if (typeof length === 'number' && start + bytes > length)
        fail(offset.at, 'out-of-range', 'the end of the view', String(start + bytes), `at most ${length}`)
    },
  }
}

const modify = (): BuiltinSpec => atomic(1, (value) => value)
const storeWide = (): BuiltinSpec => atomic(1, () => VOID, true)

export const MEMORY_BUILTINS: Family<MemoryName> = {
  arrayLength: () => ({
    overloads: onPointer(
      '(ptr<array<T>>) -> u32',
      (pointer) =>
        pointer.element.kind === TypeKind.Array &&
        pointer.element.length === 'runtime' && { parameters: [pointer], result: U32 },
    ),
  }),
  bufferLength: () => ({
    overloads: onPointer(
      '(ptr<buffer>) -> u32',
      (pointer) => pointer.element.kind === TypeKind.Buffer && { parameters: [pointer], result: U32 },
    ),
  }),
  bufferView: () => bufferView(false),
  bufferArrayView: () => bufferView(true),

  atomicLoad: () => atomic(0, (value) => value),
  atomicStore: () => atomic(1, () => VOID),
  atomicAdd: modify,
  atomicSub: modify,
  atomicMax: modify,
  atomicMin: modify,
  atomicAnd: modify,
  atomicOr: modify,
  atomicXor: modify,
  atomicExchange: modify,
  atomicCompareExchangeWeak: () => atomic(2, (value) => resultStruct('atomic_compare_exchange', value)),
  atomicStoreMin: storeWide,
  atomicStoreMax: storeWide,

  storageBarrier: barrier,
  textureBarrier: barrier,
  workgroupBarrier: barrier,
  workgroupUniformLoad: () => ({
    ...barrier(),
    traits: Trait.Effect | Trait.Read,
    overloads: onPointer('(ptr<workgroup, T>) -> T; T is constructible or atomic', (pointer) => {
      const { element, space } = pointer
      const result = element.kind === TypeKind.Atomic ? element.element : element
      return space === 'workgroup' && isConstructible(result) && { parameters: [pointer], result }
    }),
  }),
}
