import { SEMANTIC_EXAMPLES } from '../../../packages/compiler/test/semantic-examples.js'
import { BUFFER_BEFORE, BUFFER_EXAMPLES, ORDER_EXAMPLES } from '../../../packages/compiler/test/technique-examples.js'
import { readPack, readShared } from '../shared.js'

const base64 = (words) => Buffer.from(Uint32Array.from(words).buffer).toString('base64')

/** A row in the format of the execution pack, whose result is the words of binding 0. */
export function rowOf(id, source, before, after, others = []) {
  const buffers = [
    { group: 0, binding: 0, data: base64(before) },
    ...others.map(({ group, binding, u32 }) => ({ group, binding, data: base64(u32) })),
  ]
  return {
    id,
    source,
    entryPoint: 'main',
    workgroups: [1, 1, 1],
    buffers,
    checks: [{ group: 0, binding: 0, offset: 0, bytes: base64(after) }],
  }
}

export const orderRows = ORDER_EXAMPLES.map(({ body, source, after }) => rowOf(body, source, [0, 0, 0, 0, 0], after))

export function exampleRows() {
  const fieldCases = JSON.parse(readShared('field-cases/cases.json')).filter(({ expectU32 }) => expectU32)
  return [
    ...orderRows,
    ...BUFFER_EXAMPLES.map(({ body, source, after }) => rowOf(body, source, BUFFER_BEFORE, after)),
    ...SEMANTIC_EXAMPLES.map(({ id, source, before, after }) => rowOf(id, source, before, after)),
    ...fieldCases.map(({ id, input, outBytes, expectU32, buffers }) =>
      rowOf(id, input, new Array(outBytes / 4).fill(0), expectU32, buffers),
    ),
  ]
}

export const usesF16 = ({ source }) => source.includes('enable f16')
const isOrderRow = ({ id }) => id.includes('eval_order')

/** The suites for one way of running our output. `run(rows, options)` gives an outcome for each row. */
export function executionSuites(target, run, canExpress = (_row) => true) {
  const examples = () => exampleRows().filter(canExpress)
  const packRows = () => readPack('execution').filter(canExpress)
  return [
    { name: `examples/${target}`, rows: examples, run },
    { name: `examples-minified/${target}`, rows: examples, run: (rows) => run(rows, { names: 'minified' }) },
    { name: `eval-order/${target}`, rows: () => packRows().filter(isOrderRow), run },
    { name: `execution/${target}`, rows: () => packRows().filter((row) => !isOrderRow(row)), run, slow: true },
  ]
}
