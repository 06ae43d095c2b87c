// Converts abstract values to the types that their uses ask for.

import { allConstant, fold, isFoldable } from '../builtins/fold.js'
import { convertValue } from '../builtins/numbers.js'
import { fail, type Place, placed } from '../diagnostics/problem.js'
import { constant, zero } from '../ir/build.js'
import { commonType, concreteType, convertsTo, isAbstract } from '../ir/conversion.js'
import { type Constant, constantValue, type Expression, ExpressionKind } from '../ir/expression.js'
import { Trait } from '../ir/traits.js'
import { type ArrayType, isScalarOrVector, type Type, TypeKind } from '../ir/types.js'
import { asParts, type Value } from '../ir/values.js'
import type { Context } from './context.js'

/** Converts an abstract value to `type`; any other value must have that type already. */
export function coerce(context: Context, value: Expression, type: Type, place: Place = value.at): Expression {
  return value.type === type ? value : convertAbstract(context, value, type, place)
}

function convertAbstract(context: Context, value: Expression, type: Type, place: Place): Expression {
  const from = value.type
  if (!convertsTo(from, type)) fail(place, 'type-mismatch', type.name, from.name, conversionHint(from, type))
  if (context.unevaluated) return zero(type, value.at)
  // Only a constant can be abstract.
  const detail = constantValue(value)
  try {
    return constant(type, convertShared(context, detail, from, type), value.at, value.symbol)
  } catch (thrown) {
    throw placed(thrown, place)
  }
}

const convertShared = (context: Context, value: Value, from: Type, to: Type): Value =>
  from.kind === TypeKind.Array && to.kind === TypeKind.Array
    ? convertArray(context, value, from, to)
    : convertValue(value, from, to)

/** An array that stands in a constant many times is converted once, and stays shared. */
function convertArray(context: Context, array: Value, from: ArrayType, to: ArrayType): Value {
  context.converted ??= new Map()
  const known = context.converted.get(array) ?? new Map<Type, Value>()
  const value = known.get(to) ?? asParts(array).map((part) => convertShared(context, part, from.element, to.element))
  context.converted.set(array, known.set(to, value))
  return value
}

function conversionHint(from: Type, to: Type): string | undefined {
  if (to.kind === TypeKind.Pointer && to.element === from) return "take its address with '&'"
  if (from.kind === TypeKind.Pointer && from.element === to) return "read through the pointer with '*'"
  const castable = isScalarOrVector(from) && isScalarOrVector(to) && from.count === to.count
  return castable ? `WGSL converts nothing silently; write '${to.name}(...)'` : undefined
}

export function concrete(context: Context, value: Expression): Expression {
  return isAbstract(value.type) ? coerce(context, value, concreteType(value.type)) : value
}

/** The type that all the values convert to, if it is one of theirs. */
export function commonTypeOf(values: readonly Expression[]): Type {
  let common = values[0].type
  for (let i = 1; i < values.length; i++) {
    const { type, at } = values[i]
    common = commonType(common, type) ?? fail(at, 'no-common-type', common.name, type.name)
  }
  return common
}

/** Evaluates what is constant in a new node, unless a short circuit skips it. */
export function settle(context: Context, node: Expression): Expression {
  if (!context.unevaluated) return fold(node)
  return isFoldable(node) && allConstant(node.args) ? zero(node.type, node.at) : node
}

export const isConstant = (value: Expression): value is Constant => value.kind === ExpressionKind.Constant

export function requireKnownAtPipelineCreation(value: Expression, what: string, place: Place): void {
  if (value.traits & Trait.Runtime) fail(place, 'not-constant', what, 'a constant or override expression')
}
