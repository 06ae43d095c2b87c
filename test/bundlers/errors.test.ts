import { describe, expect, test } from 'vitest'
import { appOf, BROKEN, dependencyWith, SCENE, TWO_FRAGMENTS, WITH_WARNING } from './fixtures.js'
import { BUNDLERS, bundle } from './harness.js'
import { underTest } from './versions.js'

const failureOf = (build) =>
  build.then(
    () => expect.unreachable('the build passed'),
    (error) => error.message,
  )

describe.each(BUNDLERS)('%s', (bundler) => {
  const build = (query, shader, options?) =>
    bundle(bundler, { 'app.js': appOf({ shader: `./a.wgsl${query}` }), 'a.wgsl': shader }, options)
  // esbuild counts columns from 0.
  const at = (line, column) => `a.wgsl:${line}:${bundler === 'esbuild' ? column - 1 : column}`

  test('shows every error with its place and frame, and no stack', async () => {
    const message = await failureOf(build('?msl', BROKEN))
    expect(message).toContain(at(2, 10))
    expect(message).toContain("unknown name 'missing'")
    expect(message).toMatch(/2 [|│] {3}return missing;\n.*(\^{7}|~{7})/)
    expect(message).toContain(at(4, 29))
    expect(message).not.toMatch(/^\s+at /m)
  })

  test('adds no error of its own for the named imports of a broken shader', async () => {
    const files = {
      'app.js': `export { vertex, onUpdate } from './a.wgsl?glsl'\nexport { wgsl } from './a.wgsl?variants'`,
      'a.wgsl': BROKEN,
    }
    expect(await failureOf(bundle(bundler, files))).not.toMatch(/['"](vertex|onUpdate|wgsl)['"]/)
  })

  test('reports each problem once, however many queries import the file', async () => {
    const imports = { a: './a.wgsl', b: './a.wgsl?msl', c: './a.wgsl?entry=paint&glsl', d: './a.wgsl?lazy-variants' }
    const buildAll = (shader) => bundle(bundler, { 'app.js': appOf(imports), 'a.wgsl': shader })
    expect((await failureOf(buildAll(BROKEN))).match(/unknown name '\w+'/g)).toEqual([
      "unknown name 'missing'",
      "unknown name 'absent'",
    ])
    expect((await buildAll(WITH_WARNING + SCENE)).warnings).toEqual([expect.stringMatching(/no_such_rule/)])
  })

  test('lists two GLSL entry points of one stage', async () => {
    const message = await failureOf(build('?glsl', TWO_FRAGMENTS))
    expect(message).toContain(at(13, 14))
    expect(message).toContain('several: paint, outline')
  })

  test.each([
    ['?metal', 'unknown target "metal"; expected one of: wgsl, msl, hlsl, glsl'],
    ['?enrty=paint&msl', "unknown query 'enrty=paint'; the queries are: a target, entry="],
    ['?orientation=up&glsl', 'expected one of: dynamic, upright, flipped'],
    ['?msl&hlsl', "has 'msl' and 'hlsl'"],
    ['?entry=&msl', 'lacks a name'],
    ['?entry=nope&msl', 'the entry points are: place, paint'],
    ['?override.gain=loud', "'override.gain' must be a decimal number, true or false, not 'loud'"],
    ['?override.gian=1', 'the overrides are: gain, invert'],
  ])('refuses %s', async (query, expected) => {
    const message = await failureOf(build(query, SCENE))
    expect(message).toContain(expected)
    expect(message).not.toMatch(/^\s+at /m)
  })

  test.each([
    [{ targets: 'msl' }, "unknown option 'targets'; the options are: target, variants, sourceMap"],
    [{ glsl: { es: true } }, "unknown option 'glsl.es'; the options are: glsl.version"],
    [{ glsl: { version: 450 } }, 'unknown glsl.version 450; expected one of: 300 es, 310 es, 450'],
    [{ target: 'metal' }, 'expected one of: wgsl, msl, hlsl, glsl'],
    [{ variants: ['wgsl', 'metal'] }, 'unknown target "metal"'],
    [{ variants: [] }, "option 'variants' must be an array of one or more targets"],
    [{ warnings: { unused: true } }, "unknown warning 'unused'"],
    [{ msl: { bindings: [{ slot: 1 }] } }, "in 'msl.bindings'"],
    [{ overrides: { gain: '2' } }, "option 'overrides.gain' must be a number"],
    [{ include: [3] }, "option 'include' must be a glob"],
    [{ defaultExtension: 'wgsl' }, "remove the option 'defaultExtension'"],
    [{ conditions: { FOG: 1 } }, "'conditions.FOG' must be true or false"],
    ['msl', 'the options must be an object'],
  ])('refuses the options %j', async (options, expected) => {
    expect(await failureOf(build('', SCENE, options))).toContain(expected)
  })

  test('warns of GLSL with no entry point, and gives the packers', async () => {
    const app = `export { Light } from './a.wgsl?glsl'\nexport { wgsl } from './a.wgsl?variants'`
    const { exports, warnings } = await bundle(bundler, { 'app.js': app, 'a.wgsl': 'struct Light { power: f32 }' })
    expect(exports.Light.size).toBe(4)
    expect(warnings).toEqual([expect.stringMatching(/no entry point, so its GLSL has no stages/)])
  })

  test('switches warnings by option', async () => {
    const dead = 'fn f() { let a = 1; return; discard; }'
    expect((await build('', dead)).warnings).toEqual([expect.stringMatching(/can never run/)])
    const warnings = { 'unreachable-code': false, 'unused-value': true }
    expect((await build('', dead, { warnings })).warnings).toEqual([expect.stringMatching(/is never read/)])
  })

  test("warns of the app's shaders, and not of a dependency's", async () => {
    const { warnings } = await bundle(bundler, {
      'app.js': appOf({ ours: './a.wgsl', theirs: 'kit' }),
      'a.wgsl': WITH_WARNING,
      ...dependencyWith(WITH_WARNING),
    })
    expect(warnings).toEqual([expect.stringMatching(/no_such_rule/)])
    expect(warnings[0]).toContain('a.wgsl:1:')
  })
})

test.each(underTest('webpack', 'rspack'))('%s refuses a rule that would turn the module into text', async (bundler) => {
  const files = { 'app.js': appOf({ shader: './a.wgsl' }), 'a.wgsl': SCENE }
  const setup = { webpackRules: [{ test: /\.wgsl$/, type: 'asset/source' }] }
  expect(await failureOf(bundle(bundler, files, {}, setup))).toContain("a rule makes this file 'asset/source'")
})
