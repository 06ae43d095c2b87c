import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { pickVariant } from 'polyshade/runtime'
import polyshade from 'polyshade/vite'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { PAGE, serve } from './dev-server.js'
import { BUNDLERS, bundle } from './harness.js'
import { createProject, removeProject } from './project.js'
import { ship } from './shipped.js'
import { IS_OLDER_VITE } from './versions.js'

const FILES = {
  'lib.wgsl': 'fn scaled(x: f32) -> f32 {\n  return x * 4321;\n}',
  'sim.wgsl': `#include "./lib.wgsl"
struct Params { dt: f32 }
struct js { a: u32 }
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read_write> cells: array<f32>;
override gain = 1.0;
fn pick(i: u32) -> f32 { return array(1.0, 2.0)[i]; }
fn reflection() -> u32 { @if(TARGET_JS) return 1; @else return 2; }
fn shader() {} fn Set() {} fn console() {} fn exports() {} fn JSON() {}
@compute @workgroup_size(2) fn step(@builtin(local_invocation_index) i: u32) { cells[i] = scaled(params.dt) * gain; }
@fragment fn paint() -> @location(0) vec4f { return vec4f(1); }`,
  'app.js': `import instantiate, { Params, js, pick, reflection$, reflection, entryPoints } from './sim.wgsl?js'
import * as strict from './sim.wgsl?override.gain=2&strict&js'
function run(make) {
  const cells = new Float32Array(2)
  make({ bindings: { params: Params.pack({ dt: 2 }), cells } }).dispatch('step')
  return [...cells]
}
export const results = [run(instantiate), run(strict.default), pick(7), reflection$(), js.size, reflection.bindings.length, entryPoints.length]
export const strictPick = strict.pick`,
}
const RESULTS = [[8642, 8642], [17284, 17284], 2, 1, 4, 2, 2]

test.each(BUNDLERS)('%s runs a shader, and maps it to the lines of its files', async (bundler) => {
  const { exports, code, map } = await bundle(bundler, FILES)
  expect(exports.results).toEqual(RESULTS)
  expect(() => exports.strictPick(7)).toThrow(/^sim\.wgsl:7: /)

  const lines = code.split('\n')
  const line = lines.findIndex((text) => text.includes('4321'))
  const place = originalPositionFor(new TraceMap(map), { line: line + 1, column: lines[line].indexOf('return') })
  expect(place).toMatchObject({ source: expect.stringMatching(/lib\.wgsl$/), line: 2, column: 2 })
})

test("Vite's server runs it", async () => {
  const { server } = await serve(FILES)
  expect((await server.ssrLoadModule('/app.js')).results).toEqual(RESULTS)
})

test('a minified worker runs it where no code can be made from text', async () => {
  const root = createProject({
    ...PAGE,
    ...FILES,
    'app.js': `new Worker(new URL('./worker.js', import.meta.url))`,
    'worker.js': `${FILES['app.js'].replaceAll('export ', '')}\npostMessage(JSON.stringify(results))`,
  })
  onTestFinished(() => removeProject(root))
  await build({ root, configFile: false, logLevel: 'silent', plugins: [polyshade()] })
  const folder = join(root, 'dist/assets')
  const script = readFileSync(
    join(
      folder,
      readdirSync(folder).find((name) => name.startsWith('worker')),
    ),
    'utf8',
  )
  const posted = await new Promise((postMessage) =>
    runInNewContext(script, { postMessage }, { contextCodeGeneration: { strings: false, wasm: false } }),
  )
  expect(JSON.parse(posted)).toEqual(RESULTS)
})

test.skipIf(IS_OLDER_VITE)('an app that calls one function gets no more', async () => {
  const { exports, entry } = await ship('esbuild', { ...FILES, 'app.js': `export { pick } from './sim.wgsl?js'` })
  expect(exports.pick(1)).toBe(2)
  expect(entry).not.toMatch(/4321|dispatch|packArray/)
})

const SETS = `import * as whole from './sim.wgsl?strict&variants'
import lazy from './sim.wgsl?lazy-variants'
import drawing from './sim.wgsl?entry=paint&variants'
import * as plain from './sim.wgsl'
export { whole, lazy, drawing, plain }`

test.skipIf(IS_OLDER_VITE)('a set holds `js`, which stands in for what WebGL2 cannot run', async () => {
  const barrier = FILES['sim.wgsl'].replace('{ cells[i] =', '{ atomicStore(&turn, atomicAdd(&turn, 1)); cells[i] =')
  const files = { ...FILES, 'sim.wgsl': `${barrier}\nvar<workgroup> turn: atomic<u32>;`, 'app.js': SETS }
  const { exports } = await ship('esbuild', files, { target: 'js', variants: ['wgsl', 'glsl', 'js'] })
  const { whole, lazy, drawing, plain } = exports
  expect([whole.default, whole.entryPoints, lazy].map(Object.keys)).toEqual(Array(3).fill(['wgsl', 'js']))
  expect(Object.keys(drawing)).toEqual(['wgsl', 'glsl', 'js'])
  expect([whole.glsl, whole.js, whole.js$.size, plain.js.size]).toEqual([undefined, whole.default.js, 4, 4])
  expect(() => whole.js().functions.pick(7)).toThrow('sim.wgsl:7')

  expect(await pickVariant(whole.default)).toEqual({ target: 'js', shader: whole.js })
  expect((await pickVariant(lazy)).shader().functions.pick(1)).toBe(2)
})

test.skipIf(IS_OLDER_VITE)('a set without `js` leaves that name to the shader', async () => {
  const { exports } = await bundle('esbuild', {
    ...FILES,
    'app.js': `export { js } from './sim.wgsl?entry=paint&variants'`,
  })
  expect(exports.js.size).toBe(4)
})
