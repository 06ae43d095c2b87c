// Our random programs on every runner, against Dawn. ../random/reduce.ts shrinks a difference.
import { judged } from '../outcome.js'
import { randomProgram } from '../random/program.js'
import { rowFor } from '../random/reference.js'
import { runners } from '../targets/index.js'

const PROGRAMS = 1000

const against = (run) => async (programs) => {
  const rows = []
  const invalid = []
  for (const { id, seed } of programs)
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
  rows: () => Array.from({ length: PROGRAMS }, (_, seed) => ({ id: `program ${seed}`, seed })),
  run: against(run),
}))
