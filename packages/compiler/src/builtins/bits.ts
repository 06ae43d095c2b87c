// The built-in functions that count, move, pack and reinterpret bits.

import { fail } from '../diagnostics/problem.js'
import type { BuiltinSpec, Family } from '../ir/builtin.js'
import type { BitName } from '../ir/builtin-names.js'
import { concreteType, withScalar } from '../ir/conversion.js'
import type { Expression } from '../ir/expression.js'
import { isScalarOrVector, Scalar, type Type, TypeKind } from '../ir/types.js'
import { asNumber, asNumbers, components } from '../ir/values.js'
import { perNumber } from './arithmetic.js'
import { alike, pure } from './math.js'
import { f16Bits, f16FromBits, fitFloat, I32_MIN, overflow, reinterpret, U32_MAX, wrapInt } from './numbers.js'
import { knownComponents } from './rules.js'

const clamp = (x: number, low: number, high: number): number => Math.min(Math.max(x, low), high)
const binaryDigits = (x: number): string[] => [...(x >>> 0).toString(2).padStart(32, '0')]
const lowMask = (count: number): number => (2 ** count - 1) | 0
const lowestBit = (x: number): number => 31 - Math.clz32(x & -x)

function bitFunction(apply: (x: number, signed: boolean) => number): BuiltinSpec {
  return pure(
    (values, scalar) => perNumber(values, (x: number) => wrapInt(apply(x, scalar === Scalar.I32), scalar)),
    alike(1, Scalar.ConcreteInt),
  )
}

function field(word: number, offset: number, count: number, signed: boolean): number {
  if (count === 0) return 0
  const top = word << (32 - offset - count)
  return signed ? top >> (32 - count) : top >>> (32 - count)
}

function checkField(args: readonly Expression[]): void {
  const [offset, count] = args.slice(-2)
  const end = Number(knownComponents(offset)[0]) + Number(knownComponents(count)[0])
  if (end > 32) fail(offset.at, 'out-of-range', 'offset + count', String(end), 'at most 32')
}

function pack(count: number, scalar: string, encode: (x: number) => number): BuiltinSpec {
  const width = 32 / count
  return pure(
    ([vector]) =>
      asNumbers(vector).reduce((word, x, i) => word | ((encode(x) & lowMask(width)) << (i * width)), 0) >>> 0,
    [`(vec${count}<${scalar}>) -> u32`],
  )
}

function fields(word: number, count: number, signed: boolean): number[] {
  return Array.from({ length: count }, (_, i) => field(word, (i * 32) / count, 32 / count, signed))
}

function unpack(count: number, scalar: string, signed: boolean, decode: (bits: number) => number): BuiltinSpec {
  return pure(([word]) => fields(asNumber(word), count, signed).map(decode), [`(u32) -> vec${count}<${scalar}>`])
}

const toNormalized =
  (scale: number, low: number) =>
  (x: number): number =>
    Math.floor(0.5 + scale * clamp(x, low, 1))
const fromNormalized =
  (scale: number) =>
  (bits: number): number =>
    Math.fround(Math.max(bits / scale, -1))
const same = (x: number): number => x

function packedDot(signed: boolean): BuiltinSpec {
  return pure(
    (words) => {
      const [a, b] = words.map((word) => fields(asNumber(word), 4, signed))
      return a.reduce((sum, x, i) => sum + x * b[i], 0)
    },
    [`(u32, u32) -> ${signed ? 'i32' : 'u32'}`],
  )
}

const holdsNumbers = (type: Type): boolean => isScalarOrVector(type) && type.scalar !== Scalar.Bool

