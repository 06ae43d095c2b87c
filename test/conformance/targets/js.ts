// The JavaScript target, run by Node itself.
import { execFileSync } from 'node:child_process'
import { exportsOf } from '../../../packages/compiler/test/js-exports.js'
import { compile, reflect } from '../../built.js'
import { judged, judgeEach, thrownOutcome } from '../outcome.js'
import { packs, readPack, realShaders } from '../shared.js'
import { corpusRows } from '../suites/corpus.js'
import { exampleRows, executionSuites } from '../suites/execution.js'

export const importCode = (code: string) => import(`data:text/javascript,${encodeURIComponent(code)}`)

/** Overrides go to `instantiate`, unless `bakes` is set. */
export function runJs(rows, { bakes = false, ...options } = {}) {
  function faultOf(row) {
    const { source, overrides, entryPoint, workgroups } = row
    const { code } = compile(source, { ...options, target: 'js', overrides: bakes ? overrides : undefined })
    const buffers = packs.initialBuffers(row)
    const { default: instantiate } = exportsOf(code)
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

const FORMATS = { uint: 'rgba8uint', sint: 'rgba8sint', depth: 'depth32float' }

/** Zeros, of the kind that the binding takes. */
function blankFor({ kind, size = 0, layout }) {
  if (kind.endsWith('buffer')) return new ArrayBuffer(size + 256)
  if (kind.endsWith('sampler')) return kind === 'sampler' ? {} : { compare: 'less' }
  const format = layout.storageTexture?.format ?? FORMATS[layout.texture?.sampleType] ?? 'rgba8unorm'
  return { width: 2, height: 2, depthOrArrayLayers: 6, format, data: new ArrayBuffer(384) }
}

/** A name that nothing declares fails only when its line runs. A loop on zeros might never end, so none is run. */
function runEntryPoints(instantiate, source: string, overrides) {
  const { bindings, entryPoints } = reflect(source, { overrides })
  const immediates = [...source.matchAll(/var<immediate> (\w+)/g)].map(([, name]) => [name, new ArrayBuffer(256)])
  const blanks = [...bindings.map((binding) => [binding.name, blankFor(binding)]), ...immediates]
  const shader = instantiate({ bindings: Object.fromEntries(blanks), overrides })
  if (/\b(loop|while|for)\b/.test(source.replace(/\/\/.*/g, ''))) return
  for (const { name, stage, inputs } of entryPoints) {
    const zeros = inputs.map(({ name, type }) => [name, type.startsWith('vec') ? new Array(+type[3]).fill(0) : 0])
    if (stage === 'compute') shader.dispatch(name)
    if (stage === 'fragment') shader.draw(name, { width: 1, height: 1, inputs: Object.fromEntries(zeros) })
  }
}

const IMPORT_EACH = `const faults = []
for (const code of JSON.parse(fs.readFileSync(0)))
  faults.push(await import('data:text/javascript,' + encodeURIComponent(code)).then(() => '', String))
console.log(JSON.stringify(faults))`

/** Node never forgets a module, so each batch gets a process. */
const BATCH = 400

const importing = (options) => async (rows) => {
  const outcomes = []
  for (let start = 0; start < rows.length; start += BATCH) {
    const codes = []
    const faultOf = ({ source, overrides }) => {
      codes.push('')
      codes[codes.length - 1] = compile(source, { ...options, target: 'js' }).code
      runEntryPoints(exportsOf(codes.at(-1)).default, source, overrides)
    }
    const ran = await judgeEach(rows.slice(start, start + BATCH), faultOf, thrownOutcome)
    const args = ['--input-type=module', '--eval', `import fs from 'node:fs'; ${IMPORT_EACH}`]
    const faults = JSON.parse(execFileSync(process.execPath, args, { input: JSON.stringify(codes) }))
    outcomes.push(...ran.map((outcome, i) => (faults[i] ? judged(outcome.id, faults[i]) : outcome)))
  }
  return outcomes
}

/** The valid rows of the validation pack hold odd code that the corpus lacks, much of it outside any entry point. */
const oddRows = () =>
  readPack('validation').filter(
    ({ expect, source }) => expect === 'pipeline-valid' || (expect === 'valid' && !source.includes('override')),
  )

const STRICT = { js: { strict: true }, sourceMap: true }

/** Some rows go out of bounds, overflow or race on purpose. They count as refused. */
const STRICT_ERROR = /^\w*Error: shader\.wgsl:\d+: /

const strictly = (run) => async (rows) =>
  (await run(rows, STRICT)).map((outcome) =>
    STRICT_ERROR.test(outcome.detail ?? '') ? { ...outcome, status: 'refused' } : outcome,
  )

const FEW = { slow: true, rowsPerSample: 1 / 3 }

export const suites = [
  ...executionSuites('js', runJs).filter(({ name }) => !name.includes('minified')),
  {
    name: 'execution/js-baked',
    rows: () => readPack('execution').filter(({ overrides }) => Object.keys(overrides ?? {}).length > 0),
    run: (rows) => runJs(rows, { bakes: true }),
  },
  { name: 'examples/js-strict', rows: exampleRows, run: strictly(runJs), mayRefuse: true },
  { name: 'execution/js-strict', rows: () => readPack('execution'), run: strictly(runJs), mayRefuse: true, ...FEW },
  { name: 'corpus/js', rows: corpusRows, run: importing({}), ...FEW },
  { name: 'corpus/js-strict', rows: corpusRows, run: strictly(importing(STRICT)), mayRefuse: true, ...FEW },
  { name: 'corpus/js-real-shaders', rows: realShaders, run: importing({ sourceMap: true }) },
  { name: 'odd-code/js', rows: oddRows, run: importing({ sourceMap: true }), ...FEW },
]
