// Rounding, ranges and bit patterns of WGSL's scalar types, on JavaScript's numbers.

import { fail, NOWHERE } from '../diagnostics/problem.js'
import { componentCount, partType, Scalar, scalarType, type Type } from '../ir/types.js'
import type { ScalarValue, Value } from '../ir/values.js'

export const F32_MAX = 3.4028234663852886e38
export const F16_MAX = 65504
export const I32_MIN = -(2 ** 31)
export const I32_MAX = 2 ** 31 - 1
export const U32_MAX = 2 ** 32 - 1

export function roundHalfEven(x: number): number {
  const rounded = Math.round(x)
  return rounded - x === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded
}

/** The `e` for which `2^e <= |x| < 2^(e + 1)`, exactly, where `Math.log2` rounds. */
export function exponentOf(x: number): number {
  const bytes = new DataView(new ArrayBuffer(8))
  bytes.setFloat64(0, x)
  const biased = (bytes.getUint16(0) >> 4) & 0x7ff
  return biased > 0 || x === 0 ? biased - 1023 : exponentOf(x * 2 ** 64) - 64
}

/** Straight from the double: going through f32 would round twice. */
function roundToF16(x: number): number {
  const step = 2 ** (Math.max(exponentOf(x), -14) - 10)
  return roundHalfEven(x / step) * step
}

export function overflow(value: ScalarValue, scalar: Scalar): never {
  return fail(
    NOWHERE,
    'not-representable',
    Number.isFinite(Number(value)) ? String(value) : 'the result',
    scalarType(scalar).name,
  )
}

/** Rounds the result of a float operation to its type; one that is not finite there is an error. */
export function fitFloat(x: number, scalar: Scalar): number {
  const rounded =
    scalar === Scalar.F32
      ? Math.fround(x)
      : scalar !== Scalar.F16
        ? x
        : Math.abs(x) <= F16_MAX
          ? roundToF16(x)
          : Number.NaN
  return Number.isFinite(rounded) ? rounded : overflow(x, scalar)
}

export function fitAbstractInt(x: bigint): bigint {
  return BigInt.asIntN(64, x) === x ? x : overflow(x, Scalar.AbstractInt)
}

export const wrapInt = (x: number, scalar: Scalar): number => (scalar === Scalar.I32 ? x | 0 : x >>> 0)

/** The largest and smallest integers of `to` that the float type `from` holds too. */
export function saturationRange(from: Scalar, to: Scalar): readonly [low: number, high: number] {
  if (from === Scalar.F16) return [to === Scalar.I32 ? -F16_MAX : 0, F16_MAX]
  if (from === Scalar.F32) return to === Scalar.I32 ? [I32_MIN, 2147483520] : [0, 4294967040]
  return to === Scalar.I32 ? [I32_MIN, I32_MAX] : [0, U32_MAX]
}

export function convertScalar(value: ScalarValue, from: Scalar, to: Scalar): ScalarValue {
  if (from === to) return value
  const x = typeof value === 'number' ? value : Number(value)
  if (to === Scalar.Bool) return x !== 0
  if (to & Scalar.Float) return to === Scalar.F32 && Math.abs(x) > F32_MAX ? overflow(value, to) : fitFloat(x, to)
  if (from === Scalar.AbstractInt && wrapInt(x, to) !== x) overflow(value, to)
  if ((from & Scalar.Float) === 0) return wrapInt(x, to)
  const [low, high] = saturationRange(from, to)
  return wrapInt(Math.min(Math.max(x, low), high), to)
}

export function convertValue(value: Value, from: Type, to: Type): Value {
  if (typeof value !== 'object') return convertScalar(value, from.scalar, to.scalar)
  const parts = value.slice()
  for (let i = 0; i < parts.length; i++) parts[i] = convertValue(parts[i], partType(from, i), partType(to, i))
  return parts
}

export function f16Bits(x: number): number {
  const sign = x < 0 || Object.is(x, -0) ? 0x8000 : 0
  const exponent = Math.max(exponentOf(x), -14)
  return sign + (exponent + 14) * 1024 + Math.abs(x) / 2 ** (exponent - 10)
}

export function f16FromBits(bits: number): number {
  const exponent = (bits >> 10) & 31
  const fraction = bits & 1023
  const magnitude =
    exponent === 31 ? Number.NaN : exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (exponent - 25)
  return bits & 0x8000 ? -magnitude : magnitude
}

/** The same bytes, read as the components of another type. */
export function reinterpret(values: readonly number[], from: Scalar, to: Type): number[] {
  const words = new DataView(new ArrayBuffer(16))
  for (let i = 0; i < values.length; i++) {
    if (from === Scalar.F16) words.setUint16(2 * i, f16Bits(values[i]), true)
    else if (from === Scalar.F32) words.setFloat32(4 * i, values[i], true)
    else words.setUint32(4 * i, values[i] >>> 0, true)
  }
  const cast: number[] = []
  for (let i = 0; i < componentCount(to); i++) {
    if (to.scalar === Scalar.F16) cast.push(fitFloat(f16FromBits(words.getUint16(2 * i, true)), to.scalar))
    else if (to.scalar === Scalar.F32) cast.push(fitFloat(words.getFloat32(4 * i, true), to.scalar))
    else cast.push(wrapInt(words.getUint32(4 * i, true), to.scalar))
  }
  return cast
}
