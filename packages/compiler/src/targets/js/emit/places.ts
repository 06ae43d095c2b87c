// Where a value is, and how to read, write and copy it.

import { unreachable } from '../../../invariant.js'
import {
  asIndexable,
  partCount,
  partOffset,
  partType,
  Scalar,
  scalarType,
  strideOf,
  type Type,
  TypeKind,
} from '../../../ir/types.js'
import { atom, type Code, call, conditional, infix, type Lanes, literal, primary } from './code.js'
import type { Frame } from './frame.js'
import { isFlat, leavesOf, memberSlots, plain, slotsOf } from './shapes.js'

/** A typed array, or the views of a buffer. */
export interface Memory {
  readonly name: string
  /** For a buffer of the host, whose offsets are bytes: its view for each type of scalar. */
  readonly views?: ReadonlyMap<Scalar, string>
  /** It may be an array of doubles, so an integer must be made one again. */
  readonly isMixed?: boolean
  readonly isMutable?: boolean
  /** The length of its array, where that is not fixed. */
  readonly length?: Code
  /** In strict code, who has used each part of it. A part of a buffer has `unit` bytes. */
  readonly log?: { readonly name: string; readonly unit: number }
}

/** A step of a path whose index is known only at run time. */
interface Step {
  readonly index: Code
  readonly stride: number
  readonly count: number
}

/** A part of some scalars or of some memory. It starts at `offset`, plus `index * stride` for each step. */
export interface Place {
  readonly type: Type
  readonly home: Lanes | Memory
  readonly offset: number
  readonly steps: readonly Step[]
}

export const placeIn = (home: Lanes | Memory, type: Type): Place => ({ type, home, offset: 0, steps: [] })

/** A value that starts anywhere in an array that the caller gives. */
export const placeFrom = (home: Memory, start: Code, type: Type): Place => ({
  ...placeIn(home, type),
  steps: [{ index: start, stride: 1, count: 0 }],
})

export const isMemory = (home: Lanes | Memory): home is Memory => 'name' in home

export const memoryOf = ({ home }: Place): Memory => (isMemory(home) ? home : unreachable('a value is not in memory'))

export const isInBuffer = ({ home }: Place): boolean => isMemory(home) && home.views !== undefined

const strideIn = (place: Place): number =>
  isInBuffer(place) ? strideOf(asIndexable(place.type)) : slotsOf(asIndexable(place.type).element)

export function partOf(place: Place, index: number): Place {
  const { type, home, offset, steps } = place
  const start =
    type.kind !== TypeKind.Struct
      ? index * strideIn(place)
      : isInBuffer(place)
        ? partOffset(type, index)
        : memberSlots(type)[index]
  return { type: partType(type, index), home, offset: offset + start, steps }
}

/** In memory the index must be in range. Among scalars it must be an atom, and one out of range picks the last. */
export function elementOf(place: Place, index: Code): Place {
  const { type, home, offset, steps } = place
  const step = { index, stride: strideIn(place), count: isMemory(home) ? 0 : partCount(type) }
  return { type: partType(type, 0), home, offset, steps: [...steps, step] }
}

/** The same place, by a path that is free to repeat. */
export function settled(frame: Frame, place: Place): Place {
  if (place.steps.every(({ index }) => index.isAtom)) return place
  return { ...place, steps: place.steps.map((step) => ({ ...step, index: frame.pin(step.index) })) }
}

/** In elements of `unit` bytes, for a buffer. */
export function startOf({ offset, steps }: Place, further = 0, unit = 1): Code {
  const terms = steps.map(({ index, stride }) => (stride === unit ? index : infix(index, '*', literal(stride / unit))))
  if (offset + further > 0 || terms.length === 0) terms.push(literal((offset + further) / unit))
  return terms.reduce((sum, term) => infix(sum, '+', term))
}

export type Use = '$reads' | '$writes' | 'atomic'

/** The element that holds each scalar of a flat value in memory. */
export function cellsOf(frame: Frame, given: Place, use: Use): Code[] {
  const leaves = leavesOf(given.type)
  const place = leaves.length > 1 ? settled(frame, given) : given
  const { name, views, log } = memoryOf(place)
  return leaves.map(({ scalar, offset }, i) => {
    const { size } = scalarType(scalar)
    let index = views ? startOf(place, offset, size) : startOf(place, i)
    if (log && use !== 'atomic')
      index = call(use, atom(log.name), index, frame.site, ...(views && size > log.unit ? [literal(2)] : []))
    return primary(`${views?.get(scalar) ?? name}[${index.text}]`)
  })
}

