// A Vite build of an app writes packers and reflection only after tree shaking.
// typed-exports.test.ts covers what all bundlers share.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { runInNewContext } from 'node:vm'
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { transformSync } from 'esbuild'
import { compile, reflect } from 'polyshade/compiler'
import polyshade from 'polyshade/vite'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { createProject, removeProject } from './project.js'
import { bundlerOptions } from './versions.js'

const SKY = `enable f16;
struct Cloud { fluffiness: vec3f, tint: vec2h, turn: mat3x3f }
struct Camera { lens: f32 }
struct Swarm { centre: vec2f, ages: array<f32> }
@group(0) @binding(0) var<storage> trail: array<vec2f>;`

async function built(files, settings = {}, plugins = []) {
  const root = createProject({ 'package.json': '{ "type": "module" }', 'sky.wgsl': SKY, ...files })
  onTestFinished(() => removeProject(root))
  const options = bundlerOptions({
    cwd: root,
    input: join(root, 'app.js'),
    preserveEntrySignatures: 'strict',
    output: { entryFileNames: 'app.js' },
  })
  const config = {
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [...plugins, polyshade()],
  }
  await build({ ...config, build: { modulePreload: false, ...options, ...settings } })
  const read = (name) => readFileSync(join(root, 'dist', name), 'utf8')
  return { root, read, exports: await import(pathToFileURL(join(root, 'dist/app.js')).href) }
}

function originOf(read, text) {
  const before = read('app.js').split(text)[0].split('\n')
  return originalPositionFor(new TraceMap(read('app.js.map')), { line: before.length, column: before.at(-1).length })
}

const floats = (buffer) => [...new Float32Array(buffer)]

test.each([true, false])('each shader keeps its own packers, with minify: %s', async (minify) => {
  const app = `
    export { trail, Camera } from './sky.wgsl'
    export { Camera as Other } from './sea.wgsl?msl'
    export const sizes = async () => [(await import('./ground.wgsl')).Camera.size, (await import('./ground.wgsl')).Rock.size]`
  const files = {
    'app.js': app,
    'sea.wgsl': 'struct Camera { @size(8) depth: f32 }',
    'ground.wgsl': 'struct Rock { a: vec4f } struct Camera { a: mat4x4f }',
  }
  const { exports, read } = await built(files, { minify })
  expect(floats(exports.Camera.pack({ lens: 2 }))).toEqual([2])
  expect(floats(exports.Other.pack({ depth: 3 }))).toEqual([3, 0])
  expect(exports.trail.unpack(Float32Array.of(1, 2))).toEqual([[1, 2]])
  expect(await exports.sizes()).toEqual([64, 16])
  expect(read('app.js')).not.toMatch(/polyshade_|fluffiness/)
})

test.each([true, false])('each import keeps its own reflection and entry points, with minify: %s', async (minify) => {
  const sea = `struct Größe { 海: f32 } @group(1) @binding(2) var<uniform> 𐰓: Größe;
    @compute @workgroup_size(4) fn main() { _ = 𐰓; }`
  const app = `
    export { reflection, entryPoints } from './sea.wgsl'
    export { entryPoints as metal } from './sea.wgsl?msl'
    export { default as sky } from './sky.wgsl'`
  const { exports, read } = await built({ 'app.js': app, 'sea.wgsl': sea }, { minify })
  expect(exports.reflection).toEqual(JSON.parse(JSON.stringify(reflect(sea))))
  expect(exports.entryPoints).toEqual(compile(sea, { target: 'wgsl' }).entryPoints)
  expect(exports.metal).toEqual(compile(sea, { target: 'msl' }).entryPoints)
  expect(exports.metal).not.toEqual(exports.entryPoints)
  expect(read('app.js')).not.toMatch(/polyshade_|"fluffiness"/)
})

