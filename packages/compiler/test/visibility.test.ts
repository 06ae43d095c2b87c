// `public`, `private` and re-exports, as the Visibility page of WESL's specification has them.
import { describe, expect, test } from 'vitest'
import { analyze, compile, reflect } from '../src/index.js'
import { joined, linkError, linked, outcome } from './linking.js'

/** The modules of an installed package, or of `kit`. */
const library = (modules, name = 'kit') =>
  Object.fromEntries(Object.entries(modules).map(([module, text]) => [`node_modules/${name}/${module}.wesl`, text]))

const errors = async (main, others = {}) =>
  (await outcome({ 'main.wesl': main, ...others })).map((line) =>
    line.replace('node_modules/', '').replace(' error', ''),
  )

const check = async (main, others, expected) => expect(await errors(main, others)).toEqual(expected ? [expected] : [])

const LEVELS = 'public const open = inner + own; const inner = 1; private const own = 2;'
const BINDING = '@group(3) @binding(1)'
const COMPUTE = '@compute @workgroup_size(1)'

test('each declaration takes a keyword, which the output loses', async () => {
  const main = `public struct S { private: f32 } private alias T = S; ${BINDING} public var<uniform> u: S;
    private /* kept */ var<private> private: f32; @must_use @if(!A) public fn f() -> f32 { return private; } @if(A) private const c = 1;`
  expect(await joined({ 'main.wesl': main })).toBe(
    `struct S { private: f32 } alias T = S; ${BINDING} var<uniform> u: S; /* kept */ var<private> private: f32; @must_use fn f() -> f32 { return private; }`,
  )
})

describe('between modules', () => {
  test.each([
    ['public const_assert true;', {}, 'main.wesl:1:8 unexpected-token'],
    ['private import package::a::k;', {}, 'main.wesl:1:9 unexpected-token'],
    [`public ${COMPUTE} fn f() {}`, {}, 'main.wesl:1:8 unexpected-token'],
    ['fn f() { public const a = 1; }', {}, 'main.wesl:1:10 reserved-word'],
    ['const c = package::a::open + package::a::inner;', { 'a.wesl': LEVELS }],
    ['const c = package::a::own;', { 'a.wesl': LEVELS }, 'main.wesl:1:11 not-visible'],
    ['import package::a::own; const c = own + own;', { 'a.wesl': LEVELS }, 'main.wesl:1:20 not-visible'],
    ['private const k = 1; const c = package::main::k;', {}],
    [
      'private const k = 1; const c = package::a::j;',
      { 'a.wesl': 'const j = super::main::k;' },
      'a.wesl:1:11 not-visible',
    ],
    ['const c = kit::a::open;', library({ a: LEVELS })],
    ['const c = kit::a::inner;', library({ a: LEVELS }), 'main.wesl:1:11 not-visible'],
    ['import kit::a::inner;', library({ a: LEVELS })],
    ['import kit::a::{open, inner}; const c = open;', library({ a: LEVELS }), 'main.wesl:1:23 not-visible'],
    ['import kit::{open, inner}; const c = open + inner::k;', library({ lib: LEVELS, inner: 'public const k = 1;' })],
    [
      'const c = kit::b::k + fx::j;',
      {
        ...library({ a: LEVELS, b: 'public const k = package::a::inner;' }),
        ...library({ lib: 'const j = kit::a::open;' }, 'fx'),
      },
    ],
    [
      'const c = fx::j + kit::b::k;',
      {
        ...library({ a: LEVELS, b: 'public const k = package::a::inner;' }),
        ...library({ lib: 'const j = kit::a::open;' }, 'fx'),
      },
    ],
    [
      'const c = near::a::inner;',
      { 'wesl.toml': '[dependencies]\nnear = { path = "n" }', 'n/wesl.toml': '', 'n/shaders/a.wesl': LEVELS },
      'main.wesl:1:11 not-visible',
    ],
  ])('%j', check)

  const SHAPES =
    'struct Ring { sides: u32 } public fn ring() -> Ring { return Ring(3); } public struct Pair { first: Ring }'
  test.each([
    ['fn f(p: kit::Pair) -> u32 { let r = kit::ring(); return r.sides + p.first.sides; }', library({ lib: SHAPES })],
    ['fn f() { var r: kit::Ring; }', library({ lib: SHAPES }), 'main.wesl:1:17 not-visible'],
    [
      'alias A = kit::Pair;',
      library({ lib: `${SHAPES}\npublic alias Loop = Ring;` }),
      'kit/lib.wesl:2:14 widened-visibility',
    ],
    ['alias A = kit::Rings;', library({ lib: `${SHAPES} public alias Rings = array<Ring, 2>;` })],
    ['alias A = kit::Far;', library({ lib: `${SHAPES} alias Near = Pair; public alias Far = Near;` })],
    [
      'alias A = kit::b::Far;',
      library({ lib: `${SHAPES} alias Near = Ring;`, b: 'public alias Far = package::Near;' }),
      'kit/b.wesl:1:14 widened-visibility',
    ],
    ['private struct S { a: f32 } private alias B = S;\nalias A = B;', {}, 'main.wesl:2:7 widened-visibility'],
    ['public alias A = kit::S;', library({ lib: 'struct S { a: f32 }' })],
    ['public alias A = B; alias B = A;', {}, 'main.wesl:1:14 cyclic-declaration'],
  ])('a type that cannot be named: %j %#', check)
})

