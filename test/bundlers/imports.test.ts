import { compile } from 'polyshade/compiler'
import { describe, expect, test } from 'vitest'
import { appOf, dependencyWith, SCENE, shaderOf, TWO_FRAGMENTS } from './fixtures.js'
import { BUNDLERS, bundle } from './harness.js'
import { underTest } from './versions.js'

const codeOf = (target, options = {}, source = SCENE) => compile(source, { target, ...options }).code

describe.each(BUNDLERS)('%s', (bundler) => {
  const build = (imports, files, options?, setup?) =>
    bundle(bundler, { 'app.js': appOf(imports), ...files }, options, setup)

  test.each([{ sourceMap: true }, { sourceMap: false }, { minify: true }])(
    'gives each target, with %o',
    async (setup) => {
      const imports = Object.fromEntries(
        ['wgsl', 'msl', 'hlsl', 'glsl', 'spirv'].map((target) => [target, `./a.wgsl?${target}`]),
      )
      const { exports, code } = await build({ plain: './a.wgsl', ...imports }, { 'a.wgsl': SCENE }, {}, setup)
      expect(exports).toEqual({
        plain: SCENE,
        wgsl: SCENE,
        msl: codeOf('msl'),
        hlsl: codeOf('hlsl'),
        spirv: codeOf('spirv'),
        glsl: {
          vertex: codeOf('glsl', { entryPoint: 'place' }),
          fragment: codeOf('glsl', { entryPoint: 'paint' }),
          entryPoints: [expect.objectContaining({ name: 'place' }), expect.objectContaining({ name: 'paint' })],
        },
      })
      expect(code).not.toMatch(/polyshade-\w{6}/)
    },
  )

  test('exports entry points and stages by name', async () => {
    const { exports } = await bundle(bundler, {
      'app.js': `export { entryPoints } from './a.wgsl?msl'\nexport { compute, vertex } from './b.wgsl?glsl'`,
      'a.wgsl': SCENE,
      'b.wgsl': '@compute @workgroup_size(8) fn work() {}',
    })
    expect(exports.entryPoints).toEqual(compile(SCENE, { target: 'msl' }).entryPoints)
    expect(exports.compute).toMatch(/^#version 310 es/)
    expect(exports.vertex).toBeUndefined()
  })

  test('drops the exports that the app does not use', async () => {
    const files = { 'app.js': `export { vertex } from './a.wgsl?glsl'`, 'a.wgsl': SCENE }
    const { code } = await bundle(bundler, files, {}, { minify: true })
    expect(code).toContain('gl_Position')
    expect(code).not.toMatch(/brightness|outputName/)
  })

  test('chooses entry points and bakes overrides by query', async () => {
    const { exports } = await build(
      {
        glsl: './a.wgsl?entry=place,outline&glsl',
        msl: './a.wgsl?entry=paint&override.gain=-2.5e+1&override.invert=true&msl',
        wgsl: './a.wgsl?override.7=3',
      },
      { 'a.wgsl': TWO_FRAGMENTS },
    )
    expect(exports.glsl.entryPoints.map(({ name }) => name)).toEqual(['place', 'outline'])
    const options = { entryPoint: 'paint', overrides: { gain: -25, invert: true } }
    expect(exports.msl).toBe(codeOf('msl', options, TWO_FRAGMENTS))
    expect(exports.wgsl).toContain('const gain: f32 = 3.0;')
  })

  test('applies its options, and lets a query win', async () => {
    const shared = { names: 'mangled', boundsChecks: false, glsl: { version: '450' } }
    const indexed = 'var<private> a: array<f32, 4>;\nfn at(i: u32) -> f32 { return a[i]; }'
    const { exports } = await build(
      { plain: './a.wgsl', glsl: './a.wgsl?glsl', won: './a.wgsl?override.7=4&wgsl', lacking: './b.wgsl' },
      { 'a.wgsl': SCENE, 'b.wgsl': indexed },
      { target: 'hlsl', overrides: { gain: 2, elsewhere: 1 }, ...shared },
    )
    expect(exports.plain).toBe(codeOf('hlsl', { ...shared, overrides: { gain: 2 } }))
    expect(exports.glsl.vertex).toMatch(/^#version 450/)
    expect(exports.won).toContain('const gain: f32 = 4.0;')
    expect(exports.lacking).toBe(codeOf('hlsl', shared, indexed))
  })

  test("passes on each target's own options", async () => {
    const bindings = [{ group: 0, binding: 0, slot: 5 }]
    const options = { msl: { bindings }, hlsl: { bindings }, spirv: { bindings, version: '1.5' } }
    const imports = { msl: './a.wgsl?msl', hlsl: './a.wgsl?hlsl', spirv: './a.wgsl' }
    const { exports } = await build(imports, { 'a.wgsl': SCENE }, { ...options, target: 'spirv' })
    for (const target of Object.keys(options)) {
      expect(exports[target]).toEqual(codeOf(target, options))
      expect(exports[target]).not.toEqual(codeOf(target))
    }
  })

  test('orients GLSL by query, over the option', async () => {
    const imports = {
      shared: './a.wgsl?glsl',
      own: './a.wgsl?orientation=flipped&glsl',
      all: './a.wgsl?orientation=flipped&variants',
    }
    const { shared, own, all } = (await build(imports, { 'a.wgsl': SCENE }, { glsl: { orientation: 'upright' } }))
      .exports
    const [upright, flipped] = ['upright', 'flipped'].map((orientation) =>
      codeOf('glsl', { entryPoint: 'place', glsl: { orientation } }),
    )
    expect([shared.vertex, own.vertex, all.glsl.vertex]).toEqual([upright, flipped, flipped])
    expect(upright).not.toBe(flipped)
  })

  test('drops SPIR-V that the app does not use', async () => {
    const files = { 'app.js': `export { entryPoints } from './a.wgsl?spirv'`, 'a.wgsl': SCENE }
    expect((await bundle(bundler, files, {}, { minify: true })).code).not.toMatch(/Uint32Array|119734787/)
  })

  test('gives a dependency WGSL for a plain import, and the app its own target', async () => {
    const imports = { theirs: 'kit', ours: 'kit/kit.wgsl' }
    const { exports } = await build(imports, dependencyWith(SCENE), { target: 'hlsl' })
    expect(exports).toEqual({ theirs: SCENE, ours: codeOf('hlsl') })
  })

  test.each([true, false])('keeps text as text, with sourceMap %s', async (sourceMap) => {
    const text = `\n/* \`\${x}\` "\\n" </script> <!-- \u2028\u2029 $& process.env.NODE_ENV\n😀 é\n<\n//# sourceMappingURL=x */\n${SCENE}// end`
    const { exports } = await build({ text: './a.wgsl' }, { 'a.wgsl': text }, { sourceMap })
    expect(exports.text).toBe(text)
  })

  test('reads files as editors save them', async () => {
    const windows = SCENE.replaceAll('\n', '\r\n').replaceAll('  ', '\t')
    const { exports } = await build(
      {
        text: './my shaders/größe 水.wgsl',
        msl: './my shaders/größe 水.wgsl?msl',
        empty: './e.wgsl',
        none: './e.wgsl?glsl',
      },
      { 'my shaders/größe 水.wgsl': `\uFEFF${windows}`, 'e.wgsl': '' },
    )
    expect(exports).toEqual({ text: windows, msl: codeOf('msl'), empty: '', none: { entryPoints: [] } })
  })

  test('takes a shader of many thousand lines', async () => {
    const text = Array.from({ length: 12_000 }, (_, i) => `const c${i} = ${i};\n`).join('')
    expect((await build({ text: './a.wgsl' }, { 'a.wgsl': text })).exports.text).toBe(text)
  })

  test('leaves ?raw to the bundler', async () => {
    const { exports } = await build(
      { raw: './piece.wgsl?raw', msl: './a.wgsl?msl' },
      { 'piece.wgsl': 'not yet { a shader', 'a.wgsl': SCENE },
      {},
      { webpackRules: [{ resourceQuery: /raw/, type: 'asset/source' }], esbuildLoaders: { '.wgsl': 'text' } },
    )
    expect(exports).toEqual({ raw: 'not yet { a shader', msl: codeOf('msl') })
  })

  test('leaves alone the files outside include and inside exclude', async () => {
    // Only JavaScript builds without a loader, so that is what the files left alone hold.
    const { exports } = await build(
      { inside: './gpu/a.wgsl?msl', outside: './b.wgsl', excluded: './gpu/old/c.wgsl', byRegExp: './gpu/d.wgsl' },
      {
        'gpu/a.wgsl': shaderOf(1),
        'b.wgsl': 'export default "b"',
        'gpu/old/c.wgsl': 'export default "c"',
        'gpu/d.wgsl': 'export default "d"',
      },
      { include: './gpu/**', exclude: ['**/old/*.wgsl', /\/d\.wgsl$/g] },
      { esbuildLoaders: { '.wgsl': 'js' } },
    )
    expect(exports).toEqual({ inside: codeOf('msl', {}, shaderOf(1)), outside: 'b', excluded: 'c', byRegExp: 'd' })
  })
})

test.each(underTest('webpack', 'rspack'))('%s keeps new URL() as an asset', async (bundler) => {
  const files = { 'app.js': `export const url = String(new URL('./a.wgsl', import.meta.url))`, 'a.wgsl': SCENE }
  expect((await bundle(bundler, files)).exports.url).toMatch(/\.wgsl$/)
})
