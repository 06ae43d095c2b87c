import { I32_MIN } from '../../builtins/numbers.js'

/** A short decimal that reads back as exactly this f32, always with a point or an exponent. */
export function floatText(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e7) return Object.is(value, -0) ? '-0.0' : `${value}.0`
  // Most constants have a few decimals, which arithmetic alone finds.
  let rounded = Math.round(value * 1e4) / 1e4
  if (Math.abs(value) > 1e3 || Math.fround(rounded) !== value) rounded = withDigits(value, 7)
  if (Math.fround(rounded) !== value) rounded = withDigits(value, 9)
  if (Math.abs(rounded) >= 1e7) return rounded.toExponential()
  return Number.isInteger(rounded) ? `${rounded}.0` : String(rounded)
}

/** Far faster than `toPrecision`. A tie may go either way, since nine digits are enough for an f32 with room to spare. */
function withDigits(value: number, count: number): number {
  const size = Math.abs(value)
  const exponent = Math.floor(Math.log10(size)) + 1 - count
  return Math.sign(value) * Number(`${Math.round(size / 10 ** exponent)}e${exponent}`)
}

/** C reads `-2147483648` as the negation of a number that no int holds. */
export const intText = (value: number): string => (value === I32_MIN ? '(-2147483647 - 1)' : String(value))
