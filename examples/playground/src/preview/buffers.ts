// Fills a storage buffer, and spells what a shader left in it.

import { spellFloat } from '@polyshade/language/spirv'
import type { ReflectedBinding, Reflection, ScalarName, Shape } from 'polyshade/compiler'
import { SCALARS } from './scalars.js'

/** A type as a tree in which every array has a length. A leaf is a scalar, a vector or a matrix. */
type Part =
  | { kind: 'leaf'; scalar: ScalarName; offsets: number[]; isAtomic: boolean }
  | { kind: 'array'; element: Part; length: number; stride: number }
  | { kind: 'struct'; members: { name: string; offset: number; part: Part }[] }

type Leaf = Extract<Part, { kind: 'leaf' }>

export interface Contents {
  part: Part
  /** In bytes. */
  size: number
}

export interface Values {
  name: string
  /** The first leaves, each with a path such as `[3].speed`. */
  shown: { path: string; text: string; numbers: number[] }[]
  count: number
}

const MOST_SHOWN = 256

/** `length` is that of an array that has none of its own. */
export function contentsOf(binding: ReflectedBinding, { structs }: Reflection, length: number): Contents {
  // The binding's size counts one element of such an array.
  let size = binding.size ?? 0
  const known = new Map<string, Part>()

  function partOf(shape: Shape, type: string): Part {
    switch (shape.kind) {
      case 'struct': {
        const members = structs.find(({ name }) => name === shape.name)?.members ?? []
        const part = known.get(shape.name) ?? {
          kind: 'struct',
          members: members.map(({ name, offset, shape, type }) => ({ name, offset, part: partOf(shape, type) })),
        }
        known.set(shape.name, part)
        return part
      }
      case 'array': {
        const { element, stride } = shape
        if (shape.length === undefined) size += (length - 1) * stride
        return { kind: 'array', element: partOf(element, type), length: shape.length ?? length, stride }
      }
      case 'bytes': {
        size = Math.max(size, shape.length ?? 4 * length)
        return partOf({ kind: 'array', element: { kind: 'scalar', scalar: 'u32' }, length: size >> 2, stride: 4 }, type)
      }
      default: {
        const { scalar } = shape
        const [columns, rows, stride] =
          shape.kind === 'matrix'
            ? [shape.columns, shape.rows, shape.stride]
            : [1, 'length' in shape ? shape.length : 1, 0]
        const offsetOf = (_: unknown, i: number): number =>
          Math.floor(i / rows) * stride + (i % rows) * SCALARS[scalar].size
        const offsets = Array.from({ length: columns * rows }, offsetOf)
        return { kind: 'leaf', scalar, offsets, isAtomic: type.includes('atomic<') }
      }
    }
  }

  const part = partOf(binding.shape ?? { kind: 'bytes' }, binding.type)
  return { part, size: 4 * Math.ceil(size / 4) }
}

/** Each number in an array is the index of its element. The rest, and all atomics, are zero. */
export function countingBytes({ part, size }: Contents): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(size))
  function fill(part: Part, at: number, index: number): void {
    if (part.kind === 'array') for (let i = 0; i < part.length; i++) fill(part.element, at + i * part.stride, i)
    else if (part.kind === 'struct') for (const member of part.members) fill(member.part, at + member.offset, index)
    else if (!part.isAtomic) for (const offset of part.offsets) SCALARS[part.scalar].set(view, at + offset, index)
  }
  fill(part, 0, 0)
  return view.buffer
}

/** The length of the buffer's array, or of the longest among its members. */
export const lengthOf = (part: Part): number =>
  part.kind === 'struct'
    ? Math.max(...part.members.map(({ part }) => lengthOf(part)))
    : part.kind === 'array'
      ? part.length
      : 1

export function valuesOf(name: string, part: Part, bytes: ArrayBuffer): Values {
  const view = new DataView(bytes)
  const shown: Values['shown'] = []
  for (const [{ scalar, offsets }, at, path] of leavesOf(part, 0, '')) {
    const numbers = offsets.map((offset) => SCALARS[scalar].get(view, at + offset))
    const text = numbers.map((number) => (scalar.startsWith('f') ? spellFloat(number) : number)).join(', ')
    if (shown.push({ path, text, numbers }) === MOST_SHOWN) break
  }
  return { name, shown, count: leafCount(part) }
}

function* leavesOf(part: Part, at: number, path: string): Generator<[Leaf, at: number, path: string]> {
  if (part.kind === 'leaf') yield [part, at, path]
  else if (part.kind === 'array')
    for (let i = 0; i < part.length; i++) yield* leavesOf(part.element, at + i * part.stride, `${path}[${i}]`)
  else for (const member of part.members) yield* leavesOf(member.part, at + member.offset, `${path}.${member.name}`)
}

function leafCount(part: Part): number {
  if (part.kind === 'struct') return part.members.reduce((sum, { part }) => sum + leafCount(part), 0)
  return part.kind === 'array' ? part.length * leafCount(part.element) : 1
}
