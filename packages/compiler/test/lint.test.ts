import { describe, expect, test } from 'vitest'
import { check } from '../src/check/check.js'
import { analyze, ShaderError, validate } from '../src/index.js'
import { lint } from '../src/lint/index.js'
import { parse } from '../src/syntax/parse.js'
import { linked } from './linking.js'

const MAIN = '@compute @workgroup_size(1) fn main()'
const UNIFORM = '@group(0) @binding(0) var<uniform>'

async function findings(code, shader, { others = {}, sharedBy = undefined } = {}) {
  const source = await linked({ 'main.wesl': shader, ...others })
  expect(validate(source).filter(({ severity }) => severity === 'error')).toEqual([])
  const unit = parse(source.text)
  return lint({ source, unit, checked: check(unit), sharedBy }).filter(({ problem }) => problem.code === code)
}

/** The text of each finding's place. */
const found = async (code, shader, options?) =>
  (await findings(code, shader, options)).map(({ problem: { place } }) => shader.slice(place.start, place.end))

/** The shader after the fix of the first finding, which must leave it valid. Null if it has no fix. */
async function fixed(code, shader, options?) {
  const [{ fix }] = await findings(code, shader, options)
  if (!fix) return null
  const text = fix.edits.reduceRight((all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end), shader)
  await findings(code, text, options)
  return text
}

describe('unused-declaration', () => {
  const CODE = 'unused-declaration'
  test.each([
    [
      `fn a() {} const B = 1; alias C = f32; override d = 1; var<private> e: f32; ${MAIN} {}`,
      ['a', 'B', 'C', 'd', 'e'],
    ],
    [`${MAIN} { let a = 1; var b = 2; const c = 3; let d = 4; _ = d; }`, ['a', 'b', 'c']],
    [`const a = 1; ${MAIN} { let a = 2; _ = a; }`, ['a']],
    [`const N = 1; const_assert N > 0; fn _spare() {} fn f(unread: f32) {} ${MAIN} { f(1); }`, []],
    ['fn exported() { let a = 1; } const EXPORTED = 1;', ['a']],
    ['private fn a() {} fn b() {} public fn c() {}', ['a']],
    [`public fn a() {} public var<private> b: f32; ${MAIN} {}`, []],
    [`struct Packed { a: f32 } struct Flag { a: bool } ${MAIN} {}`, ['Flag']],
    [`fn fog() {} ${MAIN} { let a = 1; @if(FOG) { fog(); _ = a; } }`, []],
    [`fn fog() {} fn b() {} ${MAIN} {\n#ifdef FOG\nfog();\n#endif\n}`, ['b']],
    [`fn fog() {}\n#ifdef FOG\n#include "unread.wgsl"\n#endif\n${MAIN} {}`, []],
  ])('%s', async (shader, names) => expect(await found(CODE, shader)).toEqual(names))

  test('passes over other files, and counts their uses', async () => {
    const others = { 'lib.wgsl': 'fn spare() {} fn f() { a(); @if(OFF) b(); }' }
    const shader = `#include "lib.wgsl"\nfn a() {} fn b() {} fn c() {} ${MAIN} { f(); }`
    expect(await found(CODE, shader, { others })).toEqual(['c'])
    expect(await found(CODE, shader, { others, sharedBy: 'import' })).toEqual([])
  })

  test.each([
    [`const A = 1;\n\n/// Spare.\nfn a() {\n} // too\n\n${MAIN} { _ = A; }`, `const A = 1;\n\n${MAIN} { _ = A; }`],
    [`// Licence.\r\nfn a() {}\r\n${MAIN} {}`, `// Licence.\r\n${MAIN} {}`],
    ['private fn a() {}\nfn b() {}', 'fn b() {}'],
    ['fn f() {\n  // Shade.\n  let a = 1;\n  _ = 2;\n}', 'fn f() {\n  // Shade.\n  _ = 2;\n}'],
    ['fn f() {\n  // Spare.\n  let a = 1;\n}', 'fn f() {\n}'],
    ['fn b() {}\n/// Spare.\nprivate fn a() {}\nfn c() {}', 'fn b() {}\nfn c() {}'],
    ['fn f() {\n  let a = sin(1.0);\n}', 'fn f() {\n}'],
    ['fn g() -> f32 { return 1; } fn f() { let a: f32 = (g()); }', 'fn g() -> f32 { return 1; } fn f() { _ = (g()); }'],
    [`${UNIFORM} u: f32; fn f() { let a = u; }`, `${UNIFORM} u: f32; fn f() { _ = u; }`],
    [`@if(!OFF) fn a() {}\n${MAIN} {}`, null],
    [`fn a() {\n#ifndef OFF\n}\n#endif\n${MAIN} {}`, null],
    [`override a = 1; ${MAIN} {}`, null],
  ])('fixes %s', async (shader, result) => expect(await fixed(CODE, shader)).toBe(result))
})

