/** A median and its quartiles. */
export interface Spread {
  readonly low: number
  readonly median: number
  readonly high: number
}

/** A line of the benchmark's table. */
export interface Row {
  readonly measure: string
  readonly beside?: string
  readonly figure: Spread | number
  /** Follows the figure and the target. One that starts with `x` is a ratio. */
  readonly unit: string
  readonly target?: { readonly atLeast: number } | { readonly atMost: number }
  /** What the figure comes from, such as both sides' times. */
  readonly detail?: string
}

export function spreadOf(samples: readonly number[]): Spread {
  const sorted = samples.toSorted((a, b) => a - b)
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => sorted[Math.round(share * (sorted.length - 1))])
  return { low, median, high }
}

export const medianOf = (samples: readonly number[]): number => spreadOf(samples).median

/** Divides round by round, so that a drift in the machine's speed cancels out. */
export const ratioOf = (above: readonly number[], below: readonly number[]): Spread =>
  spreadOf(above.map((sample, round) => sample / below[round]))
