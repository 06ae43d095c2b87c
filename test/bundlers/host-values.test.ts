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
