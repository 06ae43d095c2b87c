import { glslang } from '../judges/glslang.js'
import { asText, runRows } from '../judges/runners.js'
import { oracles } from '../shared.js'
import { corpusRows, translating } from '../suites/corpus.js'
import { executionSuites, usesF16 } from '../suites/execution.js'

/** On Mesa's software OpenGL. */
export async function runGlsl(rows, options) {
  const gl = oracles.openRunner('gl')
  return runRows(rows, { ...options, target: 'glsl' }, asText, (job, shader) => gl.run({ ...job, shader })).finally(
    gl.close,
  )
}

export const runners = {
  'glsl-450': (rows, options) => runGlsl(rows, { ...options, glsl: { version: '450' } }),
  'glsl-310es': (rows, options) => runGlsl(rows, { ...options, glsl: { version: '310 es' } }),
}

export const suites = [
  ...['450', '310 es'].map((version) => ({
    name: `corpus/glsl-${version.replace(' ', '')}`,
    rows: corpusRows,
    run: translating({ target: 'glsl', glsl: { version } }, glslang),
    mayRefuse: true,
    slow: true,
  })),
  {
    name: 'corpus/glsl-300es',
    // Nearly every generated row stores its result in a buffer, which WebGL2 lacks, but its vertex shader does not.
    rows: () =>
      corpusRows()
        .filter(({ source }) => /@vertex|@fragment/.test(source))
        .map((row) => ({ ...row, onlyStage: row.source.includes('@vertex') ? 'vertex' : 'fragment' })),
    run: translating({ target: 'glsl', glsl: { version: '300 es' } }, glslang),
    mayRefuse: true,
    slow: true,
  },
  // Mesa's GL has no 16-bit floats.
  ...Object.entries(runners).flatMap(([name, run]) => executionSuites(name, run, (row) => !usesF16(row))),
]
