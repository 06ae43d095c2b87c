import { describe, expect, test } from 'vitest'
import { appOf } from './fixtures.js'
import { BUNDLERS, bundle } from './harness.js'

const FORKED = `struct Sun { power: f32 }
@group(0) @binding(0) var<uniform> sun: Sun;
@if(TARGET_GLSL) @group(0) @binding(1) var<uniform> stars: array<vec4f, 4>;
@else @group(0) @binding(1) var<storage> stars: array<vec4f>;
@if(TARGET_WGSL) override lanes = 1;
@if(TARGET_WGSL) @compute @workgroup_size(lanes) fn step() {}
@fragment fn paint() -> @location(0) vec4f { return stars[0] * sun.power; }
`

describe.each(BUNDLERS.filter((name) => ['vite', 'webpack', 'esbuild'].includes(name)))('%s', (bundler) => {
  const build = (app, files, options?) =>
    bundle(bundler, { 'app.js': typeof app === 'string' ? app : appOf(app), ...files }, options, { development: true })

  test('each output has the condition of its target, unless it is unchecked or the import gives one', async () => {
    const names = ['WGSL', 'GLSL', 'MSL', 'HLSL', 'SPIRV', 'JS']
    const shader = `${names.map((name) => `@if(TARGET_${name}) const ${name} = 1;\n`).join('')}@compute @workgroup_size(1) fn f() {}`
    const queries = ['', '?wgsl', '?glsl', '?msl', '?spirv', '?if=TARGET_JS&glsl', '?if=-TARGET_JS&wgsl']
    const app = `${queries.map((query, i) => `import { reflection as r${i} } from './a.wgsl${query}'\n`).join('')}
      export const all = [${queries.map((_, i) => `r${i}`)}].map(({ constants }) => constants.map(({ name }) => name).join())
      export { default as piece } from './a.wgsl?unchecked'`
    const { exports, warnings } = await build(app, { 'a.wgsl': shader }, { target: 'hlsl' })
    expect(exports.all).toEqual(['HLSL', 'WGSL', 'GLSL', 'MSL', 'SPIRV', 'JS', ''])
    expect(exports.piece).not.toContain('const')
    expect(warnings).toEqual([])
  })

  test("takes constants from the option and from the query, and passes the query's on to a set's variants", async () => {
    const shader = `import constants::{N, TINT};
#ifdef DIM
const gain = 0.25;
#else
const gain = 1.0;
#endif
@fragment fn paint() -> @location(0) vec4f { return vec4f(TINT * gain, N + constants::ON); }`
    const imports = {
      shared: './a.wgsl',
      own: './a.wgsl?const.N=8.0&if=DIM&wgsl',
      set: './a.wgsl?const.TINT=vec3f(7 % 4, f32(%21(true %26%26 false)), 1e+1)&variants',
      slip: './a.wgsl?const.M=1&wgsl',
    }
    const options = { constants: { N: 4, ON: 0.5, TINT: 'vec3f(1)' } }
    const { exports, warnings, map } = await build(imports, { 'a.wgsl': shader }, options)
    expect(exports.shared).toMatch(/gain = 1.0;[^]*const N = 4;/)
    expect(exports.own).toMatch(/gain = 0.25;[^]*const N = 8.0;/)
    expect(exports.set.wgsl).toContain('const TINT = vec3f(7 % 4, f32(!(true && false)), 1e+1);')
    expect(exports.set.glsl.fragment).toContain('3.0, 1.0, 10.0, 4.5')
    expect(warnings).toEqual([expect.stringContaining("constant 'M'")])
    expect(map.sources.filter((source) => !/app\.js$|a\.wgsl(\?|$)|webpack\/(runtime|bootstrap)/.test(source))).toEqual(
      [],
    )
  })

  test('an alias called constants comes before the host, and production has nothing to warn of', async () => {
    const files = {
      'app.js': appOf({ a: './a.wgsl' }),
      'a.wgsl': 'const a = constants::N;',
      'own.wesl': 'const N = 1;',
    }
    const given = await bundle(bundler, files, { constants: { N: 2 } })
    expect([given.exports.a, given.warnings]).toEqual([expect.stringContaining('N = 2'), []])
    const own = await bundle(bundler, files, { constants: { N: 2 } }, { aliases: { constants: 'own.wesl' } })
    expect(own.exports.a).toContain('N = 1')
  })

  test('links wildcards and re-exports, and reports what the linker finds', async () => {
    const files = {
      'a.wesl': 'public import package::fx::paint as main;\nimport package::fx::*;\nconst gain = 1;',
      'b.wesl': '\nconst c = package::fx::POWER + constants::N;',
      'fx.wesl': 'private const POWER = 2.0; const gain = 2; @fragment public fn paint() { _ = POWER; }',
    }
    const { exports, warnings } = await build("export { entryPoints } from './a.wesl?msl'", files)
    expect(exports.entryPoints.map(({ name }) => name)).toEqual(['main'])
    expect(warnings).toEqual([expect.stringMatching(/(?=[^]*a\.wesl:3:)(?=[^]*hides a name)/)])
    await expect(build({ b: './b.wesl' }, files)).rejects.toThrow('?const.N=')
    await expect(build({ b: './b.wesl?const.N=1' }, files)).rejects.toThrow("'POWER' is private")
  })

  test('the variants of a set follow their own targets, and its reflection is that of the first', async () => {
    const app =
      "export { default as set, entryPoints, reflection } from './a.wgsl?override.lanes=2&entry=step,paint&variants'"
    const { set, entryPoints, reflection } = (await build(app, { 'a.wgsl': FORKED })).exports
    expect(set.wgsl).toContain('var<storage>')
    expect(set.glsl.fragment).toContain('#version 300 es')
    expect(entryPoints.wgsl.map(({ name }) => name)).toEqual(['step', 'paint'])
    expect(entryPoints.glsl.map(({ name }) => name)).toEqual(['paint'])
    expect(reflection.bindings[1].layout.buffer.type).toBe('read-only-storage')
  })

  test('a struct that two variants lay out differently is an error', async () => {
    const files = { 'a.wgsl': FORKED.replace('{ power', '{ @if(TARGET_GLSL) flip: f32, power') }
    await expect(build({ set: './a.wgsl?lazy-variants' }, files)).rejects.toThrow(
      /(?=[^]*a\.wgsl:1:[78])(?=[^]*the glsl variant lays out 'Sun' differently)/,
    )
  })
})
