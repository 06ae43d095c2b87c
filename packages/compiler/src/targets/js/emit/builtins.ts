// The built-in functions on numbers. Those that the specification defines by a formula round after each of its steps.

import type { BitName, MathName, SomeBuiltins } from '../../../ir/builtin-names.js'
import type { BuiltinCall } from '../../../ir/expression.js'
import { Scalar } from '../../../ir/types.js'
import { type Code, call, conditional, infix, type Lanes, literal, prefix } from './code.js'
import { Arithmetic, columnsOf, fromSigned, spread, transposed, wrapped } from './operators.js'

/** `math` is for the scalar of the first argument. */
type Spelling = (math: Arithmetic, args: readonly Lanes[], node: BuiltinCall) => Lanes

const ZERO = /* @__PURE__ */ literal(0)
const ONE = /* @__PURE__ */ literal(1)

/** Works on each component alone. A scalar argument serves every component. */
const each =
  (spell: (math: Arithmetic, ...args: Code[]) => Code): Spelling =>
  (math, args) => {
    const count = Math.max(...args.map(({ length }) => length))
    const wide = args.map((lanes) => spread(math.frame, lanes, count))
    return wide[0].map((_, i) => spell(math, ...wide.map((lanes) => lanes[i])))
  }

/** Its result needs no rounding. */
const exact = (name: string): Spelling => each((_, ...args) => call(name, ...args))
const real = (name: string): Spelling => each((math, ...args) => math.rounded(args, (...xs) => call(name, ...xs)))
const formula = (spell: (x: Code) => Code): Spelling => each((math, x) => math.rounded([x], spell))
const onBits = (name: string): Spelling => each((math, ...args) => fromSigned(call(name, ...args), math.scalar))

const min = (math: Arithmetic, a: Code, b: Code): Code => call(math.isFloat ? '$min' : 'Math.min', a, b)
const max = (math: Arithmetic, a: Code, b: Code): Code => call(math.isFloat ? '$max' : 'Math.max', a, b)
const root = (math: Arithmetic, x: Code): Code => math.rounded([x], (operand) => call('Math.sqrt', operand))

function length(math: Arithmetic, vector: Lanes): Code {
  if (vector.length === 1) return call('Math.abs', vector[0])
  const pinned = math.frame.pinAll(vector)
  return root(math, math.dot(pinned, pinned))
}

function determinant(math: Arithmetic, columns: readonly Lanes[]): Code {
  if (columns.length === 1) return columns[0][0]
  const minor = (skipped: number): Lanes[] => columns.filter((_, i) => i !== skipped).map((column) => column.slice(1))
  return columns
    .map(([top], i) => math.multiply(top, determinant(math, minor(i))))
    .reduce((sum, term, i) => math.binary(sum, i % 2 === 0 ? '+' : '-', term))
}

/** For a formula that uses its arguments more than once. */
const repeating =
  (spell: Spelling): Spelling =>
  (math, args, node) =>
    spell(
      math,
      args.map((lanes) => math.frame.pinAll(lanes)),
      node,
    )

const refract: Spelling = (math, [incident, normal, [ratio]]) => {
  const { frame } = math
  const cosine = frame.pin(math.dot(normal, incident))
  const sineSquared = math.subtract(ONE, math.multiply(cosine, cosine))
  const k = frame.pin(math.subtract(ONE, math.multiply(math.multiply(ratio, ratio), sineSquared)))
  const depth = frame.pin(math.add(math.multiply(ratio, cosine), root(math, call('Math.max', k, ZERO))))
  return incident.map((x, i) =>
    conditional(infix(k, '<', ZERO), ZERO, math.subtract(math.multiply(ratio, x), math.multiply(depth, normal[i]))),
  )
}

/** Joins fields of equal width into a word, the first lowest. */
function joined(fields: Lanes): Code {
  const width = 32 / fields.length
  const placed = fields.map((field, i) => {
    const masked = infix(field, '&', literal(2 ** width - 1))
    return i === 0 ? masked : infix(masked, '<<', literal(i * width))
  })
  return wrapped(
    placed.reduce((word, field) => infix(word, '|', field)),
    Scalar.U32,
  )
}

function fieldsOf(math: Arithmetic, word: Code, count: number, isSigned: boolean): Code[] {
  const width = 32 / count
  const pinned = math.frame.pin(word)
  return Array.from({ length: count }, (_, i) =>
    infix(infix(pinned, '<<', literal(32 - width * (i + 1))), isSigned ? '>>' : '>>>', literal(32 - width)),
  )
}

