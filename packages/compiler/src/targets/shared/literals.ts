import { I32_MIN } from '../../builtins/numbers.js'

/** A short decimal that reads back as exactly this f32, always with a point or an exponent. */
export function floatText(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e7) return Object.is(value, -0) ? '-0.0' : `${value}.0`
  let rounded = withDigits(value, 7)
  if (Math.fround(rounded) !== value) rounded = withDigits(value, 9)
  if (Math.abs(rounded) >= 1e7) return rounded.toExponential()
  return Number.isInteger(rounded) ? `${rounded}.0` : String(rounded)
}

/** The powers of ten that a double holds exactly. */
const SCALES = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`))

/** Arithmetic is far faster than `toPrecision`, and as exact wherever its scale is. */
function withDigits(value: number, count: number): number {
  const size = Math.abs(value)
  const power = count - 1 - Math.floor(Math.log10(size))
  if (power < 0 || power >= SCALES.length) return Number(value.toPrecision(count))
  return (Math.sign(value) * Math.round(size * SCALES[power])) / SCALES[power]
}

/** C reads `-2147483648` as the negation of a number that no int holds. */
export const intText = (value: number): string => (value === I32_MIN ? '(-2147483647 - 1)' : String(value))
