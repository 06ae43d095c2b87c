import { join } from 'node:path'
import { compile } from 'polyshade/compiler'
import { createLogger } from 'vite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { PAGE, serve, serveFolder } from './dev-server.js'
import {
  appOf,
  BROKEN,
  dependencyWith,
  GAIN,
  gainOf,
  LIBRARIES,
  MAIN,
  SCENE,
  shaderOf,
  WITH_WARNING,
} from './fixtures.js'
import { createProject, removeProject } from './project.js'
import { saveUntil } from './saving.js'

test('serves each query as its own module', async () => {
  const imports = {
    plain: './a.wgsl',
    raw: './a.wgsl?raw',
    url: './a.wgsl?url',
    msl: './a.wgsl?override.gain=0.25&msl',
  }
  const { run, get } = await serve({ 'app.js': appOf(imports), 'a.wgsl': SCENE })
  const msl = compile(SCENE, { target: 'msl', overrides: { gain: 0.25 } }).code
  expect(await run()).toEqual({ plain: SCENE, raw: SCENE, url: '/a.wgsl', msl })
  expect(await (await get('/a.wgsl')).text()).toBe(SCENE)
})

test('shows a located error, and reloads when it is fixed', async () => {
  const { root, run, messages } = await serve({ 'app.js': appOf({ msl: './a.wgsl?msl' }), 'a.wgsl': BROKEN })
  await expect(run()).rejects.toThrow('500')
  const { err } = messages('error').at(-1)
  expect(err).toMatchObject({ loc: { line: 2, column: 10 }, frame: expect.stringContaining('^^^^^^^'), stack: '' })

  const [line, carets] = err.frame.trim().split('\n')
  expect(carets.indexOf('^')).toBe(line.indexOf('missing'))

  await saveUntil(join(root, 'a.wgsl'), shaderOf(11), () => expect(messages('full-reload')).not.toEqual([]))
  expect((await run()).msl).toContain('11.0')
})

test.each([
  ['pre-bundled', {}],
  ['not pre-bundled', { optimizeDeps: { exclude: ['kit'] } }],
])('serves a dependency that imports its own shader, %s', async (_, config) => {
  const files = { 'app.js': appOf({ theirs: 'kit', ours: 'kit/kit.wgsl' }), ...dependencyWith(SCENE) }
  const { run } = await serve(files, { target: 'hlsl' }, config)
  expect(await run()).toEqual({ theirs: SCENE, ours: compile(SCENE, { target: 'hlsl' }).code })
})

test("pre-bundles a dependency that imports another package's shader, with a query", async () => {
  const user = {
    'node_modules/user/package.json': '{ "name": "user", "type": "module", "main": "index.js" }',
    'node_modules/user/index.js': appOf({ default: 'kit/kit.wgsl?variants' }),
  }
  const { run } = await serve({ 'app.js': appOf({ all: 'user' }), ...dependencyWith(SCENE), ...user })
  expect((await run()).all).toMatchObject({ wgsl: SCENE })
})

test('pre-bundles a dependency that imports a set of variants', async () => {
  const kit = { ...dependencyWith(SCENE), 'node_modules/kit/index.js': appOf({ default: './kit.wgsl?variants' }) }
  const { run } = await serve({ 'app.js': appOf({ all: 'kit' }), ...kit })
  expect((await run()).all).toMatchObject({ wgsl: SCENE, glsl: { vertex: expect.stringContaining('gl_Position') } })
})

test('renders on the server with the latest edit, also of a file outside the root', async () => {
  const folder = createProject({ 'app/app.js': appOf({ all: '../a.wgsl?variants' }), 'a.wgsl': shaderOf(11) })
  onTestFinished(() => removeProject(folder))
  const { server } = await serveFolder(join(folder, 'app'))
  const render = async () => (await server.ssrLoadModule('/app.js')).all.glsl.fragment
  expect(await render()).toContain('11.0')
  await saveUntil(join(folder, 'a.wgsl'), shaderOf(22), async () => expect(await render()).toContain('22.0'))
})

