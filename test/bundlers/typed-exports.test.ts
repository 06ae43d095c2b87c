import { reflect } from 'polyshade/compiler'
import { describe, expect, test } from 'vitest'
import { BUNDLERS, bundle } from './harness.js'
import { ship } from './shipped.js'

const SKY = `
struct Cloud { fluffiness: vec3f }
struct Weather { humidity: f32, clouds: array<Cloud, 2> }
struct Camera { lens: mat4x4f }
@group(0) @binding(0) var<uniform> weather: Weather;
@group(0) @binding(1) var<uniform> palette: array<vec4f, 2>;
@fragment fn paint() -> @location(0) vec4f { return palette[0] * weather.humidity; }`

describe.each(BUNDLERS)('%s', (bundler) => {
  test('every form of import has the reflection and the packers', async () => {
    const forms = ['', '?msl', '?glsl', '?spirv', '?variants', '?entry=paint&hlsl']
    const app = forms.map(
      (form, i) =>
        `export { reflection as reflection${i}, Cloud as Cloud${i}, palette as palette${i} } from './sky.wgsl${form}'`,
    )
    const { exports } = await bundle(bundler, { 'app.js': app.join('\n'), 'sky.wgsl': SKY }, {}, { minify: true })
    for (const i of forms.keys()) {
      expect(exports[`reflection${i}`]).toEqual(reflect(SKY))
      expect([...new Float32Array(exports[`Cloud${i}`].pack({ fluffiness: [1, 2, 3] }))]).toEqual([1, 2, 3, 0])
      expect(exports[`palette${i}`].size).toBe(32)
    }
  })

  test('an app that imports only the shader holds nothing else', async () => {
    const { entry, exports } = await ship(bundler, {
      'app.js': `export { default } from './sky.wgsl'`,
      'sky.wgsl': SKY,
    })
    expect(entry).not.toMatch(/DataView|Float32|minBindingSize|JSON|Error|function/)
    expect(entry.length - JSON.stringify(exports.default).length).toBeLessThan(60)
  })

  test('an app that imports one struct holds only that, and the structs in it', async () => {
    const { entry } = await ship(bundler, { 'app.js': `export { Weather } from './sky.wgsl'`, 'sky.wgsl': SKY })
    expect(entry).toMatch(/humidity/)
    expect(entry).toMatch(/fluffiness/)
    expect(entry).not.toMatch(/Camera|lens|palette|paint|minBindingSize|eval|Function\(/)
  })

  test('names that JavaScript or the module has a use for do no harm', async () => {
    const names = [
      'function',
      'arguments',
      'eval',
      'undefined',
      'shader',
      'DataView',
      'Math',
      'JSON',
      'view',
      'toString',
      'Größe',
    ]
    const shader = [...names, 'reflection', 'vertex'].map((name) => `/* __proto__ ' \\ */ struct ${name} { in: f32 }`)
    const imports = [...names, 'reflection$', 'vertex$'].map((name, i) => `${name} as p${i}`)
    const app = `
      import { ${imports} } from './odd.wgsl'
      export const values = [${imports.map((_, i) => `p${i}.unpack(p${i}.pack({ in: ${i} })).in`)}]`
    const { exports } = await bundle(bundler, { 'app.js': app, 'odd.wgsl': shader.join('\n') })
    expect(exports.values).toEqual([...imports.keys()])
  })

  test('a broken shader gives its own error, and none about its exports', async () => {
    const app = `export { Weather, reflection } from './sky.wgsl'\nexport { palette } from './sky.wgsl?glsl'`
    const failure = await bundle(bundler, { 'app.js': app, 'sky.wgsl': `${SKY} const a = missing;` }).catch(String)
    expect(failure).toContain('missing')
    // A bundler quotes a name that it misses. esbuild also shows, unquoted, whichever import it met first.
    expect(failure).not.toMatch(/['"`](Weather|reflection|palette)['"`]/)
  })
})