describe('unused-import', () => {
  const CODE = 'unused-import'
  const others = { 'm.wesl': 'const a = 1; const b = 2; const c = 3;', 'piece.wgsl': 'const x = a;' }
  test.each([
    ['import package::m::{a, b, c as d}; const x = b; // a', ['a', 'c as d']],
    ['import package::m; import package::m::a; const x = m::a;', ['a']],
    ['import package::m::a; @if(OFF) const x = a;', []],
    ['import package::m::a;\n#include "piece.wgsl"', []],
    ['import package::m::*;', []],
  ])('%s', async (shader, names) => expect(await found(CODE, shader, { others })).toEqual(names))

  test('passes over what is passed on, or what an includer may use', async () => {
    expect(await found(CODE, 'public import package::m::a;', { others: { 'm.wesl': 'public const a = 1;' } })).toEqual(
      [],
    )
    expect(await found(CODE, 'import package::m::a;', { others, sharedBy: 'include' })).toEqual([])
  })

  test.each([
    ['import package::m::a;\n\nconst x = 1;', 'const x = 1;'],
    ['import package::{ m::{ a as z, } };\nconst x = 1;', 'const x = 1;'],
    ['import package::m::{ a, b }; const x = b;', 'import package::m::{ b }; const x = b;'],
    ['import package::m::{ b, a }; const x = b;', 'import package::m::{ b }; const x = b;'],
    ['import package::{\n  m::b,\n  m::{a},\n}; const x = b;', 'import package::{\n  m::b,\n}; const x = b;'],
    ['@if(A) import package::m::a;\nconst x = 1;', null],
    ['import package::m::{ a, /* Of b. */ b }; const x = b;', null],
  ])('fixes %s', async (shader, result) => expect(await fixed(CODE, shader, { others })).toBe(result))
})

describe('unused-binding', () => {
  const CODE = 'unused-binding'
  test.each([
    [`${UNIFORM} u: f32; ${MAIN} {}`, ['u']],
    [`${UNIFORM} u: f32; fn f() { _ = u; } ${MAIN} {}`, ['u']],
    [`${UNIFORM} u: f32; fn f() { _ = &u; } ${MAIN} { f(); }`, []],
    [`${UNIFORM} u: f32; fn f() { _ = u; } ${MAIN} { @if(OFF) f(); }`, []],
    [`${UNIFORM} u: f32;`, []],
  ])('%s', async (shader, names) => expect(await found(CODE, shader)).toEqual(names))

  test('has no fix', async () => expect(await fixed(CODE, `${UNIFORM} u: f32; ${MAIN} {}`)).toBe(null))
})

describe('shadowed-builtin', () => {
  const CODE = 'shadowed-builtin'
  test.each([
    ['const step = 1; alias vec2h = f32; fn f(length: f32) { let read = 1; }', ['step', 'vec2h', 'length', 'read']],
    ['struct S { length: f32 } fn f(position: f32) {}', []],
    ['@!wildcardable; const step = 1;', []],
  ])('%s', async (shader, names) => expect(await found(CODE, shader)).toEqual(names))

  test.each([
    ['fn f(abs_1: f32) { let abs = abs(abs_1); _ = abs; }', 'fn f(abs_1: f32) { let abs_2 = abs(abs_1); _ = abs_2; }'],
    [`${MAIN} { step(); } fn step() {}`, `${MAIN} { step_1(); } fn step_1() {}`],
    ['fn f() { let step = 1; @if(OFF) _ = step; }', null],
    ['fn step() {}', null],
    ['@compute @workgroup_size(1) fn step() {}', null],
    [`${UNIFORM} step: f32; ${MAIN} {}`, null],
  ])('fixes %s', async (shader, result) => expect(await fixed(CODE, shader)).toBe(result))
})

