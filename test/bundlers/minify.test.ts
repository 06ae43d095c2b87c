import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { compile, validate } from 'polyshade/compiler'
import { describe, expect, test } from 'vitest'
import { appOf, SCENE } from './fixtures.js'
import { BUNDLERS, bundle } from './harness.js'

const BUFFERS = `@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<storage, read> src: array<u32>;
`

/** Faults that users met in other minifiers: [source, what the right output holds]. */
const FIELD_CASES = {
  minusMinus: [
    `${BUFFERS}@compute @workgroup_size(1) fn main() {
  var k = i32(src[0]);
  k++;
  out[0] = u32(k -
    -k);
  out[1] = divide(&k);
}
fn divide(p: ptr<function, i32>) -> u32 { return u32(12 / *p) + u32(7 & *&*p); }`,
    /(\w)- -\1.*12\/ \*\w/,
  ],
  lineJoin: [
    `${BUFFERS}@must_use
fn twice(v: u32) -> u32 {
  return
    v + v;
}
@compute @workgroup_size(1)
fn main() {
  let
    r = twice(src[0]);
  out[0] = r * r;
}`,
    /return (\w)\+\1;.*let \w=/,
  ],
  commentPairing: [
    `${BUFFERS}@compute @workgroup_size(1)
fn main() {
  out[0] = 1u;
  /* after https://example.test/paper */
  out[0] += 10u;
  /* plain */
  // a stray */ here
  /* outer /* inner */ still outer */
  let/**/bonus = 100u;
  out[0] += bonus;
}`,
    /\[0\]=1;\w+\[0\]\+=10;.*100/,
  ],
}

const minified = (minify, options = {}) => compile(SCENE, { target: 'wgsl', minify, ...options }).code

describe.each(BUNDLERS)('%s', (bundler) => {
  const imports = { plain: './a.wgsl', msl: './a.wgsl?msl' }
  const build = (options, setup?) => bundle(bundler, { 'app.js': appOf(imports), 'a.wgsl': SCENE }, options, setup)

  test("is 'safe' by default in production, and off in development", async () => {
    const production = await build({ minify: undefined })
    expect(production.exports).toEqual({ plain: minified('safe'), msl: minified('safe', { target: 'msl' }) })
    expect(production.exports.plain).toContain('var<uniform> tint:vec4f;')
    expect((await build({ minify: undefined }, { development: true })).exports.plain).toBe(SCENE)
  })

  test('follows the options in either mode', async () => {
    expect((await build({ minify: false })).exports.plain).toBe(SCENE)
    expect((await build({ minify: true }, { development: true })).exports.plain).not.toContain('tint')
    const kept = await build({ minify: true, keepNames: ['tint'] })
    expect(kept.exports.plain).toBe(minified(true, { keepNames: ['tint'] }))
    expect(kept.exports.plain).toContain('tint')
  })

  test('maps a minified shader to its file', async () => {
    const { code, map } = await bundle(
      bundler,
      { 'app.js': appOf({ a: './a.wgsl' }), 'a.wgsl': SCENE },
      { minify: true },
    )
    const before = code.slice(0, code.indexOf('override gain')).split('\n')
    const origin = originalPositionFor(new TraceMap(map), { line: before.length, column: before.at(-1).length })
    expect(origin).toMatchObject({ source: expect.stringMatching(/a\.wgsl$/), line: 1 })
  })

  test.each(['safe', true])('keeps apart what other minifiers fused, with %s', async (minify) => {
    const names = Object.keys(FIELD_CASES)
    const files = Object.fromEntries(names.map((name) => [`${name}.wgsl`, FIELD_CASES[name][0]]))
    const app = appOf(Object.fromEntries(names.map((name) => [name, `./${name}.wgsl`])))
    const { exports } = await bundle(bundler, { 'app.js': app, ...files }, { minify })
    for (const name of names) {
      expect(validate(exports[name])).toEqual([])
      expect(exports[name]).toMatch(FIELD_CASES[name][1])
    }
  })
})
