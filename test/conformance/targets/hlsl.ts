import { dxc, fxcBytecode } from '../judges/hlsl-compilers.js'
import { runRows } from '../judges/runners.js'
import { oracles } from '../shared.js'
import { corpusRows, translating } from '../suites/corpus.js'
import { executionSuites, usesF16 } from '../suites/execution.js'

/** Through FXC and vkd3d, on lavapipe. */
export async function runHlsl(rows, options) {
  const vulkan = oracles.openRunner('vulkan')
  const run = (job, compiled) =>
    compiled.ok ? oracles.runDxbc(vulkan, { ...job, shader: compiled.bytecode }) : compiled
  return runRows(rows, { ...options, target: 'hlsl' }, fxcBytecode, run).finally(vulkan.close)
}

export const runners = { hlsl: runHlsl }

export const suites = [
  { name: 'corpus/hlsl-dxc', rows: corpusRows, run: translating({ target: 'hlsl' }, dxc), mayRefuse: true, slow: true },
  // FXC has no 16-bit floats.
  ...executionSuites('hlsl', runHlsl, (row) => !usesF16(row)),
]
