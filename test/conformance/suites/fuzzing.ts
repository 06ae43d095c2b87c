import { fuzz } from '../../../packages/compiler/test/fuzz.js'
import { judged } from '../outcome.js'
import { readPack } from '../shared.js'

const RUNS_PER_SEED = 10_000

function run(seeds) {
  // The generated tests of built-in functions are alike, so a few stand for all.
  const rows = [...readPack('corpus'), ...readPack('validation'), ...readPack('execution')].filter(
    ({ id }, i) => !/builtin/.test(id) || i % 16 === 0,
  )
  const sources = rows.map(({ source }) => source.replace(/^\/\/.*\n/gm, '')).filter(({ length }) => length < 4000)
  return seeds.map(({ id, seed }) => {
    try {
      fuzz(sources, RUNS_PER_SEED, seed)
      return judged(id)
    } catch (error) {
      return judged(id, error.message)
    }
  })
}

export const fuzzingSuites = [
  {
    name: 'fuzzing',
    slow: true,
    rowsPerSample: 1 / 100,
    rows: () => Array.from({ length: 300 }, (_, seed) => ({ id: `seed ${seed}`, seed })),
    run,
  },
]