const bitcast: BuiltinSpec = {
  takesTemplate: true,
  overloads: {
    resolve(args, _, result) {
      if (args.length !== 1 || !result || !holdsNumbers(args[0].type) || !holdsNumbers(result)) return undefined
      const { type } = args[0]
      // An abstract integer goes straight to u32, so that it may be in the range of either i32 or u32.
      let from = type.scalar === Scalar.AbstractInt && result.scalar === Scalar.U32 ? type : concreteType(type)
      if (from.size !== result.size && type.scalar & Scalar.Abstract) from = withScalar(type, Scalar.F16)
      return from.size === result.size && (from === result || from.size % 4 === 0)
        ? { parameters: [from], result }
        : undefined
    },
    describe: () => ['bitcast<T>(S) -> T; T and S are numbers or vectors of the same size in bytes'],
  },
  fold([value], scalar, result) {
    const numbers = components(value).map((x) =>
      typeof x === 'bigint' && (x < I32_MIN || x > U32_MAX) ? overflow(x, Scalar.U32) : Number(x),
    )
    const cast = reinterpret(numbers, scalar, result)
    return result.kind === TypeKind.Scalar ? cast[0] : cast
  },
}

export const BIT_BUILTINS: Family<BitName> = {
  bitcast: () => bitcast,
  countLeadingZeros: () => bitFunction(Math.clz32),
  countTrailingZeros: () => bitFunction((x) => (x === 0 ? 32 : lowestBit(x))),
  countOneBits: () => bitFunction((x) => binaryDigits(x).filter((digit) => digit === '1').length),
  reverseBits: () => bitFunction((x) => Number.parseInt(binaryDigits(x).reverse().join(''), 2)),
  firstLeadingBit: () => bitFunction((x, signed) => 31 - Math.clz32(signed && x < 0 ? ~x : x)),
  firstTrailingBit: () => bitFunction(lowestBit),
  extractBits: () => ({
    ...pure(
      (values, scalar) =>
        perNumber(values, (x: number, offset: number, count: number) => field(x, offset, count, scalar === Scalar.I32)),
      ['(any<T>, u32, u32) -> any<T>', Scalar.ConcreteInt],
    ),
    check: checkField,
  }),
  insertBits: () => ({
    ...pure(
      (values, scalar) =>
        perNumber(values, (x: number, bits: number, offset: number, count: number) => {
          const mask = lowMask(count) << offset
          return wrapInt((x & ~mask) | ((bits << offset) & mask), scalar)
        }),
      ['(any<T>, any<T>, u32, u32) -> any<T>', Scalar.ConcreteInt],
    ),
    check: checkField,
  }),
  dot4I8Packed: () => packedDot(true),
  dot4U8Packed: () => packedDot(false),

  pack4x8snorm: () => pack(4, 'f32', toNormalized(127, -1)),
  pack4x8unorm: () => pack(4, 'f32', toNormalized(255, 0)),
  pack2x16snorm: () => pack(2, 'f32', toNormalized(32767, -1)),
  pack2x16unorm: () => pack(2, 'f32', toNormalized(65535, 0)),
  pack2x16float: () => pack(2, 'f32', (x) => f16Bits(fitFloat(x, Scalar.F16))),
  pack4xI8: () => pack(4, 'i32', same),
  pack4xU8: () => pack(4, 'u32', same),
  pack4xI8Clamp: () => pack(4, 'i32', (x) => clamp(x, -128, 127)),
  pack4xU8Clamp: () => pack(4, 'u32', (x) => Math.min(x, 255)),

  unpack4x8snorm: () => unpack(4, 'f32', true, fromNormalized(127)),
  unpack4x8unorm: () => unpack(4, 'f32', false, fromNormalized(255)),
  unpack2x16snorm: () => unpack(2, 'f32', true, fromNormalized(32767)),
  unpack2x16unorm: () => unpack(2, 'f32', false, fromNormalized(65535)),
  unpack2x16float: () => unpack(2, 'f32', false, (bits) => fitFloat(f16FromBits(bits), Scalar.F32)),
  unpack4xI8: () => unpack(4, 'i32', true, same),
  unpack4xU8: () => unpack(4, 'u32', false, same),
}
