// The specification's rules on arguments that are constant.

import { fail, type Place } from '../diagnostics/problem.js'
import { type Constant, type Expression, ExpressionKind } from '../ir/expression.js'
import { components, type ScalarValue } from '../ir/values.js'

/** The components of a constant argument; none for any other. */
export function knownComponents(arg: Expression | undefined): readonly ScalarValue[] {
  return arg?.kind === ExpressionKind.Constant ? components(arg.detail) : []
}

export function requireConstant(value: Expression, what: string, place: Place): Constant {
  return value.kind === ExpressionKind.Constant ? value : fail(place, 'not-constant', what, 'a constant expression')
}

export function requireRange(what: string, arg: Expression | undefined, low: number, high: number): void {
  if (arg === undefined || arg.kind !== ExpressionKind.Constant) return
  const { detail } = arg
  if (typeof detail === 'number' && detail >= low && detail <= high) return
  const outside = components(detail).find((value) => Number(value) < low || Number(value) > high)
  if (outside === undefined) return
  const range =
    low === Number.NEGATIVE_INFINITY
      ? `at most ${high}`
      : high === Number.POSITIVE_INFINITY
        ? `at least ${low}`
        : `from ${low} to ${high}`
  fail(arg.at, 'out-of-range', what, String(outside), range)
}

/** Checks each pair of components, when both arguments are constant. */
export function requirePairs(
  what: string,
  first: Expression,
  second: Expression,
  relation: string,
  holds: (a: ScalarValue, b: ScalarValue) => boolean,
): void {
  if (first.kind !== ExpressionKind.Constant || second.kind !== ExpressionKind.Constant) return
  const values = components(first.detail)
  const others = components(second.detail)
  for (let i = 0; i < values.length; i++)
    if (!holds(values[i], others[i]))
      fail(first.at, 'out-of-range', what, String(values[i]), `${relation} ${others[i]}`)
}
