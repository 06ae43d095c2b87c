import { binary, cast } from '../builtins/make.js'
import * as build from '../ir/build.js'
import { type Expression, Op } from '../ir/expression.js'
import type { Variable } from '../ir/symbols.js'
import { Scalar, strideOf } from '../ir/types.js'

interface Term {
  readonly index: Expression
  readonly stride: number
}

/** A byte offset in a buffer: `bytes`, plus `index * stride` for each term. */
export interface BufferPlace {
  readonly buffer: Variable
  readonly bytes: number
  readonly terms: readonly Term[]
  readonly at: number
}

export const advanced = (place: BufferPlace, bytes: number): BufferPlace => ({
  buffer: place.buffer,
  bytes: place.bytes + bytes,
  terms: place.terms,
  at: place.at,
})

export function indexed(place: BufferPlace, index: Expression, stride: number): BufferPlace {
  if (index.op === Op.Constant) return advanced(place, (index.detail as number) * stride)
  return {
    buffer: place.buffer,
    bytes: place.bytes,
    terms: [...place.terms, { index: cast(Scalar.U32, index), stride }],
    at: place.at,
  }
}

/** Where a reference or pointer leads. `lower` is applied to each of its indices. */
export function placeOf(path: Expression, lower: (index: Expression) => Expression): BufferPlace {
  if (path.op === Op.Variable) return { buffer: path.detail, bytes: 0, terms: [], at: path.at }
  const [base, index] = path.args
  const outer = placeOf(base, lower)
  if (path.op === Op.Member) return advanced(outer, path.detail.offset)
  if (path.op === Op.Swizzle) return advanced(outer, path.detail[0] * path.type.element.size)
  if (path.op === Op.Builtin) {
    const start = viewStart(path, lower)
    return indexed(outer, start.index, start.stride)
  }
  return path.op === Op.Index ? indexed(outer, lower(index), strideOf(base.type.element)) : outer
}

/** Where a call of `bufferView` or `bufferArrayView` starts: its offset, rounded down to the view's alignment. */
export function viewStart(view: Expression, lower = (offset: Expression): Expression => offset): Term {
  const { align } = view.type.element
  return { index: binary(cast(Scalar.U32, lower(view.args[1])), '/', build.u32(align)), stride: align }
}

export const stepsBy = (place: BufferPlace, unit: number): boolean =>
  place.terms.every(({ stride }) => stride % unit === 0)

/** The offset in units of `unit` bytes, rounded down. */
export function offsetIn(place: BufferPlace, unit: number): Expression {
  if (!stepsBy(place, unit)) return binary(offsetIn(place, 1), '/', build.u32(unit))
  const addends = place.terms.map(({ index, stride }) =>
    stride === unit ? index : binary(index, '*', build.u32(stride / unit)),
  )
  const fixed = Math.floor(place.bytes / unit) >>> 0
  if (fixed > 0 || addends.length === 0) addends.unshift(build.u32(fixed))
  return addends.reduce((sum, addend) => binary(sum, '+', addend))
}
