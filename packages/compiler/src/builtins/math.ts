// The numeric and logical built-in functions: their overloads, and how to evaluate them on constants.

import { fail, NOWHERE } from '../diagnostics/problem.js'
import type { BuiltinSpec, Family, Fold, Resolver } from '../ir/builtin.js'
import type { MathName } from '../ir/builtin-names.js'
import { resultStruct } from '../ir/conversion.js'
import { Scalar, type Type } from '../ir/types.js'
import { asNumber, components, type ScalarValue, type Value } from '../ir/values.js'
import { columnsOf, componentwise, dot, foldUnary, perComponent, perNumber, transpose } from './arithmetic.js'
import { exponentOf, fitFloat, roundHalfEven, wrapInt } from './numbers.js'
import { OverloadSet, type OverloadSpec } from './overloads.js'
import { requirePairs, requireRange } from './rules.js'

type Vector = readonly ScalarValue[]

export const pure = (fold: Fold, ...specs: OverloadSpec[]): BuiltinSpec => ({ overloads: new OverloadSet(specs), fold })

/** `count` arguments and a result, all of one scalar or vector type. */
export const alike = (count: number, scalars: Scalar): OverloadSpec => [
  `(${Array(count).fill('any<T>').join(', ')}) -> any<T>`,
  scalars,
]

/** A float function of as many arguments as `apply` takes. A result outside its domain is NaN, and so an error. */
function real(apply: (x: number, y: number, z: number) => number, scalars = Scalar.Float): BuiltinSpec {
  return pure(
    (values, scalar) => perNumber(values, (x: number, y: number, z: number) => fitFloat(apply(x, y, z), scalar)),
    alike(apply.length, scalars),
  )
}

const numeric = (count: number, apply: (a: ScalarValue, b: ScalarValue, c: ScalarValue) => ScalarValue): BuiltinSpec =>
  pure((values) => perComponent(values, apply), alike(count, Scalar.Number))

// Each step is rounded and checked, since an intermediate result that overflows is an error too.
const add = (a: Value, b: Value, scalar: Scalar): Value => componentwise('+', a, b, scalar)
const subtract = (a: Value, b: Value, scalar: Scalar): Value => componentwise('-', a, b, scalar)
const multiply = (a: Value, b: Value, scalar: Scalar): Value => componentwise('*', a, b, scalar)
const floatDot = (a: Value, b: Value, scalar: Scalar): number => asNumber(dot(components(a), components(b), scalar))

function length(value: Value, scalar: Scalar): number {
  return typeof value === 'number' ? Math.abs(value) : fitFloat(Math.sqrt(floatDot(value, value, scalar)), scalar)
}

function determinant(matrix: readonly Vector[], scalar: Scalar): Value {
  if (matrix.length === 1) return matrix[0][0]
  const minor = (skipped: number): Vector[] => matrix.filter((_, i) => i !== skipped).map((column) => column.slice(1))
  const terms = matrix.map((column, i) => multiply(column[0], determinant(minor(i), scalar), scalar))
  return terms.reduce((sum, term, i) => (i % 2 === 0 ? add : subtract)(sum, term, scalar))
}

const cross: Fold = (values, scalar) => {
  const [a, b] = values.map(components)
  return [1, 2, 0].map((i) =>
    subtract(multiply(a[i], b[(i + 1) % 3], scalar), multiply(a[(i + 1) % 3], b[i], scalar), scalar),
  )
}

const refract: Fold = ([incident, normal, ratio], scalar) => {
  const cosine = floatDot(normal, incident, scalar)
  const sineSquared = subtract(1, multiply(cosine, cosine, scalar), scalar)
  const k = asNumber(subtract(1, multiply(multiply(ratio, ratio, scalar), sineSquared, scalar), scalar))
  if (k < 0) return components(incident).map(() => 0)
  const depth = add(multiply(ratio, cosine, scalar), fitFloat(Math.sqrt(k), scalar), scalar)
  return subtract(multiply(ratio, incident, scalar), multiply(depth, normal, scalar), scalar)
}

