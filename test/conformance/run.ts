// pnpm conformance [suite prefix...] [--sample N] [--seed S] [--only REGEX] [--show N] [--fresh]

import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { memory } from '../oracles/remembered.js'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sample: { type: 'string' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
    show: { type: 'string', default: '10' },
    fresh: { type: 'boolean', default: false },
  },
})
memory.fresh = values.fresh

/** [how the names of its suites start, module, export]. Only a module that may hold a chosen suite is loaded. */
const MODULES = [
  ['oracles/', './suites/oracles.js', 'suites'],
  ['validation', './suites/validation.js', 'validationSuites'],
  ['corpus/checker', './suites/corpus.js', 'corpusSuites'],
  ['', './targets/index.js', 'targetSuites'],
  ['kept-overrides/', './suites/kept-overrides.js', 'suites'],
  ['goldens/', './suites/goldens.js', 'suites'],
  ['random/', './suites/random.js', 'suites'],
  ['textures/', './suites/scenes.js', 'textureSuites'],
  ['stages/', './suites/scenes.js', 'stageSuites'],
  ['subgroups/', './suites/scenes.js', 'subgroupSuites'],
  ['pictures/', './suites/js-pictures.js', 'suites'],
  ['wesl/', './suites/wesl.js', 'suites'],
  ['minified/', './suites/minified.js', 'suites'],
  ['readers/', './suites/readers.js', 'suites'],
  ['browser/hot-reload', './suites/hot-reload.js', 'suites'],
  ['reflection/', './suites/reflection.js', 'reflectionSuites'],
  ['compat/', './suites/compat.js', 'suites'],
  ['reflection/merged', './suites/merged-layouts.js', 'suites'],
  ['browser/examples', './suites/examples.js', 'exampleSuites'],
  ['webgl2/', './suites/webgl2.js', 'suites'],
  ['engines/', './suites/engines.js', 'suites'],
  ['playground/', './suites/playground.js', 'playgroundSuites'],
  ['real-shaders/', './suites/real-shaders.js', 'realShaderSuites'],
  ['differential/', './suites/differential.js', 'differentialSuites'],
  ['fuzzing', './suites/fuzzing.js', 'fuzzingSuites'],
  ['format/', './suites/format.js', 'suites'],
  ['editor/', './suites/editor.js', 'suites'],
  ['recovery/', './suites/recovery.js', 'suites'],
]

/** By suite: [{ reason, ids }]. */
const knownFailures = JSON.parse(readFileSync(new URL('known-failures.json', import.meta.url), 'utf8'))

function sampled(rows, share = 1) {
  const ranks = new Map(
    rows.map((row) => [
      row,
      createHash('sha1')
        .update(values.seed + row.id)
        .digest()
        .readUInt32LE(),
    ]),
  )
  return rows.toSorted((a, b) => ranks.get(a) - ranks.get(b)).slice(0, Math.ceil(Number(values.sample) * share))
}

const prefixes = positionals.length > 0 ? positionals : ['']
const suites = []
for (const [start, path, name] of MODULES)
  if (prefixes.some((prefix) => prefix.startsWith(start) || start.startsWith(prefix)))
    suites.push(...(await import(path))[name].filter(({ name }) => prefixes.some((prefix) => name.startsWith(prefix))))
for (const prefix of prefixes)
  if (!suites.some(({ name }) => name.startsWith(prefix))) throw new Error(`no suite starts with ${prefix}`)

const total = { passed: 0, failed: 0 }
for (const suite of suites) {
  const started = Date.now()
  const all = suite.rows()
  const known = new Set((knownFailures[suite.name] ?? []).flatMap(({ ids }) => ids))
  const ids = new Set(all.map(({ id }) => id))
  const faults = [...known]
    .filter((id) => !ids.has(id))
    .map((id) => `${id}\n    is listed as a known failure, but does not exist`)
  const chosen = all.filter(({ id }) => new RegExp(values.only).test(id))
  const outcomes = await suite.run(suite.slow && values.sample ? sampled(chosen, suite.rowsPerSample) : chosen)

  const counts = { passed: 0, refused: 0, known: 0 }
  const groups = new Map()
  for (const { id, status, detail, groups: names = [] } of outcomes) {
    const isFine = status === 'passed' || (status === 'refused' && suite.mayRefuse)
    if (isFine && known.has(id)) faults.push(`${id}\n    passes: take it out of known-failures.json`)
    else if (isFine || known.has(id)) counts[isFine ? status : 'known']++
    else faults.push(`${id}\n    ${detail.trim().slice(0, 500).replaceAll('\n', '\n    ')}`)
    for (const name of names)
      groups.set(name, [(groups.get(name)?.[0] ?? 0) + Number(status === 'passed'), (groups.get(name)?.[1] ?? 0) + 1])
  }

  const seconds = Math.round((Date.now() - started) / 1000)
  console.log(
    `${suite.name}: ${counts.passed} of ${outcomes.length} right; ${counts.refused} refused, ${counts.known} known, ${faults.length} wrong (${seconds} s)`,
  )
  for (const [name, [right, count]] of [...groups].sort()) console.log(`  ${name}: ${right} of ${count}`)
  for (const fault of faults.slice(0, Number(values.show))) console.log(`  FAILED ${fault}`)
  total.passed += counts.passed
  total.failed += faults.length
}
console.log(`${total.passed} passed, ${total.failed} failed`)
process.exitCode = total.failed > 0 ? 1 : 0
