import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping'
import { describe, expect, test } from 'vitest'
import { appOf, GAIN, LIBRARIES, MAIN } from './fixtures.js'
import { BUNDLERS, bundle } from './harness.js'

const count = (text, part) => text.split(part).length - 1

describe.each(BUNDLERS)('%s', (bundler) => {
  const build = (imports, files, options?, setup?) =>
    bundle(bundler, { 'app.js': appOf(imports), ...files }, options, { development: true, ...setup })
  const textOf = async (files, options?, setup?) =>
    (await build({ shader: './main.wgsl' }, files, options, setup)).exports.shader

  test('includes a file once, however its path is spelt, with no warning', async () => {
    const { exports, warnings } = await build(
      { shader: './main.wgsl' },
      {
        'main.wgsl': `#include "fx/a.wgsl"\n#include "fx/b.wgsl"\n#include ~/core\n${MAIN}`,
        'fx/a.wgsl': '#include "../core.wgsl"\n',
        'fx/b.wgsl': '#include "./../fx/../core.wgsl"\n',
        'core.wgsl': GAIN,
      },
      {},
      { aliases: { '~': '.' } },
    )
    expect(count(exports.shader, 'fn gain')).toBe(1)
    expect(warnings).toEqual([])
  })

  test('takes every spelling, and never opens a commented include', async () => {
    const shader = await textOf({
      'main.wgsl': `#include one.wgsl;\r\n#include 'two.wgsl'\r\n#include /shared/three.wgsl\r\n// #include gone.wgsl\r\n/* #include gone.wgsl */\r\n${MAIN}`,
      'one.wgsl': 'const ONE = 1;\n',
      'two.wgsl': 'const TWO = 2;\n',
      'shared/three.wgsl': GAIN,
    })
    for (const part of ['ONE', 'TWO', 'fn gain']) expect(shader).toContain(part)
  })

  test('finds aliases, packages and WESL libraries', async () => {
    const shader = await textOf(
      { ...LIBRARIES.files, 'main.wgsl': LIBRARIES.shader },
      {},
      { aliases: LIBRARIES.aliases },
    )
    for (const part of LIBRARIES.expected) expect(shader).toContain(part)
  })

  test('makes a module of a file with no include, of an empty one, and of each query', async () => {
    const { exports } = await build(
      {
        plain: './main.wgsl',
        empty: './empty.wgsl',
        gl: './main.wgsl?glsl',
        wesl: './main.wesl?msl',
        all: './main.wesl?variants',
      },
      {
        'main.wgsl': GAIN + MAIN,
        'empty.wgsl': '',
        'main.wesl': `import package::fx::gain;\n${MAIN}`,
        'fx.wesl': GAIN,
      },
    )
    expect(exports).toMatchObject({
      plain: GAIN + MAIN,
      empty: '',
      gl: { fragment: expect.stringContaining('#version') },
    })
    expect(exports.wesl).toContain('float gain(')
    expect(exports.all.wgsl).toContain('fn gain')
  })

  test.each([
    ['as the app sets it', {}],
    ['whatever the target', { target: 'msl' }],
  ])('links a dependency that imports its own shader, %s', async (_, options) => {
    const files = {
      'node_modules/glow-kit/package.json': '{ "name": "glow-kit", "type": "module", "main": "index.js" }',
      'node_modules/glow-kit/index.js': appOf({ default: './main.wesl' }),
      'node_modules/glow-kit/main.wesl': `#include part.wgsl\n${MAIN}`,
      'node_modules/glow-kit/part.wgsl': GAIN,
    }
    expect((await build({ glow: 'glow-kit' }, files, options)).exports.glow).toBe(`${GAIN}\n${MAIN}`)
  })

  test('leaves ?raw untouched, beside a linked import', async () => {
    const main = `#include part.wgsl\n${MAIN}`
    const setup = {
      webpackRules: [{ resourceQuery: /raw/, type: 'asset/source' }],
      esbuildLoaders: { '.wgsl': 'text' },
    }
    const imports = { linked: './main.wgsl', raw: './main.wgsl?raw' }
    const { exports } = await build(imports, { 'main.wgsl': main, 'part.wgsl': GAIN }, {}, setup)
    expect(exports).toEqual({ linked: `${GAIN}\n${MAIN}`, raw: main })
  })

  test("warns of the app's included files, and not of a package's", async () => {
    const unreachable = (name) => `fn ${name}() { return; discard; }`
    const files = {
      'main.wgsl': '#include kit/a\n#include b',
      'node_modules/kit/a.wgsl': unreachable('a'),
      'b.wgsl': unreachable('b'),
    }
    expect((await build({ shader: './main.wgsl' }, files)).warnings).toEqual([expect.stringContaining('b.wgsl:1:')])
  })

  test('gives a permutation for each set of conditions', async () => {
    const { exports, warnings } = await build(
      { none: './a.wesl', fog: './a.wesl?if=FOG,-LIT', both: './a.wesl?if=FOG&variants', slip: './a.wesl?if=FGO&wgsl' },
      { 'a.wesl': `@if(FOG) const fog = 1;\n@if(LIT) const lit = 1;\n${GAIN}${MAIN}` },
      { conditions: { LIT: true } },
    )
    const names = (text) => text.match(/fog|lit/g).join()
    expect([exports.none, exports.fog, exports.both.wgsl].map(names)).toEqual(['lit', 'fog', 'fog,lit'])
    expect(warnings).toEqual([expect.stringContaining("'FGO'")])
  })

  test("names files from the root in SPIR-V's debug information", async () => {
    const files = { 'gpu/main.wgsl': `#include fx/part.wgsl\n${MAIN}`, 'gpu/fx/part.wgsl': GAIN }
    const { exports } = await build({ words: './gpu/main.wgsl?spirv' }, files, { spirv: { debugInfo: true } })
    const names = Buffer.from(exports.words.buffer)
      .toString()
      .match(/[\w/-]+\.wgsl(?=\0)/g)
    expect(names).toEqual(Object.keys(files))
  })

  test('leaves unchecked pieces as they are, even in production', async () => {
    const piece = 'var  t: texture_storage_2d<{FORMAT}, write>; // kept\n#include <fog>\n'
    const files = { 'a.wgsl': `#include b.wgsl;${piece}`, 'b.wgsl': GAIN, 'parts/c.wgsl': piece }
    const imports = { a: './a.wgsl?unchecked', c: './parts/c.wgsl' }
    const built = await build(imports, files, { unchecked: 'parts/**', target: 'glsl' }, { development: false })
    expect(built.exports).toEqual({ a: GAIN + piece, c: piece })
    await expect(build({ a: './a.wgsl?unchecked&msl' }, files)).rejects.toThrow("'unchecked'")
    await expect(build({ a: './a.wgsl' }, { 'a.wgsl': 'fn f() { g(); }' })).rejects.toThrow('?unchecked')
  })

  test.each([
    ['a wrong name', '\nfn gain() -> f32 { return absent; }', /part\.wgsl:2:2[67][^]*return absent/],
    [
      'a missing file',
      '\n#include gone.wgsl',
      /(?=[^]*cannot find 'gone.wgsl')(?=[^]*part\.wgsl:2:[01])(?=[^]*main\.wgsl:1:[01])/,
    ],
    ['a cycle', '#include ../main.wgsl', /main\.wgsl -> .*part\.wgsl -> .*main\.wgsl/],
  ])('reports %s in the included file', async (_, part, message) => {
    await expect(textOf({ 'main.wgsl': `#include fx/part.wgsl\n${MAIN}`, 'fx/part.wgsl': part })).rejects.toThrow(
      message,
    )
  })

  test.each(['wgsl', 'glsl', 'msl', 'unchecked'])('maps ?%s to each file', async (query) => {
    const files = {
      'main.wgsl':
        '#include "my fx/größe.wgsl"\n@fragment fn main(@location(0) x: f32) -> @location(0) vec4f {\n  return vec4f(tan(gain(x)));\n}\n',
      'my fx/größe.wgsl': '\nfn gain(x: f32) -> f32 {\n\n  return cos(x);\n}\n',
    }
    const { code, map } = await build({ shader: `./main.wgsl?${query}` }, files)
    const traced = new TraceMap(map)
    const trace = (text) => {
      const before = code.slice(0, code.indexOf(text)).split('\n')
      const { source, line } = originalPositionFor(traced, { line: before.length, column: before.at(-1).length })
      return [sourceContentFor(traced, source), line]
    }
    expect(trace('cos(')).toEqual([files['my fx/größe.wgsl'], 4])
    expect(trace('tan(')).toEqual([files['main.wgsl'], 3])
  })
})
