/** A number from 0 to 1 that is always the same for the same two integers. */
export function hash(x: number, y: number): number {
  const mixed = Math.imul(x + 71, 1597334673) ^ Math.imul(y + 113, 3812015801)
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 0) / 2 ** 32
}

const mix = (from: number, to: number, share: number): number => from + (to - from) * share

/** Smooth hills from 0 to 1, about one unit wide, that repeat after `period`. */
export function noise(x: number, y: number, period = Infinity): number {
  const [left, top] = [Math.floor(x), Math.floor(y)]
  const ease = (share: number): number => share * share * (3 - 2 * share)
  const row = (at: number): number =>
    mix(hash(left % period, at % period), hash((left + 1) % period, at % period), ease(x - left))
  return mix(row(top), row(top + 1), ease(y - top))
}
