// WGSL's types and their layout, worked out apart from the compiler under test.
import type { Dice } from './dice.js'

export interface Member {
  name: string
  type: Type
  offset: number
  attributes: string
}

export interface Type {
  kind: 'scalar' | 'atomic' | 'vector' | 'matrix' | 'array' | 'struct'
  /** Its spelling, and so its identity. */
  name: string
  /** A matrix's element is its column. */
  element?: Type
  /** None for a runtime-sized array. */
  count?: number
  members?: Member[]
  /** Of a runtime-sized array: as the program's buffer has it. */
  size: number
  align: number
}

const roundUp = (value: number, step: number) => Math.ceil(value / step) * step
const strideOf = ({ size, align }: Type) => roundUp(size, align)

export const [BOOL, I32, U32, F32] = ['bool', 'i32', 'u32', 'f32'].map(
  (name): Type => ({ kind: 'scalar', name, size: 4, align: 4 }),
)

export const atomic = (element: Type): Type => ({
  ...element,
  kind: 'atomic',
  name: `atomic<${element.name}>`,
  element,
})

export function vector(element: Type, count = 1): Type {
  if (count === 1) return element
  const name = element === BOOL ? `vec${count}<bool>` : `vec${count}${element.name[0]}`
  return { kind: 'vector', name, element, count, size: 4 * count, align: count === 2 ? 8 : 16 }
}

export function array(element: Type, count: number): Type {
  const size = count * strideOf(element)
  return { kind: 'array', name: `array<${element.name}, ${count}>`, element, count, size, align: element.align }
}

export const runtimeArray = (element: Type, length: number): Type => ({
  ...array(element, length),
  name: `array<${element.name}>`,
  count: undefined,
})

export const matrix = (columns: number, rows: number): Type => ({
  ...array(vector(F32, rows), columns),
  kind: 'matrix',
  name: `mat${columns}x${rows}f`,
})

/** Some members get an `@align` or a `@size`. */
export function struct(dice: Dice, name: string, fields: { name: string; type: Type }[]): Type {
  let end = 0
  let align = 1
  const members = fields.map((field) => {
    const aligned = dice.chance(0.15) && field.type.align * dice.pick([1, 2, 4])
    const sized = isSized(field.type) && dice.chance(0.2) && field.type.size + dice.pick([0, 1, 4, 4, 8, 12, 20])
    const offset = roundUp(end, aligned || field.type.align)
    end = offset + (sized || field.type.size)
    align = Math.max(align, aligned || field.type.align)
    return { ...field, offset, attributes: `${aligned ? `@align(${aligned}) ` : ''}${sized ? `@size(${sized}) ` : ''}` }
  })
  const size = roundUp(end, align)
  // A runtime-sized array reaches to the end of its buffer.
  const last = members.at(-1)
  if (!isSized(last.type)) last.type = { ...last.type, size: size - last.offset }
  return { kind: 'struct', name, members, size, align }
}

export const scalarOf = (type: Type): Type => (type.element ? scalarOf(type.element) : type)
export const childrenOf = (type: Type): Type[] => type.members?.map((m) => m.type) ?? [type.element ?? []].flat()

const contains = (type: Type, test: (type: Type) => boolean): boolean =>
  test(type) || childrenOf(type).some((child) => contains(child, test))

const isSized = (type: Type) => !contains(type, ({ kind, count }) => kind === 'array' && !count)
export const isConstructible = (type: Type) => isSized(type) && !contains(type, ({ kind }) => kind === 'atomic')
export const isHostShareable = (type: Type) => !contains(type, (part) => part === BOOL)

/** The way from a value to a part of it: a member's name, or the type that is indexed. */
export interface Path {
  steps: (string | Type)[]
  type: Type
}

export function pathsIn(type: Type, steps: Path['steps'] = []): Path[] {
  if (type.kind === 'scalar' || type.kind === 'atomic') return [{ steps, type }]
  const inner = type.members?.flatMap((member) => pathsIn(member.type, [...steps, member.name]))
  return [{ steps, type }, ...(inner ?? pathsIn(type.element, [...steps, type]))]
}

/** [offset, scalar type] of every word that is not padding. */
export function wordsIn(type: Type, offset = 0): [number, Type][] {
  if (type.kind === 'scalar' || type.kind === 'atomic') return [[offset, scalarOf(type)]]
  if (type.members) return type.members.flatMap((member) => wordsIn(member.type, offset + member.offset))
  const stride = strideOf(type.element)
  return Array.from({ length: Math.floor(type.size / stride) }, (_, i) =>
    wordsIn(type.element, offset + i * stride),
  ).flat()
}

/** No pointer can point to a vector's component. */
export const isAddressable = ({ steps }: Path): boolean => (steps.at(-1) as Type)?.kind !== 'vector'
