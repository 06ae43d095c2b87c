import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping'
import { describe, expect, test } from 'vitest'
import { appOf, SCENE } from './fixtures.js'
import { BUNDLERS, bundle } from './harness.js'

const NAME = 'my shaders/größe.wgsl'

function trace({ code, map }, text) {
  const before = code.slice(0, code.indexOf(text)).split('\n')
  const traced = new TraceMap(map)
  const { source, line } = originalPositionFor(traced, { line: before.length, column: before.at(-1).length })
  return { source: decodeURI(source), line, content: sourceContentFor(traced, source) }
}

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
    expect(trace(await build('?msl', {}, { minify: true }), '#include').content).toBe(SCENE)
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
