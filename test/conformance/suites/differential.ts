import { openDawn } from '../../differential/dawn.js'
import { mutants } from '../../differential/mutate.js'
import { judged } from '../outcome.js'
import { readPack, realShaders } from '../shared.js'

/** Rows hold a batch each, since all the changed texts together would not fit in memory. */
const BATCH = 100

function suite(name, shadersOf, changes) {
  return {
    name,
    slow: true,
    rowsPerSample: 1 / 20,
    rows: () => Array.from({ length: changes / BATCH }, (_, seed) => ({ id: `seed ${seed}`, seed })),
    async run(batches) {
      const shaders = shadersOf()
      const dawn = await openDawn()
      const outcomes = []
      for (const { seed } of batches) {
        const chosen = Array.from({ length: 5 }, (_, i) => shaders[(seed * 5 + i) % shaders.length])
        for (const { id, source } of mutants(chosen, BATCH, seed))
          outcomes.push(judged(id, await dawn.disagreement(source)))
      }
      dawn.close()
      return outcomes
    },
  }
}

/** The corpus has the rarer corners of the language, which the real shaders lack. */
const handWritten = () =>
  readPack('corpus')
    .filter(({ id }) => !/^(builtins\/gen|expressions|buffer)\//.test(id))
    .map(({ id, source }) => ({ name: id, source }))

export const differentialSuites = [
  suite('differential/real-shaders', realShaders, 100_000),
  suite('differential/corpus', handWritten, 100_000),
]