const smoothstep: Fold = ([low, high, x], scalar) => {
  const ratio = componentwise('/', subtract(x, low, scalar), subtract(high, low, scalar), scalar)
  const t = perNumber([ratio], saturate)
  return multiply(multiply(t, t, scalar), subtract(3, multiply(2, t, scalar), scalar), scalar)
}

const saturate = (x: number): number => Math.min(Math.max(x, 0), 1)

/** In two steps, since `2 ** exponent` alone may leave the range of a double. */
const scale = (x: number, exponent: number): number =>
  x * 2 ** Math.trunc(exponent / 2) * 2 ** (exponent - Math.trunc(exponent / 2))

const frexpExponent = (x: number): number => (x === 0 ? 0 : exponentOf(x) + 1)

function power(x: number, y: number): number {
  if (x < 0 || (x === 0 && y <= 0))
    fail(NOWHERE, 'out-of-range', "the base of 'pow'", String(x), y <= 0 ? 'positive' : 'at least 0')
  return x ** y
}

function returningStruct(name: 'frexp' | 'modf'): Resolver {
  const overloads = new OverloadSet([alike(1, Scalar.Float)])
  return {
    resolve(args, constant) {
      const signature = overloads.resolve(args, constant)
      return signature && { parameters: signature.parameters, result: resultStruct(name, signature.result) }
    },
    describe: () => [`${name}(T) -> __${name}_result; T is a float or a vector of floats`],
  }
}

const isAtMost = (a: ScalarValue, b: ScalarValue): boolean => a <= b
const differ = (a: ScalarValue, b: ScalarValue): boolean => a !== b

const exponentBias = ({ scalar }: Type): number => (scalar === Scalar.F16 ? 15 : scalar === Scalar.F32 ? 127 : 1023)

