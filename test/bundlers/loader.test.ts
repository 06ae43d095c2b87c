// `polyshade/loader` shares the plugin's code for a module, so these tests are of what a loader must do on its own.
import { join } from 'node:path'
import { compile } from 'polyshade/compiler'
import loader from 'polyshade/loader'
import { describe, expect, onTestFinished, test } from 'vitest'
import { appOf, BROKEN, dependencyWith, GAIN, gainOf, MAIN, SCENE, WITH_WARNING } from './fixtures.js'
import { bundle, watch } from './harness.js'
import { createProject, removeProject } from './project.js'
import { eventually, saveUntil } from './saving.js'

describe.each(['webpack', 'rspack'])('%s', (bundler) => {
  const build = (imports, files, options?, setup?) =>
    bundle(bundler, { 'app.js': appOf(imports), ...files }, options, { plainLoader: true, ...setup })

  test('follows queries, includes and aliases, with maps and warnings', async () => {
    const { exports, map, warnings } = await build(
      { msl: './größe 水.wgsl?msl', all: './größe 水.wgsl?variants', warned: './w.wesl' },
      { 'größe 水.wgsl': `#include @fx/gain\n${MAIN}`, 'fx#1/gain.wgsl': GAIN, 'w.wesl': WITH_WARNING },
      {},
      { aliases: { '@fx': 'fx#1' } },
    )
    expect(exports.msl).toBe(compile(GAIN + MAIN, { target: 'msl' }).code)
    expect(exports.all).toMatchObject({ wgsl: `${GAIN}\n${MAIN}`, glsl: { fragment: expect.stringContaining('0.5') } })
    expect(map.sourcesContent).toContain(GAIN)
    expect(warnings).toEqual([expect.stringContaining('w.wesl:1:')])
  })

  test("keeps each rule's options and mode apart", async () => {
    const textOf = async (options, setup?) =>
      (await build({ a: './a.wgsl' }, { 'a.wgsl': SCENE }, options, setup)).exports.a
    expect(await textOf({ target: 'hlsl' })).toBe(compile(SCENE, { target: 'hlsl' }).code)
    expect(await textOf({ minify: undefined })).toBe(compile(SCENE, { target: 'wgsl', minify: 'safe' }).code)
    expect(await textOf({ minify: undefined }, { development: true })).toBe(SCENE)
  })

  test("gives WGSL for a plain import of a dependency's shader", async () => {
    const { exports } = await build({ theirs: 'kit' }, dependencyWith(SCENE), { target: 'hlsl' })
    expect(exports.theirs).toBe(SCENE)
  })

  test('leaves ?raw, new URL() and excluded files as they are', async () => {
    const files = {
      'app.js': `${appOf({ raw: './a.wgsl?raw', left: './b.wgsl' })}export const url = String(new URL('./a.wgsl', import.meta.url))`,
      'a.wgsl': BROKEN,
      'b.wgsl': 'export default "b"',
    }
    const webpackRules = [{ resourceQuery: /raw/, type: 'asset/source' }]
    const { exports } = await build({}, files, { exclude: 'b.wgsl' }, { webpackRules })
    expect(exports).toEqual({ raw: BROKEN, left: 'b', url: expect.stringMatching(/\.wgsl$/) })
  })

  test.each([
    [BROKEN, {}, /a\.wgsl:2:10: error: unknown name 'missing'.*\n.*return missing/],
    [SCENE, { targets: 'msl' }, /unknown option 'targets'/],
    [SCENE, { dts: true }, /run `polyshade types`/],
  ])('refuses a wrong shader or option, with no stack (%#)', async (shader, options, expected) => {
    const message = await build({ a: './a.wgsl' }, { 'a.wgsl': shader }, options).catch(String)
    expect(message).toMatch(expected)
    expect(message).not.toMatch(/^\W+at /m)
  })

  test('rebuilds when an included file is created or edited', async () => {
    const root = createProject({ 'app.js': appOf({ a: './a.wgsl' }), 'a.wgsl': '#include b.wgsl' })
    let latest
    const stop = await watch(bundler, root, (outcome) => (latest = outcome.message ?? outcome.a), { plainLoader: true })
    onTestFinished(() => stop().then(() => removeProject(root)))
    await eventually(() => expect(latest).toContain("cannot find 'b.wgsl'"))
    for (const text of [11, 222].map(gainOf))
      await saveUntil(join(root, 'b.wgsl'), text, () => expect(latest).toContain(text))
  })
})

test("in a context like Turbopack's, uses its hot updates and names no path outside the project", async () => {
  const root = createProject({ 'gpu/a.wgsl': `#include /lib/gain\n${MAIN}`, 'lib/gain.wgsl': GAIN })
  onTestFinished(() => removeProject(root))
  const paths = []
  const code = await new Promise((resolve, reject) => {
    const context = {
      rootContext: root,
      resourcePath: join(root, 'gpu/a.wgsl'),
      resourceQuery: '',
      mode: 'development',
      getOptions: () => ({}),
      getResolve: () => () => Promise.reject(new Error('not found')),
      addDependency: (path) => paths.push(path),
      addMissingDependency: (path) => paths.push(path),
      emitError: reject,
      async: () => (error, code) => (error ? reject(error) : resolve(code)),
    }
    loader.call(context, '')
  })
  expect(code).toContain('import.meta.turbopackHot.accept()')
  expect(paths).toContain(join(root, 'lib/gain.wgsl'))
  expect(paths.filter((path) => !path.startsWith(root))).toEqual([])
})
