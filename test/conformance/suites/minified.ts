// Minified WGSL on Dawn, and minified MSL, HLSL and GLSL before their own judges.

import { RUN_HAZARDS, VALID_HAZARDS } from '../../../packages/compiler/test/minify-examples.js'
import { toWords } from '../../oracles/bytes.js'
import { runOnDawn } from '../../oracles/dawn.js'
import { checkMsl } from '../../oracles/metal/check.js'
import { glslang } from '../judges/glslang.js'
import { dxc } from '../judges/hlsl-compilers.js'
import { keepsResults, staysValid } from '../judges/minified.js'
import { randomProgram } from '../random/program.js'
import { rowFor, withZerosWritten } from '../random/reference.js'
import { readPack, realShaders } from '../shared.js'
import { runners } from '../targets/index.js'
import { corpusRows, translating } from './corpus.js'
import { exampleRows, rowOf, usesF16 } from './execution.js'
import { programs } from './random.js'

const validRows = () => readPack('validation').filter(({ expect }) => expect !== 'invalid')

/** Dawn zeroes a variable in a loop only if it has an initializer, so the minifier must leave these in. */
const zeroed = (row) => ({ ...row, source: withZerosWritten(row.source) })

async function randomRows(chosen) {
  const rows = []
  for (const { id, seed } of chosen) rows.push(zeroed(await rowFor(id, randomProgram(seed))))
  return rows
}

/** Each must give what its own source gives on Dawn. */
async function hazardRows(chosen) {
  const rows = []
  for (const { id, source, overrides = {} } of chosen) {
    const shader = source.replace(
      /override (\w+): (\w+);/g,
      (_, name, type) => `override ${name} = ${type}(${overrides[name]});`,
    )
    const answer = await runOnDawn({ shader, buffers: [{ binding: 0, bytes: new Uint32Array(4) }] })
    if (!answer.ok) throw new Error(`Dawn does not run '${id}': ${answer.error}`)
    rows.push({ ...rowOf(id, source, [0, 0, 0, 0], toWords(answer.buffers[0])), overrides })
  }
  return rows
}

const wgslSuites = (mode, minify) =>
  [
    { name: 'validation', rows: validRows, run: staysValid(minify), slow: true },
    { name: 'corpus', rows: corpusRows, run: staysValid(minify), slow: true },
    { name: 'real-shaders', rows: realShaders, run: staysValid(minify) },
    { name: 'hazards-valid', rows: () => [...VALID_HAZARDS, ...RUN_HAZARDS], run: staysValid(minify) },
    { name: 'hazards-run', rows: () => RUN_HAZARDS, run: async (rows) => keepsResults(minify)(await hazardRows(rows)) },
    { name: 'examples', rows: () => exampleRows().map(zeroed), run: keepsResults(minify) },
    {
      name: 'execution',
      rows: () => readPack('execution'),
      run: keepsResults(minify),
      slow: true,
      rowsPerSample: 1 / 3,
    },
    {
      name: 'random',
      rows: programs,
      run: async (chosen) => keepsResults(minify)(await randomRows(chosen)),
      slow: true,
      rowsPerSample: 1 / 15,
    },
  ].map((suite) => ({ ...suite, name: `minified/${suite.name}-${mode}` }))

const SAMPLED = { slow: true, mayRefuse: true, rowsPerSample: 1 / 10 }

const compiledSuites = [
  ['msl-types', { target: 'msl' }, checkMsl],
  ['hlsl-dxc', { target: 'hlsl' }, dxc],
  ['glsl-450', { target: 'glsl', glsl: { version: '450' } }, glslang],
].map(([name, options, judge]) => ({
  name: `minified/compiled-${name}`,
  rows: corpusRows,
  run: translating({ ...options, minify: true }, judge),
  ...SAMPLED,
}))

/** FXC has no `f16`. */
function runnableRows(runner) {
  const examples = exampleRows().filter((row) => runner !== 'hlsl' || !usesF16(row))
  return [...examples, ...readPack('execution').filter((row) => !usesF16(row))]
}

const runSuites = ['msl-emulated', 'hlsl', 'glsl-310es'].map((name) => ({
  name: `minified/run-${name}`,
  rows: () => runnableRows(name),
  run: (rows) => runners[name](rows, { minify: true }),
  ...SAMPLED,
}))

export const suites = [...wgslSuites('safe', 'safe'), ...wgslSuites('full', true), ...compiledSuites, ...runSuites]
