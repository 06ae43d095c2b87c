// The shortest spellings of constant scalars and vectors.
import { F16_MAX, F32_MAX, fitFloat, I32_MAX, I32_MIN, U32_MAX } from '../builtins/numbers.js'
import { partCount, Scalar, type Type, TypeKind, vectorOf } from '../ir/types.js'
import type { ScalarValue, Value } from '../ir/values.js'
import { callTerm, Form, newList, Term, word } from './tree.js'

/** How much of its type a literal says. */
export const enum Says {
  /** `1`, for a place that converts it. */
  Nothing,
  /** `1.`: whether it is a float. */
  Family,
  /** `1f`. */
  Type,
}

const SUFFIXES: Partial<Record<Scalar, string>> = {
  [Scalar.I32]: 'i',
  [Scalar.U32]: 'u',
  [Scalar.F32]: 'f',
  [Scalar.F16]: 'h',
}

const shortNames: string[] = []

/** `vec3f` for `vec3<f32>`. Vectors of bool have no short name. */
export function shortTypeName(type: Type): string | undefined {
  if (type.kind === TypeKind.Scalar) return type.name
  const suffix = SUFFIXES[type.scalar]
  return suffix && (shortNames[type.id] ??= generatorName(type) + suffix)
}

/** `vec3` for `vec3<f32>`. */
export const generatorName = ({ name }: Type): string => name.slice(0, name.indexOf('<'))

/** The value as a `scalar`; nothing if that is an error, or if browsers may round it differently. */
function converted(value: ScalarValue, scalar: Scalar): number | undefined {
  const x = Number(value)
  if (typeof value === 'bigint' && !Number.isSafeInteger(x)) return undefined
  switch (scalar) {
    case Scalar.I32:
      return x >= I32_MIN && x <= I32_MAX ? x : undefined
    case Scalar.U32:
      return x >= 0 && x <= U32_MAX ? x : undefined
    case Scalar.F32:
      return Math.abs(x) <= F32_MAX ? Math.fround(x) : undefined
    case Scalar.F16:
      return Math.abs(x) <= F16_MAX && fitFloat(x, scalar) === x ? x : undefined
    default:
      return x
  }
}

/** The double with the fewest digits that rounds to this f32. */
function fewestDigits(x: number): number {
  // Most constants have a few decimals, which arithmetic finds far faster than `toPrecision` does.
  let short = x < 100 ? Math.round(x * 1e4) / 1e4 : 0
  for (let digits = 6; Math.fround(short) !== x || short > F32_MAX; digits++) short = Number(x.toPrecision(digits))
  return short
}

/** Of a number that is not negative. It has no point or exponent only where that is shortest. */
function decimal(x: number): string {
  const text = String(x)
  if (x === 0 || (x >= 1 && x < 100)) return text
  if (x >= 0.001 && x < 1) return text.slice(1)
  const plain = text.replace(/^0/, '')
  const [mantissa, exponent] = x.toExponential().split('e')
  const digits = mantissa.replace('.', '')
  const scientific = `${digits}e${Number(exponent) - digits.length + 1}`
  return scientific.length < plain.length || plain.includes('e') ? scientific : plain
}

/** Larger integers are not all exact as an f32. */
const EXACT_INTEGERS = 2 ** 24

function scalarLiteral(value: ScalarValue, scalar: Scalar, says: Says, at: number): Term | undefined {
  if (scalar === Scalar.Bool) return literal(String(value), scalar, value, at)
  const x = converted(value, scalar)
  if (x === undefined) return undefined
  const suffix = says === Says.Type ? SUFFIXES[scalar] : undefined
  if (scalar & Scalar.Int) {
    // `-2147483648i` negates a number that no i32 holds.
    if (suffix) return x === I32_MIN ? undefined : literal(x + suffix, scalar, x, at)
    return literal(String(x), Scalar.AbstractInt, x, at)
  }
  const magnitude = Math.abs(x)
  const digits = decimal(scalar === Scalar.F32 ? fewestDigits(magnitude) : magnitude)
  const text = x < 0 || Object.is(x, -0) ? `-${digits}` : digits
  if (suffix) return literal(text + suffix, scalar, x, at)
  if (digits.includes('.') || digits.includes('e')) return literal(text, Scalar.AbstractFloat, x, at)
  return says === Says.Nothing && magnitude <= EXACT_INTEGERS && !Object.is(x, -0)
    ? literal(text, Scalar.AbstractInt, x, at)
    : literal(`${text}.`, Scalar.AbstractFloat, x, at)
}

function literal(text: string, scalar: Scalar, value: Value, at: number): Term {
  const term = new Term(Form.Literal, vectorOf(scalar, 1), at, text)
  term.value = value
  return term
}

function isSplat(lanes: readonly ScalarValue[]): boolean {
  for (let i = 1; i < lanes.length; i++) if (!Object.is(lanes[i], lanes[0])) return false
  return true
}

function vectorLiteral(lanes: readonly ScalarValue[], type: Type, says: Says, at: number): Term | undefined {
  const { scalar } = type
  const shown = isSplat(lanes) ? 1 : lanes.length
  const parts = newList<Term>()
  let isPointed = false
  for (let i = 0; i < shown; i++) {
    const part = scalarLiteral(lanes[i], scalar, Says.Nothing, at)
    if (!part) return undefined
    parts.push(part)
    isPointed ||= part.type.scalar === Scalar.AbstractFloat
  }
  const isZero = parts.length === 1 && parts[0].text === '0'
  const name = says === Says.Type || isZero ? shortTypeName(type) : undefined
  let spelt = scalar
  if (name === undefined && scalar !== Scalar.Bool) {
    const needsPoint = says !== Says.Nothing && (scalar & Scalar.Float) !== 0
    if (needsPoint && !isPointed) parts[0] = scalarLiteral(lanes[0], scalar, Says.Family, at) as Term
    spelt = isPointed || needsPoint ? Scalar.AbstractFloat : Scalar.AbstractInt
  }
  // The word stands for the type that the value ends up in, so an alias of that type may replace it.
  const head = word(name ?? generatorName(type), at, scalar & Scalar.Abstract ? undefined : type)
  const call = callTerm(head, vectorOf(spelt, partCount(type)), name && isZero ? newList() : parts)
  const value = newList<ScalarValue>()
  for (let i = 0; i < lanes.length; i++) value.push(parts[i % shown].value as ScalarValue)
  call.value = value
  return call
}

/** Spells a value as it is once converted to `type`. The term's own type may be abstract. */
export function literalOf(value: Value, type: Type, says: Says, at: number): Term | undefined {
  if (type.kind === TypeKind.Scalar) return scalarLiteral(value as ScalarValue, type.scalar, says, at)
  return type.kind === TypeKind.Vector ? vectorLiteral(value as readonly ScalarValue[], type, says, at) : undefined
}
