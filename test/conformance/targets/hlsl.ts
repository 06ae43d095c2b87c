import { runDxbc } from '../../oracles/dxbc.js'
import { dxc, fxc, fxcBytecode, suitsFxc } from '../judges/hlsl-compilers.js'
import { runRows } from '../judges/runners.js'
import { readPack, realShaders } from '../shared.js'
import { corpusRows, translating } from '../suites/corpus.js'
import { executionSuites, usesF16 } from '../suites/execution.js'
import { COMPILED_CASES, RUN_CASES } from './hlsl-cases.js'

/** Through FXC and vkd3d, on lavapipe. */
export function runHlsl(rows, options) {
  const run = (job, compiled) => (compiled.ok ? runDxbc({ ...job, shader: compiled.bytecode }) : compiled)
  return runRows(rows, { ...options, target: 'hlsl' }, fxcBytecode, run)
}

export const runners = { hlsl: runHlsl }

/** FXC judges the entry points that are reported as model 5.1. */
export async function fxcWhereReported(shaders) {
  const faults = (await fxc(shaders.filter(suitsFxc))).values()
  return shaders.map((shader) => (suitsFxc(shader) ? faults.next().value : undefined))
}

/** A shader with no entry point for FXC does not count. */
async function throughFxc(rows) {
  const judged = new Set()
  const outcomes = await translating({ target: 'hlsl' }, (shaders) => {
    for (const { id } of shaders.filter(suitsFxc)) judged.add(id)
    return fxcWhereReported(shaders)
  })(rows)
  return outcomes.filter(({ id, status }) => status !== 'passed' || judged.has(id))
}

const throughDxc = translating({ target: 'hlsl' }, dxc)
const f16Rows = () => readPack('execution').filter(usesF16)

export const suites = [
  { name: 'corpus/hlsl-dxc', rows: corpusRows, run: throughDxc, mayRefuse: true, slow: true },
  { name: 'corpus/hlsl-fxc', rows: corpusRows, run: throughFxc, mayRefuse: true, slow: true },
  { name: 'real/hlsl-fxc', rows: realShaders, run: throughFxc, slow: true, rowsPerSample: 1 / 50 },
  { name: 'quirks/hlsl-dxc', rows: () => [...COMPILED_CASES, ...RUN_CASES], run: throughDxc },
  { name: 'quirks/hlsl-fxc', rows: () => COMPILED_CASES, run: throughFxc },
  { name: 'quirks/hlsl-run', rows: () => RUN_CASES, run: runHlsl },
  // FXC has no 16-bit floats, and nothing here runs what DXC makes.
  ...executionSuites('hlsl', runHlsl, (row) => !usesF16(row)),
  { name: 'compiled-f16/hlsl-dxc', rows: f16Rows, run: throughDxc, slow: true },
]
