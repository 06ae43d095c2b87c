// pnpm test:install: installs each form of the package outside the checkout, and uses it.
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { globSync } from 'tinyglobby'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { startClient } from '../../packages/lsp/test/client.js'
import { entriesOf, readManifest } from '../../scripts/build-manifest.js'
import { createProject, removeProject } from '../bundlers/project.js'
import { appOf, ROOT_NAMES, WORKSPACE_NAMES } from './app.js'
import { meterIn } from './fetched.js'
import { CHECKOUT, commitTree, packRoot, packWorkspace, run, runWith } from './sources.js'

const MOST_BYTES = 3 * 2 ** 20
const MOST_FETCHED_BYTES = 150e6

const versions = {
  ...readManifest(join(CHECKOUT, 'examples/webpack')).devDependencies,
  ...readManifest(CHECKOUT).devDependencies,
  ...readManifest(join(CHECKOUT, 'tools')).devDependencies,
}
const TOOLS = ['vite', 'webpack', 'webpack-cli', 'esbuild', 'typescript', 'vitest'].map(
  (name) => `${name}@${versions[name]}`,
)

function expectSmallFetch(meter, client) {
  const { downloaded, unpacked } = meter.read()
  const [first, second] = [downloaded, unpacked].map((bytes) => Math.round(bytes / 1e6))
  console.log(`For a git URL, ${client} downloads ${first} MB, and unpacks ${second} MB of tools`)
  expect(downloaded + unpacked).toBeLessThan(MOST_FETCHED_BYTES)
}

