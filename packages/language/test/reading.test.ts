import { describe, expect, test } from 'vitest'
import * as language from '../src/index.js'
import { editor } from './editor.js'

const LIGHT = '/// A lamp.\nstruct Light {\n  power: f32, // In watts.\n  at: vec3f,\n}\n'
const TEXTURE = '@group(0) @binding(0) var t: texture_depth_2d;'
const MODULE = {
  'm.wesl': '/// Rough.\nfn noise(p: vec2f) -> f32 { return 0; }\nprivate const SEED = 1;',
  'lib/n.wesl': 'const N = 1;',
}

describe('hover', () => {
  test.each([
    ['fn f() { let ‸a = vec3(1, 2, 3.0); }', 'let a: vec3<f32>'],
    ['const A = 2 * 3; const B = A‸;', 'const A: abstract-int = 6'],
    ['const ‸A = vec2f(0.1, 2) * 2;', 'const A: vec2<f32> = vec2<f32>(0.2, 4.0)'],
    ['const ‸A = array<u32, 9000>();', /^const A: array<u32, 9000> = array\((0, ){16}\.\.\.\)$/],
    ['override ‸gain = 2.0 * 3.0;', 'override gain: f32 = 2.0 * 3.0'],
    [`${LIGHT}fn f(l: Light) { _ = l.a‸t; }`, 'at: vec3f\nOffset 16, size 12, alignment 16.'],
    [`${LIGHT}fn f(l: ptr<function, Light>) { _ = l.‸power; }`, /Offset 0.*In watts/s],
    [
      `${LIGHT}alias A = Li‸ght;`,
      'struct Light {\n  power: f32,  // offset 0, size 4\n  // 12 bytes of padding\n  at: vec3f,   // offset 16, size 12\n  // 4 bytes of padding\n}\nSize 32, alignment 16.\n\nA lamp.',
    ],
    ['struct ‸S { n: u32, all: array<vec3f> }', /Size 16 \+ 16 for each element/],
    ['/// Twice.\n@if(true) fn ‸f(\n  a: f32, // The input.\n) -> f32 { return a; }', 'fn f(a: f32) -> f32\nTwice.'],
    ['const a = vec3f().x‸y;', 'xy: vec2<f32>'],
    ['const a = mi‸x(0.0, 1.0, 0.5);', /^fn mix\(a: any<T>, b: any<T>, t: any<T>\) -> any<T>\nfn mix.*\nBlends/],
    [
      `${TEXTURE} fn f() { _ = ‸textureLoad(t, vec2(0), 0); }`,
      /^fn textureLoad\(texture: texture_depth_2d, coords: vec2<i32>, level: i32\) -> f32\nReads/,
    ],
    ['fn f() { ‸atomicAdd(); }', /^fn atomicAdd\(pointer: ptr<atomic<T>>, value: T\) -> T\n/],
    ['alias A = ‸vec3f;', 'alias vec3f = vec3<f32>\nSize 12, alignment 16.'],
    ['@fragment fn f(@builtin(front_‸facing) a: bool) {}', /^@builtin\(front_facing\): bool\nWhether/],
    ['@frag‸ment fn f() {}', /^@fragment\nMakes/],
    ['fn f() { let a: f32 = oops; _ = ‸a; }', 'let a: f32'],
    ['fn f() { let a = vec2f(oops); _ = ‸a; }', 'let a: vec2<f32>'],
    ['fn g(x: f32) -> u32 { return 1; } fn f() { let a = g(oops); _ = ‸a; }', 'let a: u32'],
    ['var<work‸group> a: f32;', /^workgroup\nMemory that/],
    ['struct ‸S { @size(8) a: f32, b: vec4f }', /offset 0, size 8\n {2}\/\/ 8 bytes of padding/],
    ['fn f(a: Oops, b: u32) { let c = b; _ = ‸c; }', 'let c: u32'],
    ['#ifdef A\nfn f() { let ‸a = 1u; }\n#endif', 'let a: u32'],
    ['const a = constants::‸N;', /^const N: abstract-int = 4\n/],
    [{ 'a.wesl': 'import package::m::‸noise;', ...MODULE }, 'fn noise(p: vec2f) -> f32\nRough.'],
    [
      { 'a.wesl': 'fn noise() { _ = package::m::no‸ise(vec2f()); let }', ...MODULE },
      'fn noise(p: vec2f) -> f32\nRough.',
    ],
    [{ 'p.wgsl': '‸x += 1;', 'a.wgsl': 'fn f() { var x = 1u;\n#include p\n}' }, 'var x: u32'],
    [{ 'p.wgsl': '#ifdef A\nconst b = ‸K;\n#endif', 'a.wgsl': 'const K = 1u;\n#include p' }, 'const K: u32 = 1'],
    [{ 'a.wgsl': '#include gone\n#include p\nconst b = ‸a;', 'p.wgsl': 'const a = true;' }, 'const a: bool = true'],
  ])('%j', async (files, expected) => {
    const { code, documentation } = await editor(files, { constants: { N: 4 } }).ask(language.hover)
    const text = `${code}\n${documentation}`.trim()
    if (typeof expected === 'string') expect(text).toBe(expected)
    else expect(text).toMatch(expected)
  })

  test.each(['// a‸\nconst a = 1;', 'const a = o‸ops;', 'co‸nst a = 1;', '‸'])('says nothing of %j', async (source) => {
    expect(await editor(source).ask(language.hover)).toBeUndefined()
  })
})

