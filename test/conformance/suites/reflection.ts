import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import fc from 'fast-check'
import { globSync } from 'tinyglobby'
import { randomLayout } from '../../../packages/codegen/test/random-layout.js'
import { linkFile } from '../../../packages/files/src/link-file.js'
import { renderCases } from '../../browser/cases/index.js'
import { analyze, reflect } from '../../built.js'
import { judged, judgeEach } from '../outcome.js'
import { LAYOUT_CASES } from '../reflection/layout-cases.js'
import { faultOf, refusalOf } from '../reflection/pipelines.js'
import { readBackFault } from '../reflection/read-back.js'
import { readPack, realShaders } from '../shared.js'

const EXAMPLES = fileURLToPath(new URL('../../../examples', import.meta.url))

const alone = (stages) => (entryPoints) =>
  entryPoints.filter(({ stage }) => stages.includes(stage)).map(({ name }) => [name])

/** Each fragment shader with the first vertex shader, and each other entry point alone. */
function paired(entryPoints) {
  const vertex = entryPoints.find(({ stage }) => stage === 'vertex')
  return entryPoints.map(({ name, stage }) => (stage === 'fragment' && vertex ? [vertex.name, name] : [name]))
}

/** An outcome for each pipeline. One that Dawn cannot build with its own layout counts as refused. */
const checking = (pipelinesOf) => async (rows) => {
  const outcomes = []
  for (const row of rows) {
    const shader = analyze(row.source)
    for (const names of pipelinesOf(reflect(shader).entryPoints)) {
      const refusal = await refusalOf(row, shader, names)
      outcomes.push(
        refusal
          ? { id: row.id, status: 'refused', detail: refusal }
          : judged(row.id, await faultOf(row, shader, names)),
      )
    }
  }
  return outcomes
}

/** Linked, and without the pieces, which have no entry point. */
const examples = []
for (const name of globSync('*/src/**/*.{wgsl,wesl}', { cwd: EXAMPLES })) {
  const path = join(EXAMPLES, name)
  if (!/@(vertex|fragment|compute)\b/.test(readFileSync(path, 'utf8'))) continue
  const { source, error } = await linkFile(path, { root: join(EXAMPLES, name.split('/')[0]) })
  if (error) throw error
  examples.push({ id: `examples/${name}`, source: source.text })
}

function ownShaders() {
  return [
    ...examples,
    ...renderCases.flatMap(({ id, passes }) => passes.map(({ wgsl }, i) => ({ id: `${id}/${i}`, source: wgsl }))),
    ...Object.entries(LAYOUT_CASES).map(([id, source]) => ({ id, source })),
  ]
}

const corpus = { rows: () => readPack('corpus'), slow: true, mayRefuse: true }

export const reflectionSuites = [
  { name: 'reflection/corpus-compute', ...corpus, run: checking(alone(['compute'])) },
  { name: 'reflection/corpus-render', ...corpus, run: checking(alone(['vertex', 'fragment'])) },
  { name: 'reflection/real-shaders', rows: realShaders, slow: true, mayRefuse: true, run: checking(paired) },
  { name: 'reflection/examples', rows: ownShaders, run: checking(paired) },
  {
    name: 'reflection/packing',
    rowsPerSample: 0.2,
    slow: true,
    rows: () => Array.from({ length: 300 }, (_, seed) => ({ id: `seed-${seed}`, seed })),
    run: (rows) =>
      judgeEach(rows, ({ seed }) => readBackFault(fc.sample(randomLayout, { seed, numRuns: 1, unbiased: true })[0])),
  },
]