describe('re-exports', () => {
  const KIT = library({
    all: 'public import super::maths::{half, S as T}; public import super::maths::S as U; import super::maths::k; @!wildcardable;',
    maths: 'public fn half(s: S) -> f32 { return s.a / 2; } public struct S { a: f32 } public const k = 1;',
  })

  test('every path leads to one declaration', async () => {
    const main =
      'import kit::all::*; import kit::maths::S; fn f(a: T, b: U) -> f32 { return half(a) + kit::all::half(S(b.a)); }'
    const files = { 'main.wesl': main, ...KIT }
    expect([(await joined(files)).match(/struct|fn half/g), await outcome(files)]).toEqual([['fn half', 'struct'], []])
  })

  test.each([
    ['import kit::{all::half, maths::half}; fn f() { _ = half(kit::all::T()); }', KIT],
    ['import kit::{all::half, maths::k as half};', KIT, 'main.wesl:1:32 duplicate-name'],
    ['const c = kit::all::k;', KIT, 'main.wesl:1:11 unresolved-import'],
    ['public import kit::all::*;', KIT, 'main.wesl:1:25 unexpected-token'],
    ['public import kit::all;', KIT, 'main.wesl:1:20 unresolved-import'],
    ['public import package::a::inner; const c = inner;', { 'a.wesl': LEVELS }, 'main.wesl:1:27 widened-visibility'],
    [
      'const c = kit::b::k;',
      library({ a: LEVELS, b: 'public import super::a::own; public const k = 1;' }),
      'kit/b.wesl:1:25 widened-visibility',
    ],
    [
      'const c = package::a::k;',
      { 'a.wesl': 'public import super::b::k;', 'b.wesl': 'public import super::a::k;' },
      'b.wesl:1:25 unresolved-import',
    ],
    ['const c = 1;\n#include i', { 'i.wgsl': 'public import package::a::open;', 'a.wesl': LEVELS }],
  ])('%j', check)

  test('a long chain needs no deep stack', async () => {
    const chain = Array.from({ length: 2000 }, (_, i) => [`m${i}.wesl`, `public import super::m${i + 1}::k;`])
    await check('const c = package::m0::k;', { ...Object.fromEntries(chain), 'm2000.wesl': 'public const k = 1;' })
  })
})

