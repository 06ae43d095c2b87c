import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping'
import polyshade from 'polyshade/vite'
import { createServer } from 'vite'
import { describe, expect, onTestFinished, test } from 'vitest'
import { appOf, SCENE } from './fixtures.js'
import { BUNDLERS, bundle } from './harness.js'
import { createProject, removeProject } from './project.js'

const NAME = 'my shaders/größe.wgsl'

function positionOf(code, text) {
  const before = code.slice(0, code.indexOf(text)).split('\n')
  return { line: before.length, column: before.at(-1).length }
}

function trace({ code, map }, text) {
  const traced = new TraceMap(map)
  const { source, line } = originalPositionFor(traced, positionOf(code, text))
  return { source: decodeURI(source), line, content: sourceContentFor(traced, source) }
}

test("the dev server's map keeps columns, past escapes and in every stage", async () => {
  const source = SCENE.replace('  let brightness', '\t/* "\\" </ */\tlet brightness')
  const root = createProject({ 'a.wgsl': source })
  const server = await createServer({
    root,
    configFile: false,
    plugins: [polyshade()],
    server: { middlewareMode: true, ws: false, watch: null },
  })
  onTestFinished(() => server.close().then(() => removeProject(root)))
  for (const target of ['wgsl', 'glsl']) {
    const { code, map } = await server.environments.client.pluginContainer.load(`${root}/a.wgsl?${target}`)
    for (const text of ['sqrt(', '0.0, 1.0'])
      expect(originalPositionFor(new TraceMap(map), positionOf(code, text))).toMatchObject(positionOf(source, text))
  }
})

describe.each(BUNDLERS)('%s', (bundler) => {
  const build = (query, options?, setup?) =>
    bundle(bundler, { 'app.js': appOf({ shader: `./${NAME}${query}` }), [NAME]: SCENE }, options, setup)

  test.each(['wgsl', 'msl', 'hlsl', 'glsl'])('leads from a line of %s to its line of WGSL', async (target) => {
    const built = await build(`?${target}`)
    expect(trace(built, 'sqrt(')).toEqual({ source: expect.stringContaining(NAME), line: 10, content: SCENE })
    expect(trace(built, ', 0.0').line).toBe(6)
    expect(built.map.sources.join()).not.toMatch(/polyshade-\w{6}/)
  })

  test('leads to the file from a minified bundle', async () => {
    // Rolldown's minifier moves a string that is used once to its use.
    const files = { 'app.js': appOf({ a: './a.wgsl?msl', b: './a.wgsl?msl' }), 'a.wgsl': SCENE }
    expect(trace(await bundle(bundler, files, {}, { minify: true }), '#include').content).toBe(SCENE)
  })

  test('gives each line of GLSL its origin, in development alone', async () => {
    const { shader } = (await build('?glsl', { sourceMap: false }, { development: true })).exports
    const line = shader.fragment.split('\n').findIndex((text) => text.includes('sqrt('))
    expect(shader.origins.fragment[line]).toMatch(new RegExp(`^${NAME}:10:\\d+$`))
    expect(shader.origins.vertex[0]).toBe('')
    expect((await build('?glsl')).code).not.toContain('origins')
  })

  test('gives no map of its own under sourceMap: false', async () => {
    expect((await build('?msl', { sourceMap: false })).map.sourcesContent ?? []).not.toContain(SCENE)
  })
})
