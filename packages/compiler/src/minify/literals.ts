// The shortest spellings of constant scalars and vectors.
import { F16_MAX, F32_MAX, fitFloat, I32_MAX, I32_MIN, U32_MAX } from '../builtins/numbers.js'
import { Scalar, scalarType, type Type, TypeKind, VOID, vectorOf } from '../ir/types.js'
import { components, type ScalarValue, type Value } from '../ir/values.js'
import type { Call, Expression } from '../syntax/ast.js'
import { tokenAt } from '../syntax/print-expression.js'
import { call, literal, predeclaredName } from './build.js'
import type { Facts } from './facts.js'

/** How much of its type a literal shows. */
export const enum LiteralForm {
  /** `1`, for a place that converts it. */
  Bare,
  /** `1.`, for a place that needs to know only that it is a float. */
  Pointed,
  /** `1f`. */
  Suffixed,
}

interface Spelling {
  readonly text: string
  /** The type of the literal by itself. */
  readonly scalar: Scalar
  readonly value: ScalarValue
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

export class Literals {
  /** By the magnitude of an f32. Its digits are slow to find, and a constant is spelt several times over. */
  private readonly knownDigits = new Map<number, string>()

  constructor(private readonly facts: Facts) {}

  /** Spells a value as it is once converted to `type`. The literal's own type may be abstract. */
  of(value: Value, type: Type, form: LiteralForm, at: number): Expression | undefined {
    if (type.kind === TypeKind.Vector) return this.vector(components(value), type, form, at)
    if (type.kind !== TypeKind.Scalar || typeof value === 'object') return undefined
    const spelling = this.spell(value, type.scalar, form)
    return spelling && this.scalar(spelling, at)
  }

  /** The literal for a constant expression's value, unless that is longer or just the same. */
  shorten(node: Expression, value: Value, type: Type, form: LiteralForm): Expression {
    const { facts } = this
    const { text, size } = facts.of(node)
    if (typeof value === 'object' || type.kind !== TypeKind.Scalar) {
      const other = this.of(value, type, form, tokenAt(node))
      return other && facts.of(other).size <= size ? other : node
    }
    const spelling = this.spell(value, type.scalar, form)
    if (!spelling || spelling.text.length > size) return node
    const isSame = spelling.text === text && Number(spelling.value) === Number(value)
    return isSame ? node : this.scalar(spelling, tokenAt(node))
  }

  private digits(magnitude: number, scalar: Scalar): string {
    if (scalar !== Scalar.F32) return decimal(magnitude)
    let digits = this.knownDigits.get(magnitude)
    if (digits === undefined) this.knownDigits.set(magnitude, (digits = decimal(fewestDigits(magnitude))))
    return digits
  }

  private spell(given: ScalarValue, scalar: Scalar, form: LiteralForm): Spelling | undefined {
    if (scalar === Scalar.Bool) return { text: String(given), scalar, value: given }
    const value = converted(given, scalar)
    if (value === undefined) return undefined
    const suffix = form === LiteralForm.Suffixed ? SUFFIXES[scalar] : undefined
    if (scalar & Scalar.Int) {
      // `-2147483648i` negates a number that no i32 holds.
      if (suffix) return value === I32_MIN ? undefined : { text: value + suffix, scalar, value }
      return { text: String(value), scalar: Scalar.AbstractInt, value }
    }
    const magnitude = Math.abs(value)
    const digits = this.digits(magnitude, scalar)
    const text = value < 0 || Object.is(value, -0) ? `-${digits}` : digits
    if (suffix) return { text: text + suffix, scalar, value }
    if (digits.includes('.') || digits.includes('e')) return { text, scalar: Scalar.AbstractFloat, value }
    return form === LiteralForm.Bare && magnitude <= EXACT_INTEGERS && !Object.is(value, -0)
      ? { text, scalar: Scalar.AbstractInt, value }
      : { text: `${text}.`, scalar: Scalar.AbstractFloat, value }
  }

  private scalar({ text, scalar, value }: Spelling, at: number): Expression {
    return literal(this.facts, text, scalarType(scalar), value, at)
  }

  private vector(lanes: readonly ScalarValue[], type: Type, form: LiteralForm, at: number): Call | undefined {
    const { facts } = this
    const { scalar } = type
    const isSplat = lanes.every((lane) => Object.is(lane, lanes[0]))
    const parts: Spelling[] = []
    for (const lane of isSplat ? [lanes[0]] : lanes) {
      const part = this.spell(lane, scalar, LiteralForm.Bare)
      if (!part) return undefined
      parts.push(part)
    }
    const isZero = isSplat && parts[0].text === '0'
    const name = form === LiteralForm.Suffixed || isZero ? shortTypeName(type) : undefined
    let spelt = scalar
    if (name === undefined && scalar !== Scalar.Bool) {
      const isPointed = parts.some((part) => part.scalar === Scalar.AbstractFloat)
      const needsPoint = form !== LiteralForm.Bare && (scalar & Scalar.Float) !== 0
      if (needsPoint && !isPointed)
        parts[0] = { text: `${parts[0].text}.`, scalar: Scalar.AbstractFloat, value: parts[0].value }
      spelt = isPointed || needsPoint ? Scalar.AbstractFloat : Scalar.AbstractInt
    }
    // The name stands for the type that the value ends up in, so an alias of that type may replace it.
    const callee = predeclaredName(facts, name ?? generatorName(type), at, scalar & Scalar.Abstract ? VOID : type)
    const args = name && isZero ? [] : parts.map((part) => this.scalar(part, at))
    const value = lanes.map((_, i) => parts[isSplat ? 0 : i].value)
    return call(facts, callee, args, vectorOf(spelt, lanes.length), value)
  }
}
