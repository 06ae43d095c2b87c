// The JavaScript target, run by Node itself.
import { compile } from '../../built.js'
import { judgeEach, thrownOutcome } from '../outcome.js'
import { packs, readPack, realShaders } from '../shared.js'
import { corpusRows } from '../suites/corpus.js'
import { exampleRows, executionSuites } from '../suites/execution.js'

export const importCode = (code: string) => import(`data:text/javascript,${encodeURIComponent(code)}`)

/** Overrides go to `instantiate`, unless `bakes` is set. */
export function runJs(rows, { bakes = false, ...options } = {}) {
  async function faultOf(row) {
    const { source, overrides, entryPoint, workgroups } = row
    const { code } = compile(source, { ...options, target: 'js', overrides: bakes ? overrides : undefined })
    const buffers = packs.initialBuffers(row)
    const { default: instantiate } = await importCode(code)
    instantiate({ bindings: Object.fromEntries(buffers), overrides: bakes ? {} : overrides }).dispatch(
      entryPoint,
      ...workgroups,
    )
    const mismatches = packs.check(row, buffers)
    return mismatches.length > 0 && JSON.stringify(mismatches.slice(0, 3))
  }
  return judgeEach(rows, faultOf, thrownOutcome)
}

export const runners = { js: runJs }

/** Names that nothing declares would fail only when their line runs, so the module's text is searched for them too. */
function undeclaredIn(code: string): string | undefined {
  const text = code.replace(/\/\/.*|"(?:[^"\\]|\\.)*"/g, '')
  const declared = new Set(
    text.match(/(?<=(?:function\*?|const|let) )\$\w+|(?<=[(,] ?|\.\.\.)\$\w+(?=[\w$, ]*\) (?:=>|\{))|\$\w+(?=: )/g),
  )
  return text.match(/(?<![\p{ID_Continue}$])\$[a-z]\w*(?![\p{ID_Continue}$])/giu)?.find((name) => !declared.has(name))
}

const importing = (options) => (rows) =>
  judgeEach(
    rows,
    async ({ source }) => {
      const { code } = compile(source, { ...options, target: 'js' })
      ;(await importCode(code)).default()
      const unknown = undeclaredIn(code)
      return unknown && `nothing declares ${unknown}`
    },
    thrownOutcome,
  )

const STRICT = { js: { strict: true }, sourceMap: true }

/** These go out of bounds, overflow or race on purpose. */
const STRICT_ERROR = /\.wgsl:\d+: (the index|a NaN|an infinity|data race)/

const strictly = async (rows) =>
  (await runJs(rows, STRICT)).map((outcome) =>
    STRICT_ERROR.test(outcome.detail ?? '') ? { ...outcome, status: 'refused' } : outcome,
  )

export const suites = [
  ...executionSuites('js', runJs).filter(({ name }) => !name.includes('minified')),
  {
    name: 'execution/js-baked',
    rows: () => readPack('execution').filter(({ overrides }) => Object.keys(overrides ?? {}).length > 0),
    run: (rows) => runJs(rows, { bakes: true }),
  },
  { name: 'examples/js-strict', rows: exampleRows, run: strictly, mayRefuse: true },
  { name: 'execution/js-strict', rows: () => readPack('execution'), run: strictly, mayRefuse: true, slow: true },
  { name: 'corpus/js', rows: corpusRows, run: importing({}), slow: true },
  { name: 'corpus/js-strict', rows: corpusRows, run: importing(STRICT), slow: true, rowsPerSample: 1 / 3 },
  { name: 'corpus/js-real-shaders', rows: realShaders, run: importing({ sourceMap: true }) },
]