export const MATH_BUILTINS: Family<MathName> = {
  acos: () => real(Math.acos),
  acosh: () => real(Math.acosh),
  asin: () => real(Math.asin),
  asinh: () => real(Math.asinh),
  atan: () => real(Math.atan),
  atan2: () => real(Math.atan2),
  atanh: () => real(Math.atanh),
  ceil: () => real(Math.ceil),
  cos: () => real(Math.cos),
  cosh: () => real(Math.cosh),
  degrees: () => real((x) => x * (180 / Math.PI)),
  exp: () => real(Math.exp),
  exp2: () => real((x) => 2 ** x),
  floor: () => real(Math.floor),
  fract: () => real((x) => x - Math.floor(x)),
  inverseSqrt: () => real((x) => 1 / Math.sqrt(x)),
  log: () => real(Math.log),
  log2: () => real(Math.log2),
  pow: () => real(power),
  quantizeToF16: () => real((x) => fitFloat(x, Scalar.F16), Scalar.F32),
  radians: () => real((x) => x * (Math.PI / 180)),
  round: () => real(roundHalfEven),
  saturate: () => real(saturate),
  sin: () => real(Math.sin),
  sinh: () => real(Math.sinh),
  sqrt: () => real(Math.sqrt),
  step: () => real((edge, x) => Number(edge <= x)),
  tan: () => real(Math.tan),
  tanh: () => real(Math.tanh),
  trunc: () => real(Math.trunc),

  abs: () =>
    pure(
      (values, scalar) =>
        perComponent(values, (x) =>
          typeof x === 'bigint'
            ? x < 0n
              ? BigInt.asIntN(64, -x)
              : x
            : scalar & Scalar.Float
              ? Math.abs(asNumber(x))
              : wrapInt(Math.abs(asNumber(x)), scalar),
        ),
      alike(1, Scalar.Number),
    ),
  sign: () =>
    pure(
      (values) =>
        perComponent(values, (x) =>
          typeof x === 'bigint' ? BigInt(Math.sign(Number(x))) : Math.sign(asNumber(x)) + 0,
        ),
      alike(1, Scalar.Signed),
    ),
  min: () => numeric(2, (a, b) => (b < a ? b : a)),
  max: () => numeric(2, (a, b) => (a < b ? b : a)),
  clamp: () => ({
    ...numeric(3, (x, low, high) => (x < low ? low : x > high ? high : x)),
    check: (args) => requirePairs("the low bound of 'clamp'", args[1], args[2], 'at most', isAtMost),
  }),
  smoothstep: () => ({
    ...pure(smoothstep, alike(3, Scalar.Float)),
    check: (args) => requirePairs("the first edge of 'smoothstep'", args[0], args[1], 'other than', differ),
  }),
  fma: () => pure(([a, b, c], scalar) => add(multiply(a, b, scalar), c, scalar), alike(3, Scalar.Float)),
  mix: () =>
    pure(
      ([a, b, t], scalar) => add(multiply(a, subtract(1, t, scalar), scalar), multiply(b, t, scalar), scalar),
      alike(3, Scalar.Float),
      ['(vecN<T>, vecN<T>, T) -> vecN<T>', Scalar.Float],
    ),
  ldexp: () => ({
    ...pure(
      (values, scalar) => perComponent(values, (x, exponent) => fitFloat(scale(asNumber(x), Number(exponent)), scalar)),
      ['(any<T>, any<U>) -> any<T>', Scalar.AbstractFloat, Scalar.AbstractInt | Scalar.I32],
      ['(any<T>, any<i32>) -> any<T>', Scalar.ConcreteFloat],
    ),
    check: ([, exponent], result) =>
      requireRange("the exponent of 'ldexp'", exponent, Number.NEGATIVE_INFINITY, exponentBias(result) + 1),
  }),
  frexp: () => ({
    overloads: returningStruct('frexp'),
    fold: (values, scalar) => [
      perNumber(values, (x) => scale(x, -frexpExponent(x))),
      perNumber(values, (x) => (scalar === Scalar.AbstractFloat ? BigInt(frexpExponent(x)) : frexpExponent(x))),
    ],
  }),
  modf: () => ({
    overloads: returningStruct('modf'),
    fold: (values) => [perNumber(values, (x) => x - Math.trunc(x)), perNumber(values, Math.trunc)],
  }),

  dot: () =>
    pure(([a, b], scalar) => dot(components(a), components(b), scalar), ['(vecN<T>, vecN<T>) -> T', Scalar.Number]),
  cross: () => pure(cross, ['(vec3<T>, vec3<T>) -> vec3<T>', Scalar.Float]),
  length: () => pure(([x], scalar) => length(x, scalar), ['(any<T>) -> T', Scalar.Float]),
  distance: () =>
    pure(([a, b], scalar) => length(subtract(a, b, scalar), scalar), ['(any<T>, any<T>) -> T', Scalar.Float]),
  normalize: () =>
    pure(([x], scalar) => componentwise('/', x, length(x, scalar), scalar), ['(vecN<T>) -> vecN<T>', Scalar.Float]),
  faceForward: () =>
    pure(
      ([a, b, c], scalar) => (floatDot(b, c, scalar) < 0 ? a : foldUnary('-', a, scalar)),
      ['(vecN<T>, vecN<T>, vecN<T>) -> vecN<T>', Scalar.Float],
    ),
  reflect: () =>
    pure(
      ([incident, normal], scalar) =>
        subtract(incident, multiply(multiply(2, floatDot(normal, incident, scalar), scalar), normal, scalar), scalar),
      ['(vecN<T>, vecN<T>) -> vecN<T>', Scalar.Float],
    ),
  refract: () => pure(refract, ['(vecN<T>, vecN<T>, T) -> vecN<T>', Scalar.Float]),
  determinant: () =>
    pure(([matrix], scalar) => determinant(columnsOf(matrix), scalar), ['(matCxC<T>) -> T', Scalar.Float]),
  transpose: () => pure(([matrix]) => transpose(columnsOf(matrix)), ['(matCxR<T>) -> matRxC<T>', Scalar.Float]),

  all: () => pure(([x]) => components(x).every(Boolean), ['(any<bool>) -> bool']),
  any: () => pure(([x]) => components(x).some(Boolean), ['(any<bool>) -> bool']),
  select: () =>
    pure(
      (values) => perComponent(values, (no, yes, condition) => (condition ? yes : no)),
      ['(any<T>, any<T>, bool) -> any<T>', Scalar.Any],
      ['(vecN<T>, vecN<T>, vecN<bool>) -> vecN<T>', Scalar.Any],
    ),
}
