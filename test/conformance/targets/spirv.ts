import { runOnVulkan } from '../../oracles/drivers.js'
import { validateSpirv } from '../../oracles/khronos.js'
import { runRows } from '../judges/runners.js'
import { corpusRows, translating } from '../suites/corpus.js'
import { exampleRows, executionSuites } from '../suites/execution.js'
import { forwardReferenceSuite } from '../suites/forward-references.js'

const ENVIRONMENTS = { 1.3: 'vulkan1.1', 1.4: 'vulkan1.1spv1.4', 1.5: 'vulkan1.2', 1.6: 'vulkan1.3' }

/** Takes [{ code }] and gives, for each, an error text or nothing. */
export const spirvVal = (shaders) =>
  Promise.all(shaders.map(({ code }) => validateSpirv(code, ENVIRONMENTS[`1.${(code[1] >> 8) & 0xff}`])))

/** On lavapipe, which takes much that is invalid, so spirv-val goes first. */
export function runSpirv(rows, options) {
  const run = (job, error) => (error ? { ok: false, error } : runOnVulkan({ ...job, shader: job.code }))
  return runRows(rows, { ...options, target: 'spirv' }, spirvVal, run)
}

export const runners = { spirv: runSpirv }

const CORPUS_VARIANTS = {
  spirv: {},
  'spirv-1.4': { version: '1.4' },
  'spirv-1.5-debug': { version: '1.5', debugInfo: true },
  'spirv-1.6-debug': { version: '1.6', debugInfo: true },
}

export const suites = [
  ...Object.entries(CORPUS_VARIANTS).map(([name, spirv]) => ({
    name: `corpus/${name}`,
    rows: corpusRows,
    run: translating({ target: 'spirv', spirv }, spirvVal),
    slow: name !== 'spirv',
  })),
  ...executionSuites('spirv', runSpirv),
  {
    name: 'examples/spirv-1.6-debug',
    rows: exampleRows,
    run: (rows) => runSpirv(rows, { spirv: CORPUS_VARIANTS['spirv-1.6-debug'] }),
  },
  forwardReferenceSuite,
]
