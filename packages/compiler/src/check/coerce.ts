import { fold, isFoldable } from '../builtins/fold.js'
import { convertValue } from '../builtins/numbers.js'
import { fail, type Place, placed } from '../diagnostics/problem.js'
import { constant, zero } from '../ir/build.js'
import { concreteType, convertsTo, isAbstract } from '../ir/conversion.js'
import { type Constant, type Expression, Op } from '../ir/expression.js'
import { Trait } from '../ir/traits.js'
import { isScalarOrVector, type Type, TypeKind } from '../ir/types.js'
import type { Value } from '../ir/values.js'
import type { Context } from './context.js'

/** Converts an abstract value to `type`; any other value must have that type already. */
export function coerce(context: Context, value: Expression, type: Type, place: Place = value.at): Expression {
  if (value.type === type) return value
  if (!convertsTo(value.type, type))
    fail(place, 'type-mismatch', type.name, value.type.name, conversionHint(value.type, type))
  if (context.unevaluated) return zero(type, value.at)
  try {
    // Only a constant can be abstract.
    return constant(type, converted(context, value as Constant, type), value.at)
  } catch (thrown) {
    throw placed(thrown, place)
  }
}

function converted(context: Context, { detail, type: from }: Constant, to: Type): Value {
  if (to.kind !== TypeKind.Array) return convertValue(detail, from, to)
  const known = context.converted.get(detail) ?? new Map<Type, Value>()
  const value = known.get(to) ?? convertValue(detail, from, to)
  context.converted.set(detail, known.set(to, value))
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

/** Evaluates what is constant in a new node, unless a short circuit skips it. */
export function settle(context: Context, node: Expression): Expression {
  if (!context.unevaluated) return fold(node)
  return isFoldable(node) && node.args.every(isConstant) ? zero(node.type, node.at) : node
}

export const isConstant = (value: Expression): value is Constant => value.op === Op.Constant

export function requireConstant(value: Expression, what: string, place: Place): Constant {
  return isConstant(value) ? value : fail(place, 'not-constant', what, 'a constant expression')
}

export function requireKnownAtPipelineCreation(value: Expression, what: string, place: Place): void {
  if (value.traits & Trait.Runtime) fail(place, 'not-constant', what, 'a constant or override expression')
}