const pack =
  (encode: (x: Code) => Code = (x) => x): Spelling =>
  (_, [vector]) => [joined(vector.map(encode))]

const unpack =
  (count: number, isSigned: boolean, decode: (field: Code) => Code = (x) => x): Spelling =>
  (math, [[word]]) =>
    fieldsOf(math, word, count, isSigned).map(decode)

const toNormalized = (scale: number, low: number): Spelling =>
  pack((x) => call('$toNormalized', x, literal(scale), literal(low)))

const fromNormalized = (count: number, isSigned: boolean, scale: number): Spelling =>
  unpack(count, isSigned, (field) => {
    const ratio = infix(field, '/', literal(scale))
    return call('fround', isSigned ? call('Math.max', ratio, literal(-1)) : ratio)
  })

const packedDot =
  (isSigned: boolean): Spelling =>
  (math, words, { type }) => {
    const [a, b] = words.map(([word]) => fieldsOf(math, word, 4, isSigned))
    return [new Arithmetic(math.frame, type.scalar).dot(a, b)]
  }

const bitcast: Spelling = (math, [lanes], { type: { scalar: to } }) => {
  const from = math.scalar
  if (from === to) return lanes
  const words =
    from === Scalar.F16
      ? columnsOf(lanes, 2).map((pair) => joined(pair.map((half) => call('$halfToBits', half))))
      : lanes.map((lane) => (from === Scalar.F32 ? call('$floatToBits', lane) : lane))
  if (to === Scalar.F16)
    return words.flatMap((word) => fieldsOf(math, word, 2, false).map((bits) => call('$halfFromBits', bits)))
  return words.map((word) => (to === Scalar.F32 ? call('$floatFromBits', word) : wrapped(word.bits ?? word, to)))
}

export type NumberName = MathName | BitName