describe('struct-padding', () => {
  const CODE = 'struct-padding'
  const LOOSE = 'struct S { a: f32, b: vec3f }'
  test.each([
    [`${LOOSE} ${UNIFORM} u: S; ${MAIN} {}`, '32 16 b, a'],
    ['struct S { a: vec3f, b: vec3f, c: f32, d: f32 }', '48 32 a, c, b, d'],
    ['struct S { a: f32, b: vec4f, c: f32, rest: array<vec4f> }', '64 48 b, a, c, rest'],
    ['struct S { a: vec3f, b: f32, c: vec2f }', ''],
    ['struct S { @location(0) a: f32, @location(1) b: vec3f }', ''],
    ['struct S { @size(16) a: f32, b: vec3f }', ''],
    ['struct S { a: f32, _pad: f32, b: vec3f, c: vec4f, d: f32 }', ''],
    ['struct S { a: f32, @if(OFF) c: vec2f, b: vec3f }', ''],
    [`${LOOSE} ${MAIN} { var s: S; }`, ''],
    // A stride of 24 would need 'uniform_buffer_standard_layout'.
    [`struct S { a: f32, b: vec2f, c: f32, d: vec2f } ${UNIFORM} u: array<S, 2>;`, ''],
  ])('%s', async (shader, expected) => {
    const described = (await findings(CODE, shader)).map(({ problem: { message, remarks } }) =>
      [...message.match(/\d+/g), /as (.*?);/.exec(remarks[0].message)[1]].join(' '),
    )
    expect(described.join()).toBe(expected)
  })

  test.each([
    [`var<workgroup> w: S; ${MAIN} {}`, true],
    [`var<workgroup> w: S; ${MAIN} { w = S(1, vec3f()); }`, false],
    [`alias T = S; var<workgroup> w: S; ${MAIN} { w = T(1, vec3f()); }`, false],
    [`var<workgroup> w: S; ${UNIFORM} u: S; ${MAIN} {}`, false],
  ])('fixes %s: %s', async (rest, isFixed) =>
    expect(await fixed(CODE, `${LOOSE} ${rest}`)).toBe(isFixed ? `struct S { b: vec3f, a: f32 } ${rest}` : null),
  )
})

describe('in a build', () => {
  const SHADER = `fn spare() {}\n${MAIN} { let a = 1; }`
  const outcome = (source, warnings?) =>
    validate(source, { warnings }).map(({ line, column, severity, code }) => `${line}:${column} ${severity} ${code}`)

  test('a rule is off until an option or a filter asks for it', () => {
    expect(outcome(SHADER)).toEqual([])
    expect(outcome(SHADER, { 'unused-declaration': true })).toEqual([
      '1:4 warning unused-declaration',
      '2:45 warning unused-declaration',
    ])
    expect(outcome(`@diagnostic(info, polyshade.unused_declaration)\n${SHADER}`)).toEqual([
      '2:4 info unused-declaration',
    ])
  })

  test('a filter can silence one function, or make a finding an error', () => {
    const silenced = `@diagnostic(off, polyshade.unused_declaration)\n${SHADER}`
    expect(outcome(silenced, { 'unused-declaration': true })).toEqual(['3:45 warning unused-declaration'])
    expect(() => analyze(`diagnostic(error, polyshade.unused_declaration);${SHADER}`)).toThrow(ShaderError)
  })

  test('an unused value is reported once', () => {
    expect(outcome('fn f() { let a = 1; }', { 'unused-declaration': true, 'unused-value': true })).toEqual([
      '1:14 warning unused-value',
    ])
  })
})
