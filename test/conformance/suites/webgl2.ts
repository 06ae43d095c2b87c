// Storage and compute in Chromium's WebGL2, under the limits that it guarantees.

import { withKernelPage } from '../../browser/kernels/open-page.js'
import { webGl2Program } from '../../browser/kernels/programs.js'
import { RUNTIME_CASES, SOURCES } from '../../browser/kernels/runtime-cases.js'
import { reflect } from '../../built.js'
import { answersOnBoth, answersOnWebGl2 } from '../kernels/answers.js'
import { KERNEL_CASES } from '../kernels/cases.js'
import { randomKernel } from '../kernels/random.js'
import { failedWithMessage, judged, judgeEach, thrownOutcome } from '../outcome.js'
import { packs, readPack, realShaders } from '../shared.js'
import { exampleRows } from './execution.js'

const RANDOM_KERNELS = 400

/** The reasons that the manual lists, and what a source that is refused for one must spell. */
const REASONS: [name: string, message: RegExp, source: RegExp][] = [
  ['f16', /f16/, /enable f16/],
  ["an atomic's result", /the result of atomic/, /atomic[A-Z]/],
  ['other atomics', /express (an )?atomic/, /atomic[A-Z]|bufferView/],
  ['data across a barrier', /crosses this barrier/, /Barrier|workgroupUniformLoad/],
  ['stores with no static bound', /no static bound/, /\b(for|while|loop)\b/],
  ['too many stores', /\d+ stores to/, /\b(for|while|loop)\b|array/],
  ['a type too large or too deep', /64 KB or more|nest more than/, /array|struct/],
]

/** Any other refusal is a failure. */
function auditedRefusal({ id, source }, thrown) {
  const outcome = thrownOutcome(id, thrown)
  if (outcome.status !== 'refused') return outcome
  const reason = REASONS.find(([, message, spelling]) => message.test(outcome.detail) && spelling.test(source))
  return reason
    ? { ...outcome, groups: [`refused for ${reason[0]}`] }
    : judged(id, `a doubtful refusal: ${outcome.detail}`)
}

const isCore = ({ source }) => !/enable f16|atomic|var\s*<\s*workgroup/.test(source)

function workOf({ source, entryPoint, overrides, workgroups, buffers }, options) {
  const shader = webGl2Program(source, { ...options, entryPoint, overrides })
  const isUniform = (slot) =>
    shader.entryPoints[0].resources.some((used) => packs.slot(used) === slot && used.kind === 'uniform-buffer')
  const slots = buffers.map(packs.slot)
  return {
    buffers: Object.fromEntries(buffers.map(({ data }, i) => [slots[i], { data, asBytes: isUniform(slots[i]) }])),
    steps: [{ shader, workgroups, bindings: Object.fromEntries(slots.map((slot) => [slot, slot])) }],
  }
}

function mismatchIn(row, { error, contents }) {
  if (error) return error
  const after = packs.initialBuffers(row)
  for (const [slot, data] of Object.entries(contents))
    after.set(slot, new Uint8Array(Buffer.from(data as string, 'base64')))
  const mismatches = packs.check(row, after)
  return mismatches.length > 0 && JSON.stringify(mismatches.slice(0, 3))
}

/** Rows in the format of the execution pack. */
async function executing(rows, options = {}) {
  const outcomes = new Map()
  const works = new Map()
  for (const row of rows) {
    try {
      works.set(row, workOf(row, options))
    } catch (thrown) {
      outcomes.set(row, auditedRefusal(row, thrown))
    }
  }
  const answers = await answersOnWebGl2([...works.values()])
  for (const [i, row] of [...works.keys()].entries()) outcomes.set(row, judged(row.id, mismatchIn(row, answers[i])))
  return [...outcomes].map(([row, { groups = [], ...outcome }]) => ({
    ...outcome,
    groups: isCore(row) ? [...groups, 'without f16, atomics and workgroup memory'] : groups,
  }))
}

function differenceOf(ours, theirs, ignored = {}) {
  if (ours.error || theirs.error) return ours.error ?? `on WebGPU: ${theirs.error}`
  for (const name of Object.keys(ours.contents)) {
    const [got, wanted] = [ours, theirs].map(
      ({ contents }) => new Uint32Array(new Uint8Array(Buffer.from(contents[name], 'base64')).buffer),
    )
    const at = wanted.subarray(0, wanted.length - (ignored[name] ?? 0)).findIndex((word, i) => word !== got[i])
    if (at >= 0) return `word ${at} of ${name} is ${got[at]}, and on WebGPU ${wanted[at]}`
  }
  return undefined
}

/** Both APIs must leave the same bits, in one page. */
async function besideWebGpu(rows, options = {}) {
  const works = rows.map(({ buffers, textures, steps }) => ({ buffers, textures, steps }))
  const translated = works.map((work) => ({
    ...work,
    steps: work.steps.map((step) => ({
      ...step,
      shader: webGl2Program(step.shader, { ...options, keepOverrides: true }),
    })),
  }))
  const answers = await answersOnBoth(works.map((webgpu, i) => ({ webgl2: translated[i], webgpu })))
  return rows.map(({ id, path, ignored }, i) => {
    const { webgl2, webgpu } = answers[i]
    const taken = translated[i].steps[0].shader.entryPoints[0].glsl.kernel.path
    const fault = path && path !== taken ? `it takes the ${taken} path` : differenceOf(webgl2, webgpu, ignored)
    return { ...judged(id, fault), groups: [taken] }
  })
}

const inPage =
  (faultOf, ifThrown = failedWithMessage) =>
  (rows) =>
    withKernelPage((page) => judgeEach(rows, (row) => faultOf(page, row), ifThrown))

const realEntryPoints = () =>
  realShaders().flatMap((row) =>
    reflect(row.source).entryPoints.map(({ name }) => ({ ...row, id: `${row.id} ${name}`, entryPoint: name })),
  )

const compiling = (rows) =>
  inPage(
    (page, { source, entryPoint }) =>
      page.evaluate((shader) => kernelPage.faultIn(shader), webGl2Program(source, { entryPoint })),
    (id, thrown) =>
      auditedRefusal(
        rows.find((row) => row.id === id),
        thrown,
      ),
  )(rows)

function runRuntimeCase(page, { id }) {
  const shaders = Object.fromEntries(Object.entries(SOURCES).map(([name, source]) => [name, webGl2Program(source)]))
  return page.evaluate((args) => kernelPage.runRuntimeCase(...args), [id, shaders])
}

export const suites = [
  { name: 'webgl2/kernels', rows: () => KERNEL_CASES, run: besideWebGpu },
  {
    name: 'webgl2/random',
    rows: () => Array.from({ length: RANDOM_KERNELS }, (_, seed) => randomKernel(seed)),
    run: (rows) => besideWebGpu(rows, { minify: true }),
    slow: true,
    rowsPerSample: 0.1,
  },
  { name: 'webgl2/runtime', rows: () => Object.keys(RUNTIME_CASES).map((id) => ({ id })), run: inPage(runRuntimeCase) },
  {
    name: 'webgl2/real-shaders',
    rows: realEntryPoints,
    run: compiling,
    mayRefuse: true,
    slow: true,
    rowsPerSample: 0.05,
  },
  { name: 'webgl2/examples', rows: exampleRows, run: executing, mayRefuse: true, slow: true, rowsPerSample: 0.1 },
  {
    name: 'webgl2/execution',
    rows: () => readPack('execution'),
    run: executing,
    mayRefuse: true,
    slow: true,
    rowsPerSample: 0.4,
  },
]