describe.each([
  { source: 'a tarball', prepare: packRoot, names: ROOT_NAMES, packages: ['polyshade'] },
  { source: 'a git URL', prepare: commitTree, names: ROOT_NAMES, packages: ['polyshade'] },
  {
    source: "the workspace's tarballs",
    prepare: packWorkspace,
    names: WORKSPACE_NAMES,
    packages: [...Object.values(WORKSPACE_NAMES), '@polyshade/cli'],
  },
])('from $source', ({ source, prepare, names, packages }) => {
  let shelf
  let app
  let meter
  let metered
  const isGit = prepare === commitTree
  const install = (specs, settings = {}) =>
    runWith(settings, app, 'npm', 'install', '-D', '--prefer-offline', '--no-audit', '--no-fund', ...specs)
  const node = (...args) => run(app, process.execPath, ...args)
  const bin = (name, ...args) => run(app, join(app, 'node_modules/.bin', name), ...args)
  const homeOf = (name) => join(app, 'node_modules', name)
  const installedFiles = () => globSync('node_modules/**', { cwd: app, dot: true, ignore: ['node_modules/.*/**'] })

  beforeAll(() => {
    shelf = createProject({})
    app = createProject({ 'package.json': '{}', ...appOf(names) })
    metered = createProject({})
    meter = meterIn(metered)
    install(prepare(shelf), isGit ? meter.settings : {})
  })
  afterAll(() => [shelf, app, metered].forEach(removeProject))

  describe('alone', () => {
    test('it is under 3 MiB with its dependencies', () => {
      const bytes = installedFiles().reduce((sum, file) => sum + statSync(join(app, file)).size, 0)
      console.log(`${(bytes / 2 ** 20).toFixed(2)} MiB installed from ${source}`)
      expect(bytes).toBeLessThan(MOST_BYTES)
    })

    if (isGit) test('its build fetches under 150 MB', () => expectSmallFetch(meter, 'npm'))

    test('it brings no native code, no install script and no bundler', () => {
      expect(installedFiles().filter((file) => /\.(node|wasm|gyp)$/.test(file))).toEqual([])
      const lock = JSON.parse(readFileSync(join(app, 'package-lock.json'), 'utf8'))
      expect(Object.keys(lock.packages).filter((path) => lock.packages[path].hasInstallScript)).toEqual([])
      const peers = Object.keys(readManifest(CHECKOUT).peerDependencies)
      expect(peers.filter((name) => `node_modules/${name}` in lock.packages)).toEqual([])
    })

    test.each(packages)('%s passes publint, and has its licence and a README', async (name) => {
      const { messages, pkg } = await publint({ pkgDir: homeOf(name), pack: false, level: 'warning' })
      expect(messages.map((message) => formatMessage(message, pkg))).toEqual([])
      expect(readFileSync(join(homeOf(name), 'LICENSE'))).toEqual(readFileSync(join(CHECKOUT, 'LICENSE')))
      expect(readFileSync(join(homeOf(name), 'README.md'), 'utf8')).toMatch(/^# /)
    })

    test('every export loads, by import and by require', () => {
      const specifiers = packages.flatMap((name) =>
        entriesOf(readManifest(homeOf(name))).map(({ subpath }) => name + subpath.slice(1)),
      )
      const script = `for (const name of ${JSON.stringify(specifiers)}) require(name), import(name)`
      expect(node('-e', script)).toBe('')
    })

    test('the compiler links and translates', () => expect(node('compile.mjs')).toContain('[numthreads(24, 1, 1)]'))

    test('the command builds, and reports a mistake', () => {
      bin('polyshade', 'build', 'src/sky.wgsl', '--target', 'msl', '--out-dir', 'out')
      expect(readFileSync(join(app, 'out/sky.metal'), 'utf8')).toContain('0.375')
      expect(() => bin('polyshade', 'check', 'wrong.wgsl')).toThrow(/wrong\.wgsl:2:11[^]*did you mean 'a'/)
      expect(bin('polyshade', '--version')).toContain(readManifest(CHECKOUT).version)
    })

    test('the language server starts, finds a mistake, and stops', async () => {
      const client = startClient(app, join(app, 'node_modules/.bin/polyshade'))
      onTestFinished(() => void client.child.kill())
      expect(await client.initialize()).toMatchObject({ hoverProvider: true })
      client.open('wrong.wgsl', readFileSync(join(app, 'wrong.wgsl'), 'utf8'))
      const { diagnostics } = await client.received('textDocument/publishDiagnostics')
      expect(diagnostics).toContainEqual(expect.objectContaining({ code: 'unknown-identifier' }))
      await client.request('shutdown')
      client.notify('exit')
      expect(await client.exited).toBe(0)
    })
  })

  describe('beside the bundlers', () => {
    beforeAll(() => void install(TOOLS))

    test.each([
      ['vite', () => bin('vite', 'build')],
      ['webpack', () => bin('webpack')],
      ['esbuild', () => node('esbuild.mjs')],
    ])('%s bundles every target', (name, build) => {
      build()
      expect(JSON.parse(node(`${name}/main.js`))).toEqual({
        wgsl: expect.stringMatching(/\.375[^]*@fragment/),
        msl: expect.stringMatching(/metal_stdlib[^]*\.375/),
        hlsl: expect.stringMatching(/SV_Target[^]*\.375/),
        glsl: expect.stringMatching(/^#version 300 es[^]*\.375/),
        magic: 0x07230203,
        size: 32,
        link: 'function',
      })
    })

    test('Vitest runs a shader that is imported with ?js', () =>
      expect(JSON.parse(bin('vitest', 'run', '--reporter=json'))).toMatchObject({ numPassedTests: 2, success: true }))

    test('shaders, the compiler and the runtime are typed', () => {
      bin('polyshade', 'types', 'src/sky.wgsl', '--out-dir', '.gen')
      expect(bin('tsc')).toBe('')
    })

    test('the plugins are typed', () => expect(bin('tsc', '-p', 'tsconfig.configs.json')).toBe(''))
  })
})

// pnpm would install the whole workspace to build it, but for the package-lock.json that has it call npm.
test('pnpm installs from a git URL, and fetches under 150 MB', { timeout: 600_000 }, () => {
  const folders = [{}, {}, { 'package.json': '{}', ...appOf(ROOT_NAMES) }].map(createProject)
  onTestFinished(() => folders.forEach(removeProject))
  const [shelf, metered, app] = folders
  const [url] = commitTree(shelf)
  const commit = run(shelf, 'git', 'rev-parse', 'HEAD').trim()
  writeFileSync(join(app, 'pnpm-workspace.yaml'), `onlyBuiltDependencies:\n  - "polyshade@${url}#${commit}"\n`)
  const meter = meterIn(metered)
  const pnpm = join(CHECKOUT, 'node_modules/pnpm/bin/pnpm.cjs')
  runWith(meter.settings, app, process.execPath, pnpm, 'add', '-D', url, `--store-dir=${join(metered, 'cache/store')}`)
  expectSmallFetch(meter, 'pnpm')
  expect(run(app, process.execPath, 'compile.mjs')).toContain('[numthreads(24, 1, 1)]')
})
