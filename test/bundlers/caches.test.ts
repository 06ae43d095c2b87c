// Caches that outlive a process: each build here has a process of its own, as a user's has.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { BUNDLERS, build } from './harness.js'
import { createProject, removeProject } from './project.js'

const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url))
const require = createRequire(import.meta.url)

const APP = `import sky from './sky.wgsl'\nconsole.log(sky)`
const gain = (value) => `fn gain() -> f32 { return ${value}; }`
const SHADERS = {
  'sky.wgsl': `#include "lib/gain.wgsl"
struct Scene { tint: vec4f }
override level = 0.125;
@if(FOG) override density = 0.5;
@group(0) @binding(0) var<uniform> scene: Scene;
@fragment fn paint() -> @location(0) vec4f { return scene.tint * gain() + level; }`,
  'lib/gain.wgsl': gain(1.75),
}

function project(files) {
  const root = createProject({ ...SHADERS, ...files })
  onTestFinished(() => removeProject(root))
  mkdirSync(join(root, 'node_modules'), { recursive: true })
  symlinkSync(REPOSITORY, join(root, 'node_modules/polyshade'), 'junction')
  for (const name of ['webpack', 'esbuild', '@rspack'])
    symlinkSync(join(REPOSITORY, 'node_modules', name), join(root, 'node_modules', name), 'junction')
  return {
    root,
    write: (name, text) => writeFileSync(join(root, name), text),
    read: (name) => readFileSync(join(root, name), 'utf8'),
  }
}

/** The script prints whether it compiled. Its options come from the command line, so no file changes with them. */
function expectFreshBuilds(script) {
  const { root, read, write } = project({ 'app.js': APP, 'build.cjs': script })
  const run = (options) => {
    const printed = execFileSync(process.execPath, ['build.cjs', JSON.stringify(options)], { cwd: root })
    return { compiled: JSON.parse(String(printed)), code: read('dist/main.js') }
  }
  const first = run({})
  expect(first).toEqual({ compiled: true, code: expect.stringContaining('1.75') })
  expect(run({})).toEqual({ compiled: false, code: first.code })
  write('lib/gain.wgsl', gain(2.25))
  expect(run({})).toEqual({ compiled: true, code: first.code.replace('1.75', '2.25') })
  expect(run({ overrides: { level: 0.625 } })).toEqual({ compiled: true, code: expect.stringContaining('.625') })
  write('polyshade.jsonc', '{ "conditions": { "FOG": true } }')
  expect(run({ overrides: { level: 0.625 } })).toEqual({ compiled: true, code: expect.stringContaining('density') })
}

test("webpack's filesystem cache answers until an include, an option or the project's file changes", () => {
  const script = `
    const compiler = require('webpack')({
      mode: 'production', entry: './app.js', optimization: { minimize: false, concatenateModules: false },
      cache: { type: 'filesystem', cacheDirectory: __dirname + '/.cache' },
      plugins: [require('polyshade/webpack')(JSON.parse(process.argv[2]))] })
    compiler.run((error, stats) => compiler.close(() => {
      if (error || stats.hasErrors()) throw error ?? new Error(stats.toString())
      const { modules, builtModules } = stats.compilation
      console.log([...modules].some((module) => module.resource?.includes('.wgsl') && builtModules.has(module)))
    }))`
  expectFreshBuilds(script)
})

test("Rspack's persistent cache answers until an include, an option or the project's file changes", () => {
  const script = `
    const compiler = require('@rspack/core').rspack({
      mode: 'production', entry: './app.js', optimization: { minimize: false }, cache: { type: 'persistent' },
      plugins: [require('polyshade/rspack')(JSON.parse(process.argv[2]))] })
    let compiled = false
    compiler.hooks.compilation.tap('test', ({ hooks }) => hooks.buildModule.tap('test', () => { compiled = true }))
    compiler.run((error, stats) => compiler.close(() => {
      if (error || stats.hasErrors()) throw error ?? new Error(stats.toString())
      console.log(compiled)
    }))`
  expectFreshBuilds(script)
})

test("Turborepo's cache answers in another folder, until an include or an option changes", () => {
  const script = (options) => `require('esbuild').build({
    entryPoints: ['app.js'], bundle: true, sourcemap: true, outdir: 'dist',
    plugins: [require('polyshade/esbuild')(${options})] })`
  const { packageManager } = require('../../package.json')
  const files = {
    'package.json': JSON.stringify({ name: 'app', packageManager, scripts: { build: 'node build.cjs' } }),
    'pnpm-lock.yaml': "lockfileVersion: '9.0'\nimporters:\n  .: {}\n",
    'turbo.json': JSON.stringify({ tasks: { build: { outputs: ['dist/**'] } } }),
    '.gitignore': 'node_modules\ndist\n.turbo\n',
    'app.js': APP,
    'build.cjs': script(''),
  }
  const [here, there] = [project(files), project(files)]
  const env = {
    ...process.env,
    PATH: `${join(REPOSITORY, 'node_modules/.bin')}${delimiter}${process.env.PATH}`,
    TURBO_TELEMETRY_DISABLED: '1',
    TURBO_NO_UPDATE_NOTIFIER: '1',
  }
  const run = ({ root, read }, cache = 'local:rw') => {
    rmSync(join(root, 'dist'), { recursive: true, force: true })
    const args = ['run', 'build', `--cache=${cache}`, `--cache-dir=${join(here.root, '.turbo/cache')}`]
    const printed = execFileSync(process.execPath, [require.resolve('turbo/bin/turbo'), ...args], {
      cwd: root,
      env,
      stdio: 'pipe',
    })
    return { hit: String(printed).includes('cache hit'), code: read('dist/app.js'), map: read('dist/app.js.map') }
  }

  const first = run(here)
  expect(first).toMatchObject({ hit: false, code: expect.stringContaining('1.75') })
  expect(run(there)).toEqual({ ...first, hit: true })
  expect(run(there, 'local:w')).toEqual(first)
  there.write('lib/gain.wgsl', gain(2.25))
  expect(run(there)).toMatchObject({ hit: false, code: expect.stringContaining('2.25') })
  there.write('build.cjs', script('{ overrides: { level: 0.625 } }'))
  expect(run(there)).toMatchObject({ hit: false, code: expect.stringContaining('.625') })
})

describe.each(BUNDLERS)('%s', (bundler) => {
  const queries = ['', '?msl', '?hlsl', '?glsl', '?spirv', '?variants']
  const app = queries.map((query, i) => `export * as shader${i} from './sky.wgsl${query}'`).join('\n')
  const files = { ...SHADERS, 'app.js': app }

  test.each([false, true])('writes the same bytes in any folder, with development: %s', async (development) => {
    // Of one depth, as webpack names things by the path to its loaders, which here lie outside the app.
    const folders = ['here/app', 'far away/größer']
    const entries = folders.flatMap((folder) =>
      Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]),
    )
    const top = createProject(Object.fromEntries(entries))
    onTestFinished(() => removeProject(top))
    const outputs = []
    for (const root of folders.map((folder) => join(top, folder))) {
      await build(bundler, root, { minify: undefined, spirv: { debugInfo: true } }, { development })
      outputs.push(['app.cjs', 'app.cjs.map'].map((name) => readFileSync(join(root, 'out', name), 'utf8')))
    }
    expect(outputs[1]).toEqual(outputs[0])
    expect(outputs[0][1]).toContain('lib/gain.wgsl')
  })
})
