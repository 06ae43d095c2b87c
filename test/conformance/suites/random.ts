// Our random programs on every runner, against Dawn. ../random/reduce.ts shrinks a difference.
import { judged } from '../outcome.js'
import { randomProgram } from '../random/program.js'
import { rowFor } from '../random/reference.js'
import { runners } from '../targets/index.js'

const PROGRAMS = 1000
/** Dawn crashes on these, so they have no reference. */
const UNANSWERED = [93]

const SEEDS = Array.from({ length: PROGRAMS + UNANSWERED.length }, (_, seed) => seed).filter(
  (seed) => !UNANSWERED.includes(seed),
)

export const programs = () => SEEDS.map((seed) => ({ id: `program ${seed}`, seed }))

const against = (run) => async (chosen) => {
  const rows = []
  const invalid = []
  for (const { id, seed } of chosen)
    await rowFor(id, randomProgram(seed)).then(
      (row) => rows.push(row),
      (error) => invalid.push(judged(id, error.message)),
    )
  return [...invalid, ...(await run(rows))]
}

export const suites = Object.entries(runners).map(([name, run]) => ({
  name: `random/${name}`,
  slow: true,
  rowsPerSample: 1 / 10,
  rows: programs,
  run: against(run),
}))
