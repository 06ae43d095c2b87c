// Floats of 16 and 32 bits, for the listing. The playground shows its buffers with them too.

export function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023]
  const finite = exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (exponent - 25)
  const size = exponent < 31 ? finite : fraction === 0 ? Number.POSITIVE_INFINITY : Number.NaN
  return bits & 0x8000 ? -size : size
}

/** The bits of the nearest finite `f16` to a value that is not negative. */
export function toHalf(value: number): number {
  const exponent = Math.max(Math.floor(Math.log2(value)), -14)
  return Math.min((exponent + 14) * 1024 + Math.round(value * 2 ** (10 - exponent)), 0x7bff)
}

/** With the fewest digits that give the same `f32`. */
export function spellFloat(value: number): string {
  if (Object.is(value, -0)) return '-0.0'
  for (let digits = 1; digits < 9; digits++) {
    const rounded = Number(value.toPrecision(digits))
    if (Math.fround(rounded) === value) return String(rounded)
  }
  return String(Number(value.toPrecision(9)))
}
