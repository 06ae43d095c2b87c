import { setImmediate } from 'node:timers/promises'
import { medianOf, type Row, ratioOf } from './row.js'
import type { Sample } from './shaders.js'
import { consume, cpuTime, newText, type Turn, takeTurns } from './turns.js'

/** CPU time for each side. V8 goes on optimising for tens of megabytes of small shaders, and that is on the clock. */
const WARM_UP_MS = { small: 4000, large: 400 }
const WARM_UP_ROUNDS = 4
const ROUNDS = 11
/** A turn repeats its shaders up to this much source, so that the clock's step does not matter. */
const BYTES_PER_TURN = 300_000
const LARGE_BYTES = 16_000

/** Gives the code that it made, if any. Throws if it refuses the shader. */
export type Side = (sample: Sample) => unknown

/** Two ways to treat a shader. The target says whether the first must be faster, or may be slower. */
export interface Contest extends Required<Pick<Row, 'measure' | 'beside' | 'target'>> {
  readonly sides: readonly [Side, Side]
  /** For the small shaders, if it differs. */
  readonly smallTarget?: Contest['target']
  /** How many of the compiler's back ends the first side runs, each of which must warm up. */
  readonly backEnds?: number
}

export const isLarge = ({ text }: Sample): boolean => text.length >= LARGE_BYTES

export function acceptedBy(sides: readonly Side[], samples: readonly Sample[]): Sample[] {
  const { error } = console
  // naga prints its panics before it throws them.
  console.error = () => {}
  const accepted = samples.filter((sample) => {
    try {
      for (const side of sides) side(sample)
      return true
    } catch {
      return false
    }
  })
  console.error = error
  return accepted
}

/** Measures milliseconds for each megabyte of source. */
function turnOf(side: Side, samples: readonly Sample[]): Turn {
  const bytes = samples.reduce((sum, { text }) => sum + text.length, 0)
  const repeated = Array.from({ length: Math.ceil(BYTES_PER_TURN / bytes) }, () => samples)
  return async () => {
    const fresh = repeated.flat().map((sample) => ({ ...sample, text: newText(sample.text) }))
    const time = await cpuTime(() => {
      for (const sample of fresh) consume(side(sample))
    })
    return time / ((bytes * repeated.length) / 1e6)
  }
}

async function repeatFor(milliseconds: number, turn: Turn): Promise<number> {
  let spent = 0
  while (spent < milliseconds) {
    spent += await cpuTime(turn)
    await setImmediate()
  }
  return spent
}

/** A row for the small shaders and one for the large, of those that both sides accept. */
export async function runContests(contests: readonly Contest[], samples: readonly Sample[]): Promise<Row[]> {
  const heats = contests
    .flatMap((contest) =>
      (['small', 'large'] as const).map((size) => {
        const ofSize = samples.filter((sample) => isLarge(sample) === (size === 'large'))
        const target = (size === 'small' && contest.smallTarget) || contest.target
        return { ...contest, size, target, accepted: acceptedBy(contest.sides, ofSize) }
      }),
    )
    .filter(({ accepted }) => accepted.length > 0)
    .map((heat) => ({ ...heat, turns: heat.sides.map((side) => turnOf(side, heat.accepted)) }))

  // All warm up before any is timed, so that no row meets code that was optimised for it alone.
  await takeTurns(
    WARM_UP_ROUNDS,
    heats.flatMap(({ size, turns, backEnds = 1 }) =>
      turns.map(
        (turn, side) => () => repeatFor((WARM_UP_MS[size] * (side === 0 ? backEnds : 1)) / WARM_UP_ROUNDS, turn),
      ),
    ),
  )
  const rows: Row[] = []
  for (const { measure, beside, target, size, accepted, turns } of heats) {
    const [ours, theirs] = await takeTurns(ROUNDS, turns)
    const speeds = [ours, theirs].map((times) => (1000 / medianOf(times)).toFixed(1))
    rows.push({
      measure: `${measure}, ${accepted.length} ${size}`,
      beside,
      target,
      ...('atLeast' in target
        ? { figure: ratioOf(theirs, ours), unit: 'x as fast' }
        : { figure: ratioOf(ours, theirs), unit: 'x the time' }),
      detail: `${speeds.join(' and ')} MB/s`,
    })
  }
  return rows
}
