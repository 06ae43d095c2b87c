import { asText, runRows } from '../judges/runners.js'
import { importShared } from '../shared.js'
import { corpusRows, translating } from '../suites/corpus.js'
import { orderRows } from '../suites/execution.js'

/** An emulation: clang compiles the kernel as C++. It knows few of Metal's types and functions. */
export async function runEmulatedMsl(rows, options) {
  const { runMsl } = await importShared('oracles/metal/metal.mjs')
  return runRows(rows, { ...options, target: 'msl' }, asText, (job, shader) => runMsl({ ...job, shader }))
}

export const runners = { 'msl-emulated': runEmulatedMsl }

export const suites = [
  { name: 'corpus/msl-ir', rows: corpusRows, run: translating({ target: 'msl' }, () => []), mayRefuse: true },
  { name: 'examples/msl-emulated', rows: () => orderRows, run: runEmulatedMsl },
]