describe('completion', () => {
  const labels = async (files) =>
    (await editor(files, { constants: { N: 4 } }).ask(language.completion)).items.map(({ label }) => label)

  test.each([
    [`${LIGHT}fn f(l: Light) { l.‸ }`, ['power', 'at']],
    [`${LIGHT}fn f(l: array<Light, 2>) { let a = max(oops, l[0].p‸`, ['power', 'at']],
    [`${LIGHT}fn g() -> Light {}\nfn f() {\n  if g().‸\n  let b = 1;\n}`, ['power', 'at']],
    [`${LIGHT}fn f(l: Light) {\n  @if(true) _ = max(l.‸\n}`, ['power', 'at']],
    ['fn f(v: vec2f) { _ = v.‸; }', ['x', 'y', 'xy', 'r', 'g', 'rg']],
    ['fn f() { _ = modf(1.5).‸ }', ['fract', 'whole']],
    ['fn f(@interpolate(flat, ‸', ['first', 'either']],
    ['var<storage, ‸', ['read', 'write', 'read_write']],
    ['import ‸', ['package', 'super', 'constants']],
    ['const a = constants::‸', ['N']],
    [{ 'a.wesl': 'import package::‸', ...MODULE }, ['a', 'm', 'lib']],
    [{ 'a.wesl': 'import super::lib::‸;', ...MODULE }, ['n']],
    [{ 'a.wesl': 'import package::{ lib::n::N, m::{ ‸', ...MODULE }, ['noise']],
    [{ 'a.wesl': 'import package::m;\nfn f() { m::‸ }', ...MODULE }, ['noise']],
    [{ 'a.wesl': 'import fx::‸', 'node_modules/fx/blur.wesl': '' }, ['blur']],
    [{ 'a.wgsl': '#include "‸"', ...MODULE }, ['m.wesl', 'lib/']],
    [{ 'a.wgsl': '#include ./lib/n‸', ...MODULE }, ['n.wesl']],
    [
      {
        'a.wesl': 'import package::gone::g;\nimport package::s::S;\nfn f(s: S) { g(); s.‸ }',
        's.wesl': 'struct S { a: f32 }\nfn broken( {',
      },
      ['a'],
    ],
    ['// light.‸', []],
    ['const a = 1.‸', []],
    ['fn ‸', []],
    ['struct S { a: f32, @size(4) ‸ }', []],
  ])('%j', async (files, expected) => expect(await labels(files)).toEqual(expected))

  test.each([
    [
      'const G = 1; fn f(p: f32) { { let gone = 1; } let a = 1; for (var i = 0;;) { ‸ } let late = 1; }',
      'G f p a i sin vec3f return',
      'gone late fn read',
    ],
    ['fn f() { let a = 1; let b = ‸', 'a true', 'b return'],
    ['fn f() { let a = 1;‸ }', 'a', ''],
    ['fn f() {\n  let a = oops\n  let b = a‸\n}', 'a', 'b'],
    ['fn g() { let a = 1; }‸', 'fn struct', 'a sin'],
    [`${LIGHT}const G = 1; fn f(a: ‸`, 'Light f32 array', 'G sin'],
    [`${LIGHT}var<private> a: array<‸`, 'Light f32', 'sin'],
    ['const G = 1; var<private> a: array<f32, ‸>;', 'G', ''],
    ['const G = 1; @compute @workgroup_size(‸', 'G', 'fn'],
    ['@‸', 'vertex builtin if', 'f32'],
    ['struct S { a: f32, @location(0) @‸', 'interpolate size if', 'vertex group'],
    ['fn f() -> @‸', 'builtin location', 'compute'],
    ['@vertex ‸', 'fn', 'f32'],
    ['fn f(@builtin(‸) a: u32) {}', 'position vertex_index', 'f32'],
    ['var<‸> a: f32;', 'uniform private', 'f32'],
    ['var t: texture_storage_2d<‸', 'rgba8unorm', 'f32'],
    ['enable ‸', 'f16', 'f32'],
    ['@if(FOG) const a = 1;\n#ifdef ‸', 'FOG TARGET_GLSL', 'a'],
    ['fn f(v: vec3f) { _ = v.zy‸ }', 'zy zyx', 'w'],
    [
      { 'a.wesl': 'import package::m::*;\nimport package::lib::n::N as COUNT;\nfn f() { ‸ }', ...MODULE },
      'noise COUNT',
      'SEED N',
    ],
    [{ 'p.wgsl': 'x += ‸', 'a.wgsl': 'fn f() { var x = 1u;\n#include p\n}' }, 'x', ''],
  ])('%j', async (files, present, absent) => {
    const offered = await labels(files)
    expect(offered).toEqual(expect.arrayContaining(present.split(' ')))
    expect(absent.split(' ').filter((label) => offered.includes(label))).toEqual([])
  })
})

