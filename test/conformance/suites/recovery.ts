import fc from 'fast-check'
import { faultOfTree, faultsOfSlips, splices } from '../../../packages/compiler/test/broken-text.js'
import { validate } from '../../built.js'
import { judged } from '../outcome.js'
import { realShaders } from '../shared.js'

const SLIPS_PER_SHADER = 40
const LEAST_SHARE = 0.95
const SPLICES = 200

const seeds = (count) => () => Array.from({ length: count }, (_, seed) => ({ id: `seed ${seed}`, seed }))

function slips({ id, seed }) {
  const verdicts = realShaders().flatMap(({ name, source }) =>
    faultsOfSlips(validate, source, SLIPS_PER_SHADER, seed).map((fault) => fault && `${name}, ${fault}`),
  )
  const faults = verdicts.filter(Boolean)
  const right = verdicts.length - faults.length
  console.log(`  ${id}: just the two errors in ${right} of ${verdicts.length} edits`)
  return judged(id, right >= LEAST_SHARE * verdicts.length ? undefined : faults.join('\n'))
}

function spliced({ id, seed }) {
  const texts = fc.sample(splices(realShaders().map(({ source }) => source)), { numRuns: SPLICES, seed })
  for (const text of texts) validate(text)
  return judged(id, texts.map((text) => faultOfTree(text, 'wgsl')).find(Boolean))
}

export const suites = [
  { name: 'recovery/slips', slow: true, rowsPerSample: 1 / 300, rows: seeds(5), run: (rows) => rows.map(slips) },
  { name: 'recovery/splices', slow: true, rowsPerSample: 1 / 300, rows: seeds(25), run: (rows) => rows.map(spliced) },
]