/** A number from an array, as the scalar that was stored. */
export function restored(cell: Code, scalar: Scalar, isMixed = false): Code {
  if (scalar === Scalar.Bool) return infix(cell, '!==', literal(0))
  if (!isMixed || scalar & Scalar.Float) return cell
  return { ...infix(cell, scalar === Scalar.I32 ? '|' : '>>>', literal(0)), bits: cell }
}

export const stored = (value: Code, scalar: Scalar): Code =>
  scalar === Scalar.Bool ? conditional(value, literal(1), literal(0)) : value

export function read(frame: Frame, place: Place): Lanes {
  const { home, offset, steps } = place
  const leaves = leavesOf(place.type)
  if (!isMemory(home)) return leaves.map((_, i) => chosen(home, offset + i, steps))
  return cellsOf(frame, place, '$reads').map((cell, i) => {
    const { scalar } = leaves[i]
    return scalar === Scalar.F16 && home.views ? call('$halfFromBits', cell) : restored(cell, scalar, home.isMixed)
  })
}

function chosen(lanes: Lanes, offset: number, steps: readonly Step[]): Code {
  if (steps.length === 0) return lanes[offset]
  const [{ index, stride, count }, ...rest] = steps
  let code = chosen(lanes, offset + (count - 1) * stride, rest)
  for (let i = count - 2; i >= 0; i--)
    code = conditional(infix(index, '===', literal(i)), chosen(lanes, offset + i * stride, rest), code)
  return code
}

/** For memory, no lane but the first may read what an earlier one writes. */
export function write(frame: Frame, place: Place, lanes: Lanes): void {
  const { home, offset, steps } = place
  if (!isMemory(home)) {
    if (steps.length === 0) return assignAll(frame, home.slice(offset, offset + lanes.length), lanes)
    const held = lanes.map((lane) => (lanes.length > 1 ? frame.hold(lane) : frame.pin(lane)))
    return assignChosen(frame, home, offset, steps, held)
  }
  const leaves = leavesOf(place.type)
  const store = (values: Lanes): void => {
    for (const [i, cell] of cellsOf(frame, place, '$writes').entries()) {
      const { scalar } = leaves[i]
      const value = scalar === Scalar.F16 && home.views ? call('$halfToBits', values[i]) : stored(values[i], scalar)
      frame.line(`${cell.text} = ${(home.isMixed ? value : (value.bits ?? value)).text};`)
    }
  }
  if (home.views) frame.unlessHelping(() => store(lanes))
  else store(lanes)
}

/** As in `v = v.yx`, a lane may read one that is written before it. */
function assignAll(frame: Frame, targets: Lanes, lanes: Lanes): void {
  const values = lanes.map((lane, i) =>
    targets.some(({ text }, j) => j < i && lane.text.includes(text)) ? frame.hold(lane) : lane,
  )
  for (const [i, { text }] of values.entries()) frame.line(`${targets[i].text} = ${text};`)
}

function assignChosen(frame: Frame, home: Lanes, offset: number, steps: readonly Step[], lanes: Lanes): void {
  if (steps.length === 0) return assignAll(frame, home.slice(offset, offset + lanes.length), lanes)
  const [{ index, stride, count }, ...rest] = steps
  for (let i = 0; i < count; i++) {
    frame.line(`${i > 0 ? '} else ' : ''}${i < count - 1 ? `if (${index.text} === ${i}) ` : ''}{`)
    assignChosen(frame, home, offset + i * stride, rest, lanes)
  }
  frame.line('}')
}

/** Its scalars lie side by side, and need no more than to be moved. */
export const isDense = ({ home }: Place): boolean => isMemory(home) && !home.views && !home.log

/** The two have one type, so they are the same place or do not overlap. */
export function copy(frame: Frame, to: Place, from: Place): void {
  const type = plain(to.type)
  if (isFlat(type)) {
    frame.unit.copies.spend(slotsOf(type), frame.at)
    return write(frame, to, read(frame, from))
  }
  if (isDense(to) && isDense(from)) {
    const [target, source] = [to, from].map((place) => [atom(memoryOf(place).name), startOf(place)])
    return frame.line(`${call('$copy', ...target, ...source, literal(slotsOf(type))).text};`)
  }
  const [target, source] = [settled(frame, to), settled(frame, from)]
  if (type.kind === TypeKind.Struct) {
    for (const { index } of type.members) copy(frame, partOf(target, index), partOf(source, index))
    return
  }
  const index = frame.fresh()
  frame.line(`for (let ${index} = 0; ${index} < ${partCount(type)}; ${index}++) {`)
  copy(frame, elementOf(target, atom(index)), elementOf(source, atom(index)))
  frame.line('}')
}
