// The shortest spellings of constant scalars and vectors.
import { F16_MAX, F32_MAX, fitFloat, I32_MAX, I32_MIN, U32_MAX } from '../builtins/numbers.js'
import { required } from '../invariant.js'
import {
  ABSTRACT_FLOAT,
  ABSTRACT_INT,
  BOOL,
  Scalar,
  scalarType,
  type Type,
  TypeKind,
  VOID,
  vectorOf,
} from '../ir/types.js'
import { components, type ScalarValue, type Value } from '../ir/values.js'
import type { Call, Expression } from '../syntax/ast.js'
import { tokenAt } from '../syntax/print-expression.js'
import { call, literal, predeclaredName } from './build.js'
import { type ExpressionFacts, type Facts, literalFacts } from './facts.js'

/** How much of its type a literal shows. */
export const enum LiteralForm {
  /** `1`, for a place that converts it. */
  Bare,
  /** `1.`, for a place that needs to know only that it is a float. */
  Pointed,
  /** `1f`. */
  Suffixed,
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

function spell(given: ScalarValue, scalar: Scalar, form: LiteralForm): ExpressionFacts | undefined {
  if (scalar === Scalar.Bool) return literalFacts(String(given), BOOL, given)
  const value = converted(given, scalar)
  if (value === undefined) return undefined
  const suffix = form === LiteralForm.Suffixed ? SUFFIXES[scalar] : undefined
  if (scalar & Scalar.Int) {
    // `-2147483648i` negates a number that no i32 holds.
    if (suffix) return value === I32_MIN ? undefined : literalFacts(value + suffix, scalarType(scalar), value)
    return literalFacts(String(value), ABSTRACT_INT, value)
  }
  const magnitude = Math.abs(value)
  const digits = decimal(scalar === Scalar.F32 ? fewestDigits(magnitude) : magnitude)
  const text = value < 0 || Object.is(value, -0) ? `-${digits}` : digits
  if (suffix) return literalFacts(text + suffix, scalarType(scalar), value)
  if (digits.includes('.') || digits.includes('e')) return literalFacts(text, ABSTRACT_FLOAT, value)
  return form === LiteralForm.Bare && magnitude <= EXACT_INTEGERS && !Object.is(value, -0)
    ? literalFacts(text, ABSTRACT_INT, value)
    : literalFacts(`${text}.`, ABSTRACT_FLOAT, value)
}

export class Literals {
  /** By form, scalar and value. Digits are slow to find, and a shader spells the same few numbers many times. */
  private readonly spellings: Partial<Record<Scalar, Map<ScalarValue, ExpressionFacts | undefined>>>[] = [{}, {}, {}]

  constructor(private readonly facts: Facts) {}

  /** Spells a value as it is once converted to `type`. The literal's own type may be abstract. */
  of(value: Value, type: Type, form: LiteralForm, at: number): Expression | undefined {
    if (type.kind === TypeKind.Vector) return this.vector(components(value), type, form, at)
    if (type.kind !== TypeKind.Scalar || typeof value === 'object') return undefined
    const spelling = this.spell(value, type.scalar, form)
    return spelling && literal(this.facts, spelling, at)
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
    return isSame ? node : literal(facts, spelling, tokenAt(node))
  }

  private spell(value: ScalarValue, scalar: Scalar, form: LiteralForm): ExpressionFacts | undefined {
    // A map would take it for 0.
    if (Object.is(value, -0)) return spell(value, scalar, form)
    const known = (this.spellings[form][scalar] ??= new Map())
    let spelling = known.get(value)
    if (!spelling) known.set(value, (spelling = spell(value, scalar, form)))
    return spelling
  }

  private vector(lanes: readonly ScalarValue[], type: Type, form: LiteralForm, at: number): Call | undefined {
    const { facts } = this
    const { scalar } = type
    const isSplat = lanes.every((lane) => Object.is(lane, lanes[0]))
    const parts: ExpressionFacts[] = []
    for (const lane of isSplat ? [lanes[0]] : lanes) {
      const part = this.spell(lane, scalar, LiteralForm.Bare)
      if (!part) return undefined
      parts.push(part)
    }
    const isZero = isSplat && parts[0].text === '0'
    const name = form === LiteralForm.Suffixed || isZero ? shortTypeName(type) : undefined
    let spelt = scalar
    if (name === undefined && scalar !== Scalar.Bool) {
      const isPointed = parts.some((part) => part.type === ABSTRACT_FLOAT)
      const needsPoint = form !== LiteralForm.Bare && (scalar & Scalar.Float) !== 0
      if (needsPoint && !isPointed) parts[0] = required(this.spell(lanes[0], scalar, LiteralForm.Pointed))
      spelt = isPointed || needsPoint ? Scalar.AbstractFloat : Scalar.AbstractInt
    }
    // The name stands for the type that the value ends up in, so an alias of that type may replace it.
    const callee = predeclaredName(facts, name ?? generatorName(type), at, scalar & Scalar.Abstract ? VOID : type)
    const args = name && isZero ? [] : parts.map((part) => literal(facts, part, at))
    const value = lanes.map((_, i) => required(parts[isSplat ? 0 : i].value))
    return call(facts, callee, args, vectorOf(spelt, lanes.length), value)
  }
}
