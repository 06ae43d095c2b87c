import { compile } from 'polyshade/compiler'
import { describe, expect, test } from 'vitest'
import { appOf, SCENE, TWO_FRAGMENTS } from './fixtures.js'
import { BUNDLERS, bundle } from './harness.js'
import { ship } from './shipped.js'

const MARKS = { wgsl: /@fragment/g, glsl: /gl_Position =/g, msl: /metal_stdlib/g, entryPoints: /outputName/g }
/** What a chunk holds. Only GLSL's default export includes its entry points. */
const contentsOf = (code) => Object.keys(MARKS).filter((name) => code.match(MARKS[name]))
const codeOf = (target, options = {}, source = SCENE) => compile(source, { target, ...options }).code
const PROGRAM = { vertex: codeOf('glsl', { entryPoint: 'place' }), fragment: codeOf('glsl', { entryPoint: 'paint' }) }

describe.each(BUNDLERS)('%s', (bundler) => {
  const shipApp = (app, options?, platform?) => ship(bundler, { 'app.js': app, 'a.wgsl': SCENE }, options, platform)

  test.each(['browser', 'node'])('?variants holds WGSL and GLSL, for a %s', async (platform) => {
    const { exports, entry, chunks } = await shipApp(appOf({ all: './a.wgsl?variants' }), {}, platform)
    expect(exports.all).toEqual({ wgsl: SCENE, glsl: expect.objectContaining(PROGRAM) })
    expect([contentsOf(entry), chunks]).toEqual([['wgsl', 'glsl', 'entryPoints'], []])
  })

  test('the variants option chooses the targets, and a named import keeps only its own', async () => {
    const options = { variants: ['msl', 'wgsl'] }
    const all = await shipApp(`export { default as all, entryPoints } from './a.wgsl?variants'`, options)
    expect(Object.entries(all.exports.all)).toEqual([
      ['msl', codeOf('msl')],
      ['wgsl', SCENE],
    ])
    expect(all.exports.entryPoints.msl).toEqual(compile(SCENE, { target: 'msl' }).entryPoints)
    expect(contentsOf((await shipApp(`export { msl } from './a.wgsl?variants'`, options)).entry)).toEqual(['msl'])
    expect(contentsOf((await shipApp(`export { wgsl } from './a.wgsl?variants'`)).entry)).toEqual(['wgsl'])
  })

  test('a plain import holds its target alone', async () => {
    expect(contentsOf((await shipApp(appOf({ shader: './a.wgsl' }), { target: 'msl' })).entry)).toEqual(['msl'])
  })

  test('a variant that is also imported by itself is bundled once', async () => {
    const { entry } = await shipApp(appOf({ all: './a.wgsl?variants', glsl: './a.wgsl?glsl', wgsl: './a.wgsl?wgsl' }))
    expect([entry.match(MARKS.wgsl).length, entry.match(MARKS.glsl).length]).toEqual([1, 1])
  })

  test.each(['browser', 'node'])('?lazy-variants gives each a chunk, for a %s', async (platform) => {
    const options = { variants: ['wgsl', 'glsl', 'msl'] }
    const { exports, entry, chunks } = await shipApp(appOf({ load: './a.wgsl?lazy-variants' }), options, platform)
    expect(contentsOf(entry)).toEqual([])
    expect(
      chunks
        .map((chunk) => contentsOf(chunk).join())
        .filter(Boolean)
        .sort(),
    ).toEqual(['glsl,entryPoints', 'msl', 'wgsl'])
    expect(await exports.load.wgsl()).toBe(SCENE)
    expect(await exports.load.glsl()).toMatchObject(PROGRAM)
  })

  test('no code for hot reload ships', async () => {
    const app = ['', '?glsl', '?variants', '?lazy-variants']
      .map(
        (query, i) =>
          `import s${i}, { onUpdate as on${i} } from './a.wgsl${query}'\nexport { s${i} }\nexport const stop${i} = on${i}(console.log)`,
      )
      .join('\n')
    const { exports, entry, chunks } = await shipApp(app)
    expect(entry + chunks.join()).not.toMatch(/\bhot\b|webpackHot|listeners|Changed|polyshade:|origins/)
    expect(exports.stop0()).toBeUndefined()
  })

  test('a query applies to every variant, and GLSL is for WebGL2', async () => {
    const files = {
      'app.js': appOf({ all: './größe 水.wgsl?entry=place,outline&override.7=-0&variants' }),
      'größe 水.wgsl': TWO_FRAGMENTS,
    }
    const { all } = (await bundle(bundler, files, { glsl: { version: '450' } })).exports
    expect(all.wgsl).toBe(codeOf('wgsl', { entryPoint: ['place', 'outline'], overrides: { gain: -0 } }, TWO_FRAGMENTS))
    expect(all.glsl.fragment).toBe(codeOf('glsl', { entryPoint: 'outline' }, TWO_FRAGMENTS))
    expect(all.glsl.fragment).toMatch(/^#version 300 es/)
  })

  test.each(['variants', 'lazy-variants'])('?%s refuses at its line what WebGL2 cannot run', async (form) => {
    const files = {
      'app.js': appOf({ all: `./a.wgsl?${form}` }),
      'a.wgsl': `@group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
@compute @workgroup_size(1) fn work() { let old = atomicAdd(&count, 1); }`,
    }
    const failure = await bundle(bundler, files).catch(String)
    for (const part of ['a.wgsl:2:', 'unsupported-on-target', "add 'js' to 'variants'", "out of the set with 'entry='"])
      expect(failure).toContain(part)
    expect(failure).not.toContain('310 es')
  })
})