test('a set of variants keeps the entry points of each', async () => {
  const sea = '@fragment fn main() -> @location(0) vec4f { return vec4f(1); }'
  const app = `export { entryPoints as all } from './sea.wgsl?variants'\nexport { entryPoints } from './sea.wgsl'`
  const { exports } = await built({ 'app.js': app, 'sea.wgsl': sea })
  expect(exports.entryPoints).toMatchObject([{ name: 'main' }])
  expect(exports.all.wgsl).toEqual(exports.entryPoints)
})

test("the app's own names hide no global from a packer", async () => {
  const names = 'Array, ArrayBuffer, DataView, Math, RangeError, TypeError, Uint8Array, $packer, $view, all'
  const app = `export let ${names}\nexport { Swarm } from './sky.wgsl'`
  const { Swarm } = (await built({ 'app.js': app }, { minify: false })).exports
  expect(Swarm.unpack(Swarm.pack({ centre: [1, 2], ages: [3, 4] }))).toEqual({ centre: [1, 2], ages: [3, 4] })
  expect(() => Swarm.pack({})).toThrow('Swarm.centre needs 2 numbers')
  expect(() => Swarm.unpack(new ArrayBuffer(4))).toThrow('no room')
})

test('packers need no lowering for the oldest target', async () => {
  const { read } = await built({ 'app.js': `export * from './sky.wgsl'` }, { target: 'es2015', minify: false })
  const [lowered, kept] = ['es2015', 'esnext'].map((target) => transformSync(read('app.js'), { target }).code)
  expect(kept).toMatch(/fluffiness/)
  expect(lowered).toBe(kept)
})

test.each([true, false])('the source map holds past what was put off, with minify: %s', async (minify) => {
  const app = `import { Cloud, reflection } from './sky.wgsl'\n\nexport const f = () => [Cloud.size, console.log(Cloud, reflection)]`
  const { read } = await built({ 'app.js': app }, { minify, sourcemap: true })
  expect(originOf(read, 'console.log')).toMatchObject({ line: 3, column: 36 })
})

/** Changes each chunk before Polyshade sees it. */
const rewriting = (change) => ({ name: 'rewriting', renderChunk: { order: 'pre', handler: change } })

test('packers and the source map hold where another plugin has put the chunk on one line', async () => {
  const app = `import { Camera, reflection } from './sky.wgsl'\n\nexport const f = () => [Camera, reflection, console.log]`
  const compact = rewriting((code) => transformSync(code, { minifyWhitespace: true, sourcemap: true }))
  const { read, exports } = await built({ 'app.js': app }, { minify: false, sourcemap: true }, [compact])
  expect(floats(exports.f()[0].pack({ lens: 2 }))).toEqual([2])
  expect(originOf(read, 'console.log')).toMatchObject({ line: 3, column: 44 })
})

test('a marker that another plugin has mangled fails the build', async () => {
  const mangle = rewriting((code) => code.replace(/_reflection(?=["'`])/, '$& '))
  const building = built({ 'app.js': `export { reflection } from './sky.wgsl'` }, {}, [mangle])
  await expect(building).rejects.toThrow('another plugin has rewritten')
})

test('the markers, which are random, leave no trace', async () => {
  const files = { 'app.js': `export { Cloud, reflection } from './sky.wgsl'` }
  for (const minify of [true, false]) {
    const [first, second] = [
      await built(files, { minify, sourcemap: true }),
      await built(files, { minify, sourcemap: true }),
    ]
    for (const name of ['app.js', 'app.js.map']) expect(second.read(name)).toBe(first.read(name))
  }
})

test("a worker's bundle gets its packers too", async () => {
  const { root, read } = await built({
    'app.js': `export const start = () => new Worker(new URL('./worker.js', import.meta.url))`,
    'worker.js': `import { Camera } from './sky.wgsl'\npostMessage(Camera.pack({ lens: 7 }))`,
  })
  const [worker] = readdirSync(join(root, 'dist/assets'))
  const posted = []
  runInNewContext(read(`assets/${worker}`), { postMessage: (buffer) => posted.push(floats(buffer)) })
  expect(posted).toEqual([[7]])
})
