// Before: `params.scale`, an `f32` at byte 20
// After:  `bitcast<f32>(params[1].y)`

import { binary, bitcast, builtin, cast } from '../builtins/make.js'
import * as build from '../ir/build.js'
import type { Expression } from '../ir/expression.js'
import type { Variable } from '../ir/symbols.js'
import { arrayOf, Scalar, type ScalarType, scalarType, type Type, type VectorType, vectorOf } from '../ir/types.js'
import type { BufferReader } from './address-by-offset.js'
import { advanced, type BufferPlace, offsetIn, stepsBy } from './buffer-place.js'

const ROW = 16
const LANES = [0, 1, 2, 3]

/** Reads a uniform buffer as an array of `vec4u`, which has the same layout everywhere. */
export const uniformWords = (buffer: Variable): BufferReader => new UniformWords(buffer)

class UniformWords implements BufferReader {
  readonly view: Variable

  constructor(buffer: Variable) {
    this.view = buffer.retyped(arrayOf(vectorOf(Scalar.U32, 4), Math.ceil(buffer.type.size / ROW)))
  }

  unit(type: Type): number {
    return Math.min(type.align, ROW)
  }

  load(place: BufferPlace, type: ScalarType | VectorType): Expression {
    const lanes = LANES.slice(0, type.count)
    if (type.scalar === Scalar.F16 || !stepsBy(place, ROW)) {
      const component = scalarType(type.scalar)
      const parts = lanes.map((i) => this.scalar(advanced(place, i * component.size), component))
      return build.construct(type, parts, place.at)
    }
    for (let i = 0; i < lanes.length; i++) lanes[i] += (place.bytes % ROW) >> 2
    return bitcast(type, type.count === 4 ? this.row(place) : build.swizzle(this.row(place), lanes))
  }

  private row(place: BufferPlace): Expression {
    return build.load(build.index(build.use(this.view, place.at), offsetIn(place, ROW)))
  }

  private scalar(place: BufferPlace, type: Type): Expression {
    const word = pick(this.row(place), place, 4, ROW)
    return type.scalar === Scalar.F16
      ? cast(Scalar.F16, pick(builtin('unpack2x16float', [word]), place, 2, 4))
      : bitcast(type, word)
  }
}

/** The `unit`-sized part at `place` of a vector that holds `span` bytes. */
const pick = (vector: Expression, place: BufferPlace, unit: number, span: number): Expression =>
  stepsBy(place, span)
    ? build.part(vector, Math.floor((place.bytes % span) / unit))
    : build.index(vector, binary(offsetIn(place, unit), '%', build.u32(span / unit)))
