// Which types each address space, and each kind of declaration, may hold.

import { LIMITS } from '../diagnostics/limits.js'
import { fail, type Place } from '../diagnostics/problem.js'
import { type Access, type AddressSpace, Holds, isConstructible, isHandle, type Type, TypeKind } from '../ir/types.js'
import type { Expression } from '../syntax/ast.js'
import type { Context } from './context.js'
import { enumerant } from './lookup.js'
import { ACCESS_MODES } from './predeclared.js'

/** The access mode of a variable or pointer; only storage may spell one out. */
export function accessIn(context: Context, space: AddressSpace, written: Expression | undefined): Access {
  if (!written) return space === 'function' || space === 'private' || space === 'workgroup' ? 'read_write' : 'read'
  const access = enumerant(context, written, 'access mode', ACCESS_MODES)
  if (space !== 'storage') fail(written, 'template-arguments', space, 'no access mode')
  if (access === 'write') fail(written, 'template-arguments', space, "'read' or 'read_write'")
  return access
}

const REASONS: readonly (readonly [Holds, string])[] = [
  [Holds.Opaque, 'it is not plain data'],
  [Holds.Bool, 'bool has no layout that the host can share; use u32'],
  [Holds.Atomic, 'atomics live in workgroup memory or read_write storage'],
  [Holds.WideAtomic, 'atomic<vec2u> lives in storage only'],
  [Holds.RuntimeSize, 'only storage can hold a runtime-sized array'],
  [Holds.OverrideSize, 'only a workgroup variable can be sized by an override'],
  [Holds.LongArray, `only storage can hold an array of more than ${LIMITS.arrayElements} elements`],
  [Holds.Array, 'it holds an array'],
]

const NOT_A_VALUE = Holds.Opaque | Holds.Atomic | Holds.RuntimeSize | Holds.OverrideSize | Holds.LongArray

const BARRED_SOMEWHERE = NOT_A_VALUE | Holds.WideAtomic | Holds.Bool | Holds.Array

const BARRED: Readonly<Record<AddressSpace, Holds>> = {
  function: NOT_A_VALUE,
  private: NOT_A_VALUE,
  workgroup: Holds.Opaque | Holds.RuntimeSize | Holds.WideAtomic | Holds.LongArray,
  uniform: NOT_A_VALUE | Holds.Bool,
  immediate: NOT_A_VALUE | Holds.Bool | Holds.Array,
  storage: Holds.Opaque | Holds.Bool | Holds.OverrideSize,
  handle: Holds.Nothing,
}

function reject(type: Type, barred: Holds, role: string, place: Place): void {
  if ((type.holds & barred) === 0) return
  for (const [holds, reason] of REASONS)
    if (type.holds & barred & holds) fail(place, 'invalid-type', type.name, role, reason)
}

export function requireStorable(
  type: Type,
  space: AddressSpace,
  access: Access,
  place: Place,
  throughPointer = false,
): void {
  if ((type.holds & BARRED_SOMEWHERE) === 0) return
  let barred = BARRED[space] | (access === 'read' ? Holds.Atomic : 0)
  const shared = space === 'storage' || space === 'uniform' || space === 'workgroup'
  if (shared && type.kind === TypeKind.Buffer) barred &= ~Holds.Opaque
  // A view of a buffer can be runtime-sized wherever the buffer lies.
  if (shared && throughPointer) barred &= ~Holds.RuntimeSize
  if (type.holds & barred) reject(type, barred, `in the ${space} address space`, place)
}

export function requireConstructible(type: Type, role: string, place: Place): void {
  if (!isConstructible(type) || type.holds & Holds.LongArray) reject(type, NOT_A_VALUE, role, place)
}

/** A `let` or a parameter may also hold a pointer, a texture or a sampler. */
export function requireNameable(type: Type, role: string, place: Place): void {
  if (type.kind !== TypeKind.Pointer && !isHandle(type)) requireConstructible(type, role, place)
}
