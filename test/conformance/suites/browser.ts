// WebGL2 and the runtime, in headless Chromium.

import { renderCases } from '../../browser/cases/index.js'
import { withDrawingPage } from '../../browser/open-page.js'
import { RUNTIME_CASES } from '../../browser/page/runtime-cases.js'
import { faultOf } from '../../browser/render-case.js'
import { compile, reflect } from '../../built.js'
import { debianVersion } from '../../oracles/installation.js'
import { rememberedAll } from '../../oracles/remembered.js'
import { failedWithMessage, judged, judgeEach, thrownOutcome } from '../outcome.js'
import { realShaders } from '../shared.js'
import { corpusRows } from './corpus.js'

const inPage = (judge) => (rows) =>
  withDrawingPage((page) => judgeEach(rows, (row) => judge(page, row), failedWithMessage))

const SKY = `@vertex fn place() -> @builtin(position) vec4f { return vec4f(); }
@fragment fn paint(@builtin(position) at: vec4f) -> @location(0) vec4f {
  return sin(at);
}`

/** Spoils one line of a development build's GLSL, and looks for its place in the error that the page gets. */
async function locatesDriverError(page, { id: bundler }) {
  const { bundle } = await import('../../bundlers/harness.js')
  const files = { 'sky.wgsl': SKY, 'app.js': "export { default as sky } from './sky.wgsl?glsl'" }
  const { sky } = (await bundle(bundler, files, {}, { development: true })).exports
  const spoilt = { ...sky, origins: sky.origins, fragment: sky.fragment.replace('sin(', 'sine(') }
  const message = await page
    .evaluate((program) => void polyshadePage.createProgram(polyshadePage.createContext(), program), spoilt)
    .catch(String)
  return !/sky\.wgsl:3:\d+: 'sine'/.test(message) && `the error is: ${message}`
}

/** What WebGL2 truly lacks, and what a source that uses it must spell. Any other refusal is a failure. */
const LACKING = {
  'storage buffers': /var\s*<\s*storage/,
  'storage textures': /texture_storage_/,
  'multisampled textures': /texture_(depth_)?multisampled_/,
  'cube array textures': /cube_array/,
  textureGather: /textureGather/,
  'fine derivatives': /(dpdx|dpdy|fwidth)Fine/,
  subgroups: /enable subgroups/,
  sample_index: /sample_index/,
  sample_mask: /sample_mask/,
  primitive_index: /primitive_index/,
}

function auditedRefusal(id, source, thrown) {
  const outcome = thrownOutcome(id, thrown)
  if (outcome.status !== 'refused') return outcome
  const [{ message, notes }] = thrown.diagnostics
  const isTrue = LACKING[message.replace('GLSL 300 es cannot express ', '')]?.test(source)
  return isTrue && notes[0].message.includes('; or choose') ? outcome : judged(id, `a doubtful refusal: ${message}`)
}

const SHADERS_PER_CALL = 100

async function compileInWebGl(shaders) {
  return withDrawingPage(async (page) => {
    const logs = []
    for (let at = 0; at < shaders.length; at += SHADERS_PER_CALL) {
      const batch = shaders.slice(at, at + SHADERS_PER_CALL)
      logs.push(...(await page.evaluate((list) => polyshadePage.compileWebGl(list), batch)))
    }
    return logs
  })
}

/** f16 is widened, since that is its way out. */
async function compiling(rows) {
  const refusals = []
  const ids = []
  const shaders = []
  for (const { id, source, overrides, name, stage } of rows) {
    try {
      const options = { target: 'glsl', entryPoint: name, overrides, glsl: { widenF16: true } }
      const { code, entryPoints } = compile(source, options)
      shaders.push({ code, stage, extensions: entryPoints[0].glsl.extensions })
      ids.push(id)
    } catch (thrown) {
      refusals.push(auditedRefusal(id, source, thrown))
    }
  }
  const logs = await rememberedAll(['webgl2', debianVersion('chromium')], shaders, compileInWebGl)
  return [...refusals, ...logs.map((log, i) => judged(ids[i], log))]
}

/** A row for each vertex and fragment entry point. */
const drawing = (rows) =>
  rows
    .filter(({ source }) => /@vertex|@fragment/.test(source))
    .flatMap((row) =>
      reflect(row.source)
        .entryPoints.filter(({ stage }) => stage !== 'compute')
        .map(({ name, stage }) => ({ ...row, id: `${row.id} ${name}`, name, stage })),
    )

export const browserSuites = [
  { name: 'browser/render', rows: () => renderCases, run: inPage(faultOf) },
  {
    name: 'browser/runtime',
    rows: () => Object.keys(RUNTIME_CASES).map((id) => ({ id })),
    run: inPage((page, { id }) => page.evaluate((name) => polyshadePage.runRuntimeCase(name), id)),
  },
  {
    name: 'browser/driver-errors',
    rows: () => ['vite', 'webpack', 'esbuild'].map((id) => ({ id })),
    run: inPage(locatesDriverError),
  },
  { name: 'browser/real-shaders', rows: () => drawing(realShaders()), run: compiling, mayRefuse: true },
  { name: 'browser/corpus', rows: () => drawing(corpusRows()), run: compiling, mayRefuse: true, slow: true },
]
