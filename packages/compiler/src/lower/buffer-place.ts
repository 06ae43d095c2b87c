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
import type { Rewriter } from './rewriter.js'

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

export function indexed({ buffer, bytes, terms, at }: BufferPlace, index: Expression, stride: number): BufferPlace {
  const place = { buffer, bytes, terms, at }
  addTerm(place, { index, stride })
  return place
}

/** A place while it is being worked out. */
type OpenPlace = { -readonly [Field in keyof BufferPlace]: BufferPlace[Field] }

function addTerm(place: OpenPlace, { index, stride }: Term): void {
  if (index.kind === ExpressionKind.Constant) place.bytes += constantNumber(index) * stride
  else place.terms = [...place.terms, { index: cast(Scalar.U32, index), stride }]
}

/** What rewrites the indices of a path. */
type Indices = Pick<Rewriter, 'expression'>

const AS_THEY_ARE: Indices = { expression: (index) => index }

/** Where a reference or pointer leads. */
export function placeOf(path: Expression, indices = AS_THEY_ARE): OpenPlace {
  if (path.kind === ExpressionKind.Variable) return { buffer: path.detail, bytes: 0, terms: build.NONE, at: path.at }
  const base = baseOf(path)
  const place = placeOf(base, indices)
  if (path.kind === ExpressionKind.Member) place.bytes += path.detail.offset
  else if (path.kind === ExpressionKind.Swizzle) place.bytes += path.detail[0] * pointeeOf(path).size
  else if (path.kind === ExpressionKind.Builtin) addTerm(place, viewStart(path, indices))
  else if (path.kind === ExpressionKind.Index)
    addTerm(place, { index: indices.expression(path.args[1]), stride: strideOf(asIndexable(pointeeOf(base))) })
  return place
}

/** Where a call of `bufferView` or `bufferArrayView` starts: its offset, rounded down to the view's alignment. */
export function viewStart(view: BuiltinCall, indices = AS_THEY_ARE): Term {
  const { align } = pointeeOf(view)
  return { index: binary(cast(Scalar.U32, indices.expression(view.args[1])), '/', build.u32(align)), stride: align }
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