test('warns once for all the queries of a file', async () => {
  const customLogger = { ...createLogger('silent'), warn: vi.fn() }
  const files = { 'app.js': appOf({ a: './a.wgsl', b: './a.wgsl?variants' }), 'a.wgsl': WITH_WARNING }
  await (await serve(files, {}, { customLogger })).run()
  expect(customLogger.warn.mock.calls.filter(([text]) => text.includes('no_such_rule'))).toHaveLength(1)
})

test('pre-bundles again when the options change', async () => {
  const first = await serve(
    { 'app.js': appOf({ theirs: 'kit' }), ...dependencyWith(SCENE) },
    { overrides: { gain: 2 } },
  )
  expect((await first.run()).theirs).toContain('gain: f32 = 2.0')
  await first.server.close()
  const second = await serveFolder(first.root, { overrides: { gain: 3 } })
  expect((await second.run()).theirs).toContain('gain: f32 = 3.0')
})

test('keeps to the folders that the server may read', async () => {
  const outside = createProject({ 'private.wgsl': SCENE })
  onTestFinished(() => removeProject(outside))
  const { get } = await serve({ 'app.js': '' })
  const response = await get(`/@fs/${outside}/private.wgsl?import&msl`)
  expect(await response.text()).not.toContain('brightness')
})

test('serves a dependency whose shader includes a file of its own', async () => {
  const files = { 'app.js': appOf({ theirs: 'kit' }), ...dependencyWith(`#include part\n${MAIN}`) }
  const { run } = await serve({ ...files, 'node_modules/kit/part.wgsl': GAIN })
  expect(await run()).toEqual({ theirs: `${GAIN}\n${MAIN}` })
})

test('finds aliases and libraries, and pre-bundles none of them', async () => {
  const root = createProject({
    ...PAGE,
    ...LIBRARIES.files,
    'app.js': appOf({ text: './a.wesl?if=A,B' }),
    'a.wesl': `@if(A && B) const BOTH = 1;\n${LIBRARIES.shader}`,
  })
  onTestFinished(() => removeProject(root))
  const { run, server } = await serveFolder(root, {}, { resolve: { alias: { '@fx': join(root, 'src/fx') } } })
  const { text } = await run()
  for (const part of [...LIBRARIES.expected, 'BOTH']) expect(text).toContain(part)
  expect(server.environments.client.depsOptimizer.metadata.depInfoList).toEqual([])
})

test.each([true, false])('follows an included file outside the root, with hmr: %s', async (hmr) => {
  const outside = createProject({})
  onTestFinished(() => removeProject(outside))
  const { run } = await serve(
    { 'app.js': appOf({ text: './a.wgsl' }), 'a.wgsl': `#include @fx/part.wgsl\n${MAIN}` },
    {},
    { resolve: { alias: { '@fx': outside } }, server: { hmr } },
  )
  await expect(run()).rejects.toThrow('500')
  for (const text of [11, 22].map(gainOf))
    await saveUntil(join(outside, 'part.wgsl'), text, async () => expect((await run()).text).toContain(text))
})

test('holds back an edit that a checked target refuses, in a file that only that target reads', async () => {
  const files = {
    'app.js': appOf({ shader: './a.wesl' }),
    'a.wesl': '@fragment fn paint() { @if(TARGET_GLSL) package::gl::slope(); }',
    'gl.wesl': 'fn slope() {}',
  }
  const { root, run, messages, announce } = await serve(files, { check: ['webgl2'] })
  await run()
  await announce('a.wesl')
  await saveUntil(join(root, 'gl.wesl'), 'fn slope() { if dpdxFine(1.0) > 0 { discard; } }', () =>
    expect(messages('error').at(-1)?.err.message).toContain('fine derivatives'),
  )
  const updates = () => messages('update').flatMap((message) => message.updates)
  expect(updates()).toEqual([])
  await saveUntil(join(root, 'gl.wesl'), 'fn slope() { _ = dpdx(1.0); }', () => expect(updates()).not.toEqual([]))
})
