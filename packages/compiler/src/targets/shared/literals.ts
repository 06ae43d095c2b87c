import { I32_MIN } from '../../builtins/numbers.js'

/** A short decimal that reads back as exactly this f32, always with a point or an exponent. */
export function floatText(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e7) return Object.is(value, -0) ? '-0.0' : `${value}.0`
  // Most constants have a few decimals, which arithmetic finds far faster than `toPrecision` does.
  let rounded = Math.round(value * 1e4) / 1e4
  if (Math.abs(value) > 1e3 || Math.fround(rounded) !== value) rounded = Number(value.toPrecision(7))
  if (Math.fround(rounded) !== value) rounded = Number(value.toPrecision(9))
  if (Math.abs(rounded) >= 1e7) return rounded.toExponential()
  return Number.isInteger(rounded) ? `${rounded}.0` : String(rounded)
}

/** C reads `-2147483648` as the negation of a number that no int holds. */
export const intText = (value: number): string => (value === I32_MIN ? '(-2147483647 - 1)' : String(value))
