// What the plugin must work out for itself in Rollup and Rolldown, which have no mode and no root of an app.
import { join } from 'node:path'
import rolldownPlugin from 'polyshade/rolldown'
import rollupPlugin from 'polyshade/rollup'
import { rolldown } from 'rolldown'
import { rollup } from 'rollup'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { appOf, BROKEN, GAIN, MAIN, SCENE } from './fixtures.js'
import { bundle, watch } from './harness.js'
import { createProject, removeProject } from './project.js'
import { eventually } from './saving.js'

function projectWith(shader, files = {}) {
  const root = createProject({ 'app.js': appOf({ shader: './a.wgsl?wgsl' }), 'a.wgsl': shader, ...files })
  onTestFinished(() => removeProject(root))
  return root
}

describe.each([
  ['rollup', rollup, rollupPlugin],
  ['rolldown', rolldown, rolldownPlugin],
])('%s', (bundler, start, polyshade) => {
  async function codeOf(root, plugin = polyshade()) {
    const build = await start({ input: join(root, 'app.js'), plugins: [plugin] })
    return (await build.generate({})).output[0].code
  }

  test('with no NODE_ENV, a build is for production and watch mode for development', async () => {
    vi.stubEnv('NODE_ENV', undefined)
    onTestFinished(() => void vi.unstubAllEnvs())
    const root = projectWith(SCENE)
    expect(await codeOf(root)).toContain('var<uniform> tint:vec4f;')
    let app
    onTestFinished(await watch(bundler, root, (outcome) => (app = outcome), {}, { minify: undefined }))
    await eventually(() => expect(app).toEqual({ shader: SCENE }))
  })

  test('writes a shader line by line only for a source map', async () => {
    const files = { 'app.js': appOf({ shader: './a.wgsl' }), 'a.wgsl': SCENE }
    expect((await bundle(bundler, files, {}, { sourceMap: true })).code).toContain('.join(')
    expect((await bundle(bundler, files, {}, { sourceMap: false })).code).not.toContain('.join(')
  })

  test("finds a package's file for an include with no other plugin", async () => {
    const root = projectWith(`#include kit/gain.wgsl\n${MAIN}`, { 'node_modules/kit/gain.wgsl': GAIN })
    expect(await codeOf(root)).toContain('fn gain')
  })

  test('fails each of two builds that share the plugin', async () => {
    const [root, plugin] = [projectWith(BROKEN), polyshade()]
    const failures = await Promise.all([codeOf(root, plugin).catch(String), codeOf(root, plugin).catch(String)])
    for (const failure of failures) expect(failure).toContain("unknown name 'missing'")
  })
})