describe('what the host sees', () => {
  const BLUR = library({
    lib: `${BINDING} public var<storage, read_write> cells: array<f32>;
      @id(ID) public override gain = 2.0; public override taps: u32; private override twice = 2 * taps; const ID = 7;
      @compute @workgroup_size(twice) public fn blur() { cells[taps] *= gain; }
      @fragment public fn idle() {} public fn first() -> f32 { return cells[0]; }`,
  })
  const namesOf = (items) => items.map(({ name }) => name)

  test('is what the shader passes on, by the names that it gives', async () => {
    const source = await linked({
      'main.wesl': 'public import kit::{blur as soften, cells as data, taps as width}; import kit::idle;',
      ...BLUR,
    })
    const { entryPoints, bindings, overrides } = reflect(source)
    expect([entryPoints, bindings, overrides, analyze(source).overrides].map(namesOf)).toEqual([
      ['soften'],
      ['data'],
      ['width'],
      ['width'],
    ])
    expect([bindings[0].group, bindings[0].binding, entryPoints[0].workgroupSizeOverrides[0]]).toEqual([
      3,
      1,
      ['width'],
    ])
    expect(source.text).not.toMatch(/@id|\bgain\b/)
    expect(() => compile(source, { target: 'msl', overrides: { width: 1, gain0: 3 } })).toThrow('no override named')
    expect(compile(source, { target: 'msl', overrides: { width: 4 } }).entryPoints[0].workgroupSize).toEqual([8, 1, 1])
  })

  test.each(['msl', 'hlsl', 'spirv'])('is all that keepOverrides leaves open in %s', async (target) => {
    const source = await linked({ 'main.wesl': 'public import kit::{blur, cells, taps};', ...BLUR })
    expect(namesOf(compile(source, { target, keepOverrides: true }).entryPoints[0].overrides)).toEqual(['taps'])
  })

  test('is all that instantiate takes in JavaScript', async () => {
    const source = await linked({
      'main.wesl': 'override a = 1; private override b = a * 2; fn f() -> i32 { return b; }',
    })
    const { default: instantiate } = await import(
      `data:text/javascript,${encodeURIComponent(compile(source, { target: 'js' }).code)}`
    )
    expect(instantiate({ overrides: { a: 4 } }).functions.f()).toBe(8)
    expect(() => instantiate({ overrides: { b0: 1 } })).toThrow(/it has a$/)
  })

  test('may be gathered from several files', async () => {
    const source = await linked({
      'main.wesl': 'public import super::place::corner; public import super::paint::colour;',
      'place.wesl': '@vertex public fn corner() -> @builtin(position) vec4f { return vec4f(); }',
      'paint.wesl': '@fragment public fn colour() {}',
    })
    expect(namesOf(reflect(source).entryPoints)).toEqual(['corner', 'colour'])
  })

  test.each([
    ['public import kit::{blur, taps};', BLUR, 'main.wesl:1:21 not-pipeline-visible'],
    ['public import kit::{blur, cells};', BLUR, 'main.wesl:1:21 not-pipeline-visible'],
    ['import kit::cells;\nfn f() { _ = cells[0]; }', BLUR, 'main.wesl:2:14 not-pipeline-visible'],
    ['import kit::cells; public import kit::first;', BLUR],
    ['const c = kit::gain;', BLUR, 'main.wesl:1:11 not-constant'],
    [`${COMPUTE} private fn f() {}`, {}, 'main.wesl:1:29 invalid-declaration'],
    [
      'const c = package::a::k;',
      { 'a.wesl': `const k = 1; ${BINDING} private var s: sampler;` },
      'a.wesl:1:36 invalid-declaration',
    ],
    ['override a = 1; private override b = a * 2; private override idle: f32;', {}],
    ['private override b: f32; override a = b;', {}, 'main.wesl:1:18 not-pipeline-visible'],
    [
      'public import package::a::f as g; const c = package::a::k;',
      { 'a.wesl': `${COMPUTE} public fn f() {} const k = g;` },
      'a.wesl:1:39 name-collision',
    ],
  ])('%j', check)

  test('the error for a hidden resource gives the line to add', async () => {
    const { notes } = await linkError({ 'main.wesl': 'public import kit::{blur, taps};', ...BLUR })
    expect(notes[0].message).toContain("'public import kit::cells;'")
  })
})

describe('a package that uses neither keyword', () => {
  const OLD = `${BINDING} var<uniform> u: f32; override gain: f32; fn f() -> f32 { return u * gain; } @fragment fn paint() { _ = f(); }`

  test('shows all, to a shader that does use them too', async () => {
    const { entryPoints, bindings, overrides } = reflect(
      await linked({ 'main.wesl': 'public import kit::paint;', ...library({ lib: OLD }) }),
    )
    expect([...entryPoints, ...bindings, ...overrides].map(({ name }) => name)).toEqual(['paint', 'u', 'gain'])
  })

  test('stays so while the link reads no module that does, and then changes as a whole', async () => {
    const kit = library({ a: 'const k = 1;', b: 'public const j = 1;' })
    await check('const c = kit::a::k;', kit)
    await check('const c = kit::a::k + kit::b::j;', kit, 'main.wesl:1:11 not-visible')
    const main = 'fn g() { _ = package::old::f(); }'
    await check(main, { 'old.wesl': OLD })
    expect(await errors(`private ${main}`, { 'old.wesl': OLD })).toEqual(
      new Array(2).fill('main.wesl:1:22 not-pipeline-visible'),
    )
  })

  test("is not changed by another package's file that it includes", () =>
    check('#include kit/part.wesl\nfn g() { _ = package::old::f(); }', {
      'old.wesl': OLD,
      ...library({ part: 'public const k = 1;' }),
    }))
})
