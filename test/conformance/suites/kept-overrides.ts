// Shaders translated with their overrides kept, and given their values afterwards.
import { OVERRIDE_EXAMPLES } from '../../../packages/compiler/test/override-examples.js'
import { compile } from '../../built.js'
import { checkMsl } from '../../oracles/metal/check.js'
import { glslang } from '../judges/glslang.js'
import { dxc } from '../judges/hlsl-compilers.js'
import { judged } from '../outcome.js'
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

/** These put every operator and built-in function into override-expressions. Many differ only in their values. */
function pipelineRows() {
  const rows = readPack('validation').filter((row) => row.expect === 'pipeline-valid' && hasOverrides(row))
  return [...new Map(rows.map((row) => [row.source, row])).values()]
}

const F16 = `enable f16; @group(0) @binding(0) var<storage, read_write> out: array<u32, 2>;
  override gain = 0.5h; override twice = gain * 2;
  @compute @workgroup_size(1) fn main() { out[0] = u32(gain * 4); out[1] = u32(twice); }`

/** What cannot run everywhere. */
const COMPILED = Object.entries({
  f16: F16,
  'subgroups in a workgroup of open size': `enable subgroups; override width = 8u;
    @group(0) @binding(0) var<storage, read_write> out: u32;
    @compute @workgroup_size(width) fn main(@builtin(subgroup_id) id: u32, @builtin(num_subgroups) n: u32) { out = id + n; }`,
  'graphics stages': `override laps = 4; override step = 1 / f32(laps); var<private> offset = mat2x2f(step, 0, 0, step);
    @group(0) @binding(0) var image: texture_2d<f32>; @group(0) @binding(1) var soft: sampler;
    @vertex fn place() -> @builtin(position) vec4f { return vec4f(offset[0], offset[1]); }
    @fragment fn blur(@location(0) uv: vec2f) -> @location(0) vec4f {
      var sum = vec4f();
      for (var i = 0; i < laps; i++) { sum += textureSample(image, soft, uv + offset[0] * f32(i)); }
      switch laps { case 0: { discard; } default: {} }
      return sum * step;
    }`,
}).map(([id, source]) => ({ id, source }))

const compiling = Object.entries(JUDGES).flatMap(([name, [options, judge]]) => {
  const suite = { run: translating({ ...options, ...KEPT }, judge), mayRefuse: true, slow: true, rowsPerSample: 1 / 30 }
  return [
    { ...suite, name: `kept-overrides/corpus/${name}`, rows: () => corpusRows().filter(hasOverrides) },
    { name: `kept-overrides/odd/${name}`, rows: () => COMPILED, run: suite.run },
    { ...suite, name: `kept-overrides/pipelines/${name}`, rows: pipelineRows },
  ]
})

/** DXC works sizes out otherwise than FXC, whose output is the only one that runs here. */
const throughDxc = {
  name: 'kept-overrides/examples/hlsl-dxc',
  rows: exampleRows,
  run: translating({ target: 'hlsl', ...KEPT }, dxc),
}

const f16Rows = () => [
  { ...rowOf('defaults', F16, [0, 0], [2, 1]), overrides: {} },
  { ...rowOf('followed', F16, [0, 0], [10, 5]), overrides: { gain: 2.5 } },
  { ...rowOf('both given', F16, [0, 0], [10, 0]), overrides: { gain: 2.5, twice: 0 } },
]

// FXC has no f16.
const runningF16 = ['spirv', 'glsl-450', 'msl-emulated'].map((name) => ({
  name: `kept-overrides/f16/${name}`,
  rows: f16Rows,
  run: (rows) => runners[name](rows, KEPT),
}))

const twoKernels = (second) => `override n = 8; var<workgroup> cells: array<u32, n>;
  @compute @workgroup_size(n * 2, 2) fn main() { cells[1] = 1; } @compute @workgroup_size(${second}) fn other() {}`

/** The other suites translate one entry point at a time. */
const wholeModules = {
  name: 'kept-overrides/modules/spirv',
  rows: () => [
    { id: '1.3', source: twoKernels('n * 2, 2') },
    { id: '1.4', source: twoKernels('n * 2, 2') },
    { id: '1.6', source: twoKernels('4') },
  ],
  async run(rows) {
    const outputs = rows.map(({ id, source }) => compile(source, { target: 'spirv', ...KEPT, spirv: { version: id } }))
    return (await spirvVal(outputs)).map((error, i) => judged(rows[i].id, error))
  },
}

export const suites = [...running, ...runningF16, wholeModules, throughDxc, ...compiling]