/** Made when it is first needed, so that a compile for another target does not pay for it. */
const makeTable = (): Readonly<Record<NumberName, Spelling>> => ({
  sin: real('Math.sin'),
  cos: real('Math.cos'),
  tan: real('Math.tan'),
  asin: real('Math.asin'),
  acos: real('Math.acos'),
  atan: real('Math.atan'),
  atan2: real('Math.atan2'),
  sinh: real('Math.sinh'),
  cosh: real('Math.cosh'),
  tanh: real('Math.tanh'),
  asinh: real('Math.asinh'),
  acosh: real('Math.acosh'),
  atanh: real('Math.atanh'),
  exp: real('Math.exp'),
  log: real('Math.log'),
  log2: real('Math.log2'),
  pow: real('Math.pow'),
  sqrt: real('Math.sqrt'),
  ldexp: real('$ldexp'),
  fract: real('$fract'),
  exp2: formula((x) => call('Math.pow', literal(2), x)),
  inverseSqrt: formula((x) => infix(ONE, '/', call('Math.sqrt', x))),
  degrees: formula((x) => infix(x, '*', literal(180 / Math.PI))),
  radians: formula((x) => infix(x, '*', literal(Math.PI / 180))),
  ceil: exact('Math.ceil'),
  floor: exact('Math.floor'),
  trunc: exact('Math.trunc'),
  round: exact('$roundToEven'),
  sign: exact('Math.sign'),
  saturate: exact('$saturate'),
  quantizeToF16: each(({ frame }, x) => new Arithmetic(frame, Scalar.F16).from(x, Scalar.F32)),
  frexp: repeating(({ frame }, [lanes]) => {
    const exponents = frame.pinAll(lanes.map((x) => call('$exponentOf', x)))
    return [...lanes.map((x, i) => call('$ldexp', x, prefix('-', exponents[i]))), ...exponents]
  }),
  modf: repeating(({ frame }, [lanes]) => {
    const wholes = frame.pinAll(lanes.map((x) => call('Math.trunc', x)))
    return [...lanes.map((x, i) => infix(x, '-', wholes[i])), ...wholes]
  }),

  abs: each(({ scalar }, x) =>
    scalar === Scalar.U32 ? x : scalar === Scalar.I32 ? wrapped(call('Math.abs', x), scalar) : call('Math.abs', x),
  ),
  min: each(min),
  max: each(max),
  clamp: each((math, x, low, high) => min(math, max(math, x, low), high)),
  step: each((_, edge, x) => conditional(infix(edge, '<=', x), ONE, ZERO)),
  smoothstep: each((math, given, high, x) => {
    const low = math.frame.pin(given)
    const t = math.frame.pin(call('$saturate', math.divide(math.subtract(x, low), math.subtract(high, low))))
    return math.multiply(math.multiply(t, t), math.subtract(literal(3), math.multiply(literal(2), t)))
  }),
  fma: each((math, a, b, c) => math.add(math.multiply(a, b), c)),
  mix: each((math, a, b, given) => {
    const t = math.frame.pin(given)
    return math.add(math.multiply(a, math.subtract(ONE, t)), math.multiply(b, t))
  }),

  dot: (math, [a, b]) => [math.dot(a, b)],
  cross: repeating((math, [a, b]) =>
    [1, 2, 0].map((i) => math.subtract(math.multiply(a[i], b[(i + 1) % 3]), math.multiply(a[(i + 1) % 3], b[i]))),
  ),
  length: (math, [vector]) => [length(math, vector)],
  distance: (math, [a, b]) => [
    length(
      math,
      a.map((x, i) => math.subtract(x, b[i])),
    ),
  ],
  normalize: repeating((math, [vector]) => {
    const size = math.frame.pin(length(math, vector))
    return vector.map((x) => math.divide(x, size))
  }),
  faceForward: (math, [normal, a, b]) => {
    const faces = math.frame.pin(infix(math.dot(a, b), '<', ZERO))
    return math.frame.pinAll(normal).map((x) => conditional(faces, x, prefix('-', x)))
  },
  reflect: repeating((math, [incident, normal]) => {
    const depth = math.frame.pin(math.multiply(literal(2), math.dot(normal, incident)))
    return incident.map((x, i) => math.subtract(x, math.multiply(depth, normal[i])))
  }),
  refract: repeating(refract),
  determinant: repeating((math, [matrix]) => [determinant(math, columnsOf(matrix, Math.sqrt(matrix.length)))]),
  transpose: (_, [matrix], { type }) => transposed(columnsOf(matrix, 'count' in type ? type.count : 1)).flat(),
  all: (_, [lanes]) => [lanes.reduce((a, b) => infix(a, '&&', b))],
  any: (_, [lanes]) => [lanes.reduce((a, b) => infix(a, '||', b))],
  select: each((_, no, yes, test) => conditional(test, yes, no)),

  bitcast,
  countLeadingZeros: exact('Math.clz32'),
  countTrailingZeros: exact('$countTrailingZeros'),
  countOneBits: exact('$countOneBits'),
  firstLeadingBit: onBits('$firstLeadingBit'),
  firstTrailingBit: onBits('$firstTrailingBit'),
  reverseBits: onBits('$reverseBits'),
  extractBits: each(({ scalar }, ...args) => call(scalar === Scalar.I32 ? '$extractI32' : '$extractU32', ...args)),
  insertBits: onBits('$insertBits'),
  dot4I8Packed: packedDot(true),
  dot4U8Packed: packedDot(false),
  pack4x8snorm: toNormalized(127, -1),
  pack4x8unorm: toNormalized(255, 0),
  pack2x16snorm: toNormalized(32767, -1),
  pack2x16unorm: toNormalized(65535, 0),
  pack2x16float: (math, [vector]) => [
    joined(vector.map((x) => call('$halfToBits', new Arithmetic(math.frame, Scalar.F16).from(x, Scalar.F32)))),
  ],
  pack4xI8: pack(),
  pack4xU8: pack(),
  pack4xI8Clamp: pack((x) => call('Math.min', call('Math.max', x, literal(-128)), literal(127))),
  pack4xU8Clamp: pack((x) => call('Math.min', x, literal(255))),
  unpack4x8snorm: fromNormalized(4, true, 127),
  unpack4x8unorm: fromNormalized(4, false, 255),
  unpack2x16snorm: fromNormalized(2, true, 32767),
  unpack2x16unorm: fromNormalized(2, false, 65535),
  unpack2x16float: unpack(2, false, (bits) => call('$halfFromBits', bits)),
  unpack4xI8: unpack(4, true),
  unpack4xU8: unpack(4, false),
})

let table: SomeBuiltins<Spelling> | undefined

/** Nothing, for a function that works on more than numbers. */
export function spellingOf({ detail }: BuiltinCall): Spelling | undefined {
  table ??= makeTable()
  return table[detail.name]
}
