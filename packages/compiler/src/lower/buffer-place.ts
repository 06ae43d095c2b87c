// A path into a buffer in; its byte offset out, as a constant and a sum of indices times strides.

import { binary, cast } from '../builtins/make.js'
import * as build from '../ir/build.js'
import {
  type BuiltinCall,
  baseOf,
  constantNumber,
  type Expression,
  ExpressionKind,
  pointeeOf,
} from '../ir/expression.js'
import type { Variable } from '../ir/symbols.js'
import { asIndexable, Scalar, strideOf } from '../ir/types.js'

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

export function advanced({ buffer, bytes, terms, at }: BufferPlace, by: number): BufferPlace {
  return { buffer, bytes: bytes + by, terms, at }
}

export function indexed(place: BufferPlace, index: Expression, stride: number): BufferPlace {
  if (index.kind === ExpressionKind.Constant) return advanced(place, constantNumber(index) * stride)
  const { buffer, bytes, terms, at } = place
  return { buffer, bytes, terms: [...terms, { index: cast(Scalar.U32, index), stride }], at }
}

/** Where a reference or pointer leads. `lower` is applied to each of its indices. */
export function placeOf(path: Expression, lower: (index: Expression) => Expression): BufferPlace {
  if (path.kind === ExpressionKind.Variable) return { buffer: path.detail, bytes: 0, terms: build.NONE, at: path.at }
  const base = baseOf(path)
  const outer = placeOf(base, lower)
  if (path.kind === ExpressionKind.Member) return advanced(outer, path.detail.offset)
  if (path.kind === ExpressionKind.Swizzle) return advanced(outer, path.detail[0] * pointeeOf(path).size)
  if (path.kind === ExpressionKind.Builtin) {
    const start = viewStart(path, lower)
    return indexed(outer, start.index, start.stride)
  }
  return path.kind === ExpressionKind.Index
    ? indexed(outer, lower(path.args[1]), strideOf(asIndexable(pointeeOf(base))))
    : outer
}

/** Where a call of `bufferView` or `bufferArrayView` starts: its offset, rounded down to the view's alignment. */
export function viewStart(view: BuiltinCall, lower = (offset: Expression): Expression => offset): Term {
  const { align } = pointeeOf(view)
  return { index: binary(cast(Scalar.U32, lower(view.args[1])), '/', build.u32(align)), stride: align }
}

export const stepsBy = (place: BufferPlace, unit: number): boolean =>
  unit === 1 || place.terms.every(({ stride }) => stride % unit === 0)

/** The offset in units of `unit` bytes, rounded down. */
export function offsetIn(place: BufferPlace, unit: number): Expression {
  if (!stepsBy(place, unit)) return binary(offsetIn(place, 1), '/', build.u32(unit))
  const fixed = Math.floor(place.bytes / unit) >>> 0
  let sum = fixed > 0 ? build.u32(fixed) : undefined
  for (const { index, stride } of place.terms) {
    const addend = stride === unit ? index : binary(index, '*', build.u32(stride / unit))
    sum = sum ? binary(sum, '+', addend) : addend
  }
  return sum ?? build.u32(0)
}
