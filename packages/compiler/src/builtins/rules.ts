import { fail } from '../diagnostics/problem.js'
import { type Expression, Op } from '../ir/expression.js'
import { components, type ScalarValue } from '../ir/values.js'

/** The components of a constant argument; none for any other. */
export function knownComponents(arg: Expression | undefined): readonly ScalarValue[] {
  return arg?.op === Op.Constant ? components(arg.detail) : []
}

export function requireRange(what: string, arg: Expression | undefined, low: number, high: number): void {
  for (const value of knownComponents(arg)) {
    if (Number(value) >= low && Number(value) <= high) continue
    const range =
      low === Number.NEGATIVE_INFINITY
        ? `at most ${high}`
        : high === Number.POSITIVE_INFINITY
          ? `at least ${low}`
          : `from ${low} to ${high}`
    fail((arg as Expression).at, 'out-of-range', what, String(value), range)
  }
}

/** Checks each pair of components, when both arguments are constant. */
export function requirePairs(
  what: string,
  first: Expression,
  second: Expression,
  relation: string,
  holds: (a: ScalarValue, b: ScalarValue) => boolean,
): void {
  const others = knownComponents(second)
  for (const [i, value] of knownComponents(first).entries()) {
    if (i < others.length && !holds(value, others[i]))
      fail(first.at, 'out-of-range', what, String(value), `${relation} ${others[i]}`)
  }
}
