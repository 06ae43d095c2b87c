// Shaders translated with their overrides kept, and given their values afterwards.
import { OVERRIDE_EXAMPLES } from '../../../packages/compiler/test/override-examples.js'
import { checkMsl } from '../../oracles/metal/check.js'
import { glslang } from '../judges/glslang.js'
import { dxc } from '../judges/hlsl-compilers.js'
import { readPack } from '../shared.js'
import { fxcWhereReported } from '../targets/hlsl.js'
import { runners } from '../targets/index.js'
import { spirvVal } from '../targets/spirv.js'
import { corpusRows, translating } from './corpus.js'
import { rowOf } from './execution.js'

const KEPT = { keepOverrides: true }

const hasOverrides = ({ source }) => /^\s*(?:@id\(\w+\)\s*)?override\b/m.test(source)

const exampleRows = () =>
  OVERRIDE_EXAMPLES.map(({ id, source, overrides, words }) => ({
    ...rowOf(id, source, new Array(8).fill(0), words),
    overrides,
  }))

const RUNNERS = {
  ...runners,
  'spirv-1.6-debug': (rows, options) => runners.spirv(rows, { ...options, spirv: { version: '1.6', debugInfo: true } }),
}

/** ES takes only a literal for a workgroup's size, so it refuses these. */
const computesSize = ({ id }) => id.includes('workgroup_size_override_exp')

const running = Object.entries(RUNNERS).flatMap(([name, run]) => [
  {
    name: `kept-overrides/execution/${name}`,
    rows: () =>
      readPack('execution').filter((row) => hasOverrides(row) && !(name === 'glsl-310es' && computesSize(row))),
    run: (rows) => run(rows, KEPT),
    slow: true,
    rowsPerSample: 1 / 30,
  },
  { name: `kept-overrides/examples/${name}`, rows: exampleRows, run: (rows) => run(rows, KEPT) },
  {
    name: `kept-overrides/examples-minified/${name}`,
    rows: exampleRows,
    run: (rows) => run(rows, { ...KEPT, minify: true }),
    slow: true,
    rowsPerSample: 1 / 60,
  },
])

const JUDGES = {
  spirv: [{ target: 'spirv' }, spirvVal],
  'glsl-450': [{ target: 'glsl', glsl: { version: '450' } }, glslang],
  'glsl-310es': [{ target: 'glsl' }, glslang],
  'hlsl-dxc': [{ target: 'hlsl' }, dxc],
  'hlsl-fxc': [{ target: 'hlsl' }, fxcWhereReported],
  'msl-types': [{ target: 'msl' }, checkMsl],
}

/** These put every operator and built-in function into override-expressions. */
const pipelineRows = () => readPack('validation').filter((row) => row.expect === 'pipeline-valid' && hasOverrides(row))

const compiling = Object.entries(JUDGES).flatMap(([name, [options, judge]]) => {
  const suite = { run: translating({ ...options, ...KEPT }, judge), mayRefuse: true, slow: true, rowsPerSample: 1 / 30 }
  return [
    { ...suite, name: `kept-overrides/corpus/${name}`, rows: () => corpusRows().filter(hasOverrides) },
    { ...suite, name: `kept-overrides/pipelines/${name}`, rows: pipelineRows },
  ]
})

/** DXC works sizes out otherwise than FXC, whose output is the only one that runs here. */
const throughDxc = {
  name: 'kept-overrides/examples/hlsl-dxc',
  rows: exampleRows,
  run: translating({ target: 'hlsl', ...KEPT }, dxc),
}

export const suites = [...running, throughDxc, ...compiling]
