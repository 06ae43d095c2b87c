import { runOnGl, runOnVulkan } from '../../oracles/drivers.js'
import { computeToSpirv, glslang, glslangOrMesa, STORAGE_SHIFT } from '../judges/glslang.js'
import { asText, runRows } from '../judges/runners.js'
import { browserSuites } from '../suites/browser.js'
import { corpusRows, translating } from '../suites/corpus.js'
import { executionSuites } from '../suites/execution.js'

/** Mesa's OpenGL has no 16-bit floats, so a shader with them goes through glslang to lavapipe. */
async function runJob(job, code) {
  if (!code.includes('_float16 : require')) return runOnGl({ ...job, shader: code })
  const compiled = await computeToSpirv(code)
  if (!compiled.ok) return compiled
  const buffers = job.buffers.map((buffer) =>
    buffer.kind === 'storage' ? { ...buffer, binding: buffer.binding + STORAGE_SHIFT } : buffer,
  )
  return runOnVulkan({ ...job, shader: compiled.blobs[0], buffers })
}

export const runGlsl = (rows, options) => runRows(rows, { ...options, target: 'glsl' }, asText, runJob)

export const runners = {
  'glsl-450': (rows, options) => runGlsl(rows, { ...options, glsl: { version: '450' } }),
  'glsl-310es': (rows, options) => runGlsl(rows, { ...options, glsl: { version: '310 es' } }),
}

/** Also counts the rows that `belongs` picks, where a refusal does not count as right. */
const counting = (group, belongs, run) => async (rows) => {
  const members = new Set(rows.filter(belongs).map(({ id }) => id))
  return (await run(rows)).map((outcome) => (members.has(outcome.id) ? { ...outcome, groups: [group] } : outcome))
}

const isCore = ({ source }) =>
  !/^\s*enable [^;]*(f16|subgroup|atomic_vec2u)|\bbuffer(View|ArrayView|Length)\b/m.test(source)
const tintTranslatesToEs = ({ targets, source }) => targets.includes('glsl') && !source.includes('--glsl-desktop')

const corpusSuite = (version, rows, run) => ({
  name: `corpus/glsl-${version.replace(' ', '')}`,
  rows,
  run,
  mayRefuse: true,
  slow: true,
})
const to = (version, judge) => translating({ target: 'glsl', glsl: { version } }, judge)

export const suites = [
  corpusSuite(
    '450',
    corpusRows,
    counting('without f16, subgroups, buffer views and 64-bit atomics', isCore, to('450', glslang)),
  ),
  corpusSuite(
    '310 es',
    corpusRows,
    counting('that Tint translates to ES 3.10', tintTranslatesToEs, to('310 es', glslangOrMesa)),
  ),
  corpusSuite(
    '300 es',
    // Nearly every generated row stores its result in a buffer, which WebGL2 lacks, but its vertex shader does not.
    // Clip distances need an extension of WebGL's own, so only `browser/corpus` can judge them.
    () =>
      corpusRows()
        .filter(({ source }) => /@vertex|@fragment/.test(source) && !source.includes('enable clip_distances'))
        .map((row) => ({ ...row, onlyStage: row.source.includes('@vertex') ? 'vertex' : 'fragment' })),
    to('300 es', glslang),
  ),
  ...Object.entries(runners).flatMap(([name, run]) => executionSuites(name, run)),
  ...browserSuites,
]
