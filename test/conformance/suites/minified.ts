// Minified WGSL on Dawn, and minified MSL, HLSL and GLSL before their own judges.
import { MINIFY_EXAMPLES } from '../../../packages/compiler/test/minify-examples.js'
import { checkMsl } from '../../oracles/metal/check.js'
import { glslang } from '../judges/glslang.js'
import { dxc } from '../judges/hlsl-compilers.js'
import { keepsResults, staysValid } from '../judges/minified.js'
import { randomProgram } from '../random/program.js'
import { rowFor } from '../random/reference.js'
import { readPack, realShaders } from '../shared.js'
import { runners } from '../targets/index.js'
import { corpusRows, translating } from './corpus.js'
import { exampleRows, usesF16 } from './execution.js'

const PROGRAMS = 1000

const validRows = () => readPack('validation').filter(({ expect }) => expect !== 'invalid')
const programs = () => Array.from({ length: PROGRAMS }, (_, seed) => ({ id: `program ${seed}`, seed }))

/** Dawn zeroes a variable in a loop only if it has an initializer, so the minifier must leave these in. */
const withZerosWritten = (row) => ({
  ...row,
  source: row.source.replace(/\bvar ([^:\s]+): ([^=;]+);/g, 'var $1 = $2();'),
})

async function randomRows(chosen) {
  const rows = []
  for (const { id, seed } of chosen) rows.push(withZerosWritten(await rowFor(id, randomProgram(seed))))
  return rows
}

const wgslSuites = (mode, minify) =>
  [
    { name: 'validation', rows: validRows, run: staysValid(minify), slow: true },
    { name: 'corpus', rows: corpusRows, run: staysValid(minify), slow: true },
    { name: 'real-shaders', rows: realShaders, run: staysValid(minify) },
    { name: 'hazards', rows: () => MINIFY_EXAMPLES, run: staysValid(minify) },
    { name: 'examples', rows: () => exampleRows().map(withZerosWritten), run: keepsResults(minify) },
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

const runSuites = ['msl-emulated', 'hlsl', 'glsl-310es'].map((name) => ({
  name: `minified/run-${name}`,
  rows: () => [...exampleRows(), ...readPack('execution').filter((row) => !usesF16(row))],
  run: (rows) => runners[name](rows, { minify: true }),
  ...SAMPLED,
}))

export const suites = [...wgslSuites('safe', 'safe'), ...wgslSuites('full', true), ...compiledSuites, ...runSuites]
