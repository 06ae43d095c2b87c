// A plugin or a loader that imports shaders as text is left in the configuration.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { glsl as esbuildGlsl } from 'esbuild-plugin-glsl'
import { compile } from 'polyshade/compiler'
import polyshade from 'polyshade/vite'
import viteGlsl from 'vite-plugin-glsl'
import { describe, expect, onTestFinished, test } from 'vitest'
import { serve } from './dev-server.js'
import { appOf, SCENE } from './fixtures.js'
import { bundle } from './harness.js'
import { createProject, removeProject } from './project.js'
import { underTest } from './versions.js'

const FILES = { 'app.js': appOf({ text: './a.wgsl', msl: './a.wgsl?msl' }), 'a.wgsl': SCENE }
const EXPORTS = { text: SCENE, msl: compile(SCENE, { target: 'msl' }).code }
const ORDERS = { before: (other, ours) => [other, ours], after: (other, ours) => [ours, other] }

const QUOTINGS = {
  string: (code) => `export default ${JSON.stringify(code)}`,
  template: (code) => `export default \`${code.replace(/[\\`$]/g, '\\$&')}\``,
  base64: (code) => `export default atob("${Buffer.from(code).toString('base64')}")`,
}
const transforming = (name, change) => ({
  name,
  transform: (code, id) => (id.includes('.wgsl') ? { code: change(code), map: null } : undefined),
})
const bystander = transforming('bystander', (code) => `${code}\n// It's been "seen".`)

describe.each(Object.keys(ORDERS))('%s ours', (order) => {
  describe.each(underTest('vite', 'rollup', 'rolldown'))('%s', (bundler) => {
    const beside = (other) =>
      bundle(bundler, FILES, {}, { plugins: (ours) => [bystander, ...ORDERS[order](other, ours)] })

    test.each(Object.keys(QUOTINGS))('a plugin that makes a %s is named', async (kind) => {
      await expect(beside(transforming('quoter', QUOTINGS[kind]))).rejects.toThrow("the plugin 'quoter' also takes")
    })

    test('a plugin that loads text is passed over', async () => {
      const load = (id) => (id.includes('.wgsl') ? QUOTINGS.string(readFileSync(id.split('?')[0], 'utf8')) : undefined)
      expect((await beside({ name: 'text', enforce: 'pre', load })).exports).toEqual(EXPORTS)
    })
  })

  test('vite-plugin-glsl is named in a build and in the dev server, unless it leaves shaders out', async () => {
    const build = (options?) => bundle('vite', FILES, {}, { plugins: (ours) => ORDERS[order](viteGlsl(options), ours) })
    await expect(build()).rejects.toThrow("the plugin 'vite-plugin-glsl' also takes")
    expect((await build({ exclude: '**/*.wgsl' })).exports).toEqual(EXPORTS)

    const { run, messages } = await serve(FILES, {}, { plugins: ORDERS[order](viteGlsl(), polyshade()) })
    await expect(run()).rejects.toThrow('500')
    expect(messages('error').at(-1).err.message).toContain("the plugin 'vite-plugin-glsl' also takes")
  })
})

describe.each(underTest('esbuild'))('%s', (bundler) => {
  const build = (order, files, options?) =>
    bundle(bundler, files, options, { plugins: (ours) => ORDERS[order](esbuildGlsl(), ours) })

  test('an earlier plugin is named: in an error, or in a warning where the app still gets WGSL', async () => {
    await expect(build('before', FILES)).rejects.toThrow("a.wgsl?msl: the earlier plugin 'glsl' also takes")
    const plain = { ...FILES, 'app.js': appOf({ text: './a.wgsl' }) }
    await expect(build('before', plain, { target: 'msl' })).rejects.toThrow("plugin 'glsl'")
    expect((await build('before', plain)).warnings).toEqual([expect.stringContaining("plugin 'glsl'")])
    expect((await build('before', plain, { exclude: 'a.wgsl' })).warnings).toEqual([])
  })

  test('a later plugin, and an earlier one that takes no shader, do no harm', async () => {
    expect((await build('after', FILES)).exports).toEqual(EXPORTS)
    const plugins = (ours) => [{ name: 'idle', setup() {} }, ours]
    expect(await bundle(bundler, FILES, {}, { plugins })).toMatchObject({ exports: EXPORTS, warnings: [] })
  })
})

describe.each(underTest('webpack', 'rspack'))('%s', (bundler) => {
  function ruleOf(name, change) {
    const path = `node_modules/${name}/index.js`
    const folder = createProject({ [path]: `module.exports = ${change}` })
    onTestFinished(() => removeProject(folder))
    return { test: /\.wgsl$/, loader: join(folder, path) }
  }

  test.each(Object.keys(QUOTINGS))('a loader that makes a %s is named', async (kind) => {
    const webpackRules = [ruleOf('@my/quoter', QUOTINGS[kind])]
    await expect(bundle(bundler, FILES, {}, { webpackRules })).rejects.toThrow("the loader '@my/quoter' also takes")
  })

  test('a loader that leaves a module does no harm', async () => {
    const webpackRules = [ruleOf('transpiler', (code) => `${code}\n// seen`)]
    expect((await bundle(bundler, FILES, {}, { webpackRules })).exports).toEqual(EXPORTS)
  })

  test('the plain loader names a text loader that follows it', async () => {
    const setup = { plainLoader: true, webpackRules: [{ ...ruleOf('raw-loader', QUOTINGS.string), enforce: 'post' }] }
    await expect(bundle(bundler, FILES, {}, setup)).rejects.toThrow("the loader 'raw-loader' also takes")
  })
})
