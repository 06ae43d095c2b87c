// No Metal compiler runs here: these suites use the emulation in test/oracles/metal.
import { MSL_EXAMPLES } from '../../../packages/compiler/test/msl-examples.js'
import { tintPrograms } from '../../oracles/metal/calibration.js'
import { checkMsl } from '../../oracles/metal/check.js'
import { runMsl } from '../../oracles/metal/run.js'
import { judgeWrongSamples, WRONG_SAMPLES } from '../../oracles/metal/wrong-samples.js'
import { runRows } from '../judges/runners.js'
import { judged } from '../outcome.js'
import { readPack } from '../shared.js'
import { corpusRows, translating } from '../suites/corpus.js'
import { executionSuites, rowOf } from '../suites/execution.js'

const runAll = (jobs) =>
  runMsl(jobs.map((job) => ({ ...job, shader: job.code, threadgroupBytes: job.entryPoint.msl.threadgroupBytes })))

export const runEmulatedMsl = (rows, options) =>
  runRows(rows, { ...options, target: 'msl' }, runAll, (_job, answer) => answer)

export const runners = { 'msl-emulated': runEmulatedMsl }

async function acceptingTint(rows) {
  const shaders = rows.flatMap(({ id, msl }) => tintPrograms(msl).map((code) => ({ id, code })))
  const errors = await checkMsl(shaders)
  const faults = new Map(shaders.map(({ id }, i) => [id, errors[i]] as const).filter(([, error]) => error))
  return rows.map(({ id }) => judged(id, faults.get(id)))
}

const hazardRows = () =>
  MSL_EXAMPLES.map(({ id, source, before: [first, ...others], after }) =>
    rowOf(
      id,
      source,
      first,
      after,
      others.map((u32, i) => ({ group: 0, binding: i + 1, u32 })),
    ),
  )

const MOVED = [
  { group: 0, binding: 0, slot: 30 },
  { group: 0, binding: 1, slot: 7 },
  { purpose: 'buffer-sizes', slot: 0 },
]

export const suites = [
  {
    name: 'oracles/metal-wrong-samples',
    rows: () => WRONG_SAMPLES,
    run: async (rows) => (await judgeWrongSamples(rows)).map((fault, i) => judged(rows[i].id, fault)),
  },
  {
    name: 'oracles/metal-accepts-tint',
    rows: () => readPack('corpus-reference').filter(({ msl }) => msl),
    run: acceptingTint,
    slow: true,
  },
  {
    name: 'corpus/msl-types',
    rows: corpusRows,
    run: translating({ target: 'msl' }, checkMsl),
    mayRefuse: true,
    slow: true,
  },
  {
    name: 'corpus/msl-2.1-types',
    rows: () => corpusRows().filter(({ source }) => /discard|frag_depth|clip_distances/.test(source)),
    run: translating(
      { target: 'msl', names: 'minified', msl: { version: '2.1', depthRange: true, pointSize: true } },
      checkMsl,
    ),
    mayRefuse: true,
  },
  { name: 'examples-metal/msl-emulated', rows: hazardRows, run: runEmulatedMsl },
  {
    name: 'examples-metal-moved/msl-emulated',
    rows: hazardRows,
    run: (rows) => runEmulatedMsl(rows, { names: 'minified', msl: { bindings: MOVED } }),
  },
  ...executionSuites('msl-emulated', runEmulatedMsl),
]