test.each([
  ['fn g(a: f32, b: vec2<f32>) -> f32 {} fn f() { g(min(1, 2), ‸', 'g(a: f32, b: vec2<f32>) -> f32', 1],
  ['fn f() { _ = clamp(array<f32, 2>()[0], (1 + ‸', 'clamp(x: any<T>, low: any<T>, high: any<T>) -> any<T>', 1],
  [`${LIGHT}const l = Light(‸);`, 'Light(power: f32, at: vec3f)', 0],
  ['const v = vec4<u32>(vec3u(), ‸);', 'vec4(xyz: vec3<u32>, w: u32) -> vec4<u32>', 1],
  [
    `${TEXTURE} fn f() { _ = textureDimensions(t, ‸`,
    'textureDimensions(texture: texture_depth_2d, level?: i32) -> vec2<u32>',
    1,
  ],
])('signature help in %j', async (source, label, parameter) => {
  const { signatures, activeSignature, activeParameter } = await editor(source).ask(language.signatureHelp)
  expect([signatures[activeSignature].label, activeParameter]).toEqual([label, parameter])
})

test('every built-in function has a summary, and a name for each parameter', async () => {
  const { items } = await editor('const a = ‸').ask(language.completion)
  for (const { label } of items.filter(({ kind }) => kind === 'builtin')) {
    const { code, documentation } = await editor(`const a = ‸${label}();`).ask(language.hover)
    expect(`${code} ${documentation}`).toMatch(new RegExp(`^fn ${label}[<(](?!.*undefined).*\\.$`, 's'))
  }
})

test('inlay hints are the types that are not written', async () => {
  const { ask, applied } = editor('override o = 1.0; fn f() { let a = 1; var b: u32; for (var i = b;;) {} }')
  const edits = (await ask(language.inlayHints)).map(({ offset, label }) => ({
    filename: '/app/a.wgsl',
    start: offset,
    end: offset,
    text: label,
  }))
  expect(applied(edits)['a.wgsl']).toBe(
    'override o: f32 = 1.0; fn f() { let a: i32 = 1; var b: u32; for (var i: u32 = b;;) {} }',
  )
})

test('semantic tokens tell the kinds of names apart', async () => {
  const { ask, files } = editor({
    'a.wesl': 'import package::m::noise;\nstruct S { a: f32 }\nfn f(s: S) { let b = sin(s.a); }',
    ...MODULE,
  })
  const tokens = (await ask(language.semanticTokens)).map(
    ({ start, end, kind }) => `${files.get('/app/a.wesl').slice(start, end)}:${kind}`,
  )
  expect(tokens.join(' ')).toBe(
    'package:module m:module noise:fn S:struct a:member f32:type f:fn s:parameter S:struct b:let sin:fn s:parameter a:member',
  )
})

test('symbols are those of every branch, and of every file', async () => {
  const { ask } = editor({
    'a.wgsl': `#include m\n${LIGHT}#ifdef A\nfn lit(a: f32) {\n#include p\n}\n#endif\n@if(B) { const b = 1; }`,
    ...MODULE,
  })
  const symbols = await ask(language.documentSymbols)
  expect(
    symbols.map(({ name, detail, children }) => name + detail + children.map((child) => `.${child.name}`)),
  ).toEqual(['Light.power,.at', 'lit(a: f32)', 'b'])
  expect((await ask((snapshot) => language.workspaceSymbols(snapshot, 'LIT'))).map(({ name }) => name)).toEqual([
    'lit',
    'Light',
  ])
  expect((await ask((snapshot) => language.workspaceSymbols(snapshot, 'noi'))).map(({ filename }) => filename)).toEqual(
    ['/app/m.wesl'],
  )
})

test('folds', async () => {
  const source = '#include a\n#include b\n// one\n// two\nfn f() {\n#ifdef A\n  g();\n#endif\n}\nfn g() {}'
  const folds = await editor(source).ask(language.folds)
  const lineOf = (offset) => source.slice(0, offset).split('\n').length
  expect(folds.map(({ start, end, kind }) => [lineOf(start), lineOf(end), kind])).toEqual([
    [1, 2, 'imports'],
    [3, 4, 'comment'],
    [5, 8, undefined],
    [6, 7, 'region'],
  ])
})
