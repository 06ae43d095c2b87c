// `#ifdef` and its kin, and blocks under `@if`.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { validate } from '../src/index.js'
import { joined, linkError, linked, placeOf, refusal } from './linking.js'

const under = (...names) => ({ conditions: Object.fromEntries(names.map((name) => [name, true])) })
const select = (text, ...names) => joined({ 'main.wgsl': text }, under(...names))

describe('#ifdef', () => {
  test.each([
    ['#ifdef A\na\n#else\nb\n#endif', 'a'],
    ['#ifndef A\na\n#else\nb\n#endif\nc', 'b c'],
    ['#ifdef B\n#ifdef A\na\n#else\nb\n#endif\n#else\n#ifndef B\nc\n#endif\n#endif', 'c'],
    ['f(1,\n  # ifdef B // why\n  2,\n  #else /* not */\n  3,\n  #endif // B\n4)', 'f(1, /* not */ 3, 4)'],
    ['\uFEFF#ifdef A\r\n\ta\r\n\t#else\r\nb\r\n#endif', 'a'],
    ['#ifdef B\rb\r#else\ra\r#endif', 'a'],
    ['/*\n#ifdef B\n*/ a // #endif', '/* #ifdef B */ a // #endif'],
    ["#ifdef B\nit's not { WGSL\n#define X\n#include gone\n#endif", ''],
    ['#ifdef größe\na\n#endif\n#ifdef toString\nb\n#endif', ''],
    ['@if(A)\n#ifdef B\n@must_use\n#endif\nfn f() {}', 'fn f() {}'],
    ['#ifdef A\n@if(B) const a = 1;\n#endif\n@else const a = 2;', 'const a = 2;'],
  ])('%j', async (text, expected) => expect(await select(text, 'A')).toBe(expected))

  test('a condition that is given as false is not defined', async () =>
    expect(await joined({ 'main.wgsl': '#ifndef A\na\n#endif' }, { conditions: { A: false } })).toBe('a'))

  test.each([
    ['#ifdef A\n#ifdef B\n#endif', '1:1 invalid-directive'],
    ['a\n  #endif', '2:3 invalid-directive'],
    ['#else', '1:1 invalid-directive'],
    ['#ifdef A\n#else\n#else\n#endif', '3:1 invalid-directive'],
    ['#ifdef\nA\n#endif', '1:1 invalid-directive'],
    ['#ifdef A && B\n#endif', '1:1 invalid-directive'],
    ['#ifdef A\n#endif const a = 1;', '2:1 invalid-directive'],
    ['#ifdef A\n#if B\n#endif\n#endif', '2:1 invalid-character'],
    ['#ifdef A\n'.repeat(1000), '129:1 limit-exceeded'],
  ])('refusal %#', async (text, expected) => expect(await refusal({ 'main.wgsl': text })).toBe(`main.wgsl:${expected}`))

  test('each file must balance its own', async () => {
    const files = { 'main.wgsl': '#include a\n#endif', 'a.wgsl': '\n#ifndef A' }
    expect(await refusal({ ...files, 'main.wgsl': '#ifndef B\n#include a\n#endif' })).toBe(
      'a.wgsl:2:1 invalid-directive',
    )
    expect(await refusal(files)).toBe('main.wgsl:2:1 invalid-directive')
  })

  test.each([
    ['#define N 4 // lights', "'const N = 4;'"],
    ['#define SQ(x) x * x', "'fn SQ(x: f32) -> f32 { return x * x; }'"],
    ['#define FOG', '--if'],
    ['#undef FOG', '--if'],
    ['#if FOG', "'#ifdef FOG'"],
    ['#if !defined(FOG)', "'#ifndef FOG'"],
    ['#if defined(A) && !defined B', "'@if(A && !B) { ... }'"],
    ['#if 0', "'@if(false) { ... }'"],
    ['#if N > 2u', "'if constants::N > 2u { ... }'"],
    ['#elif FOG', "'#else' and, nested within it, '#ifdef FOG'"],
    ['#else ifndef FOG', "'#else' and, nested within it, '#ifndef FOG'"],
    ['#{GROUP}', "'constants::GROUP'"],
    ['#define_import_path a::b', 'leave it out'],
    ['#import a::b', "'import package::a::b;'"],
  ])('%s shows the line to write, and passes if unchecked', async (line, wayOut) => {
    const files = { 'main.wgsl': `#ifndef B\n${line}\n#endif` }
    const error = await linkError(files)
    expect([error.line, error.notes[0].message]).toEqual([2, expect.stringContaining(wayOut)])
    expect((await linked(files, { unchecked: true })).text).toBe(files['main.wgsl'])
  })

  test('without link, the error says what is missing', () => {
    expect(validate('#ifdef A\n#endif')[0].notes[0].message).toContain('link()')
    expect(validate('#define N 4')[0].notes[0].message).toContain('const N = 4;')
  })

  test('an include that is left out is not read, and does not count as pasted', async () => {
    const files = { 'main.wgsl': '#ifdef A\n#include a\n#include b\n#endif\n#include a', 'a.wgsl': 'const a = 1;' }
    expect(await joined(files)).toBe('const a = 1;')
    expect(await joined({ ...files, 'b.wgsl': 'enable f16;' }, under('A'))).toBe('enable f16; const a = 1;')
    expect(await refusal(files, under('A'))).toBe('main.wgsl:3:1 missing-file')
  })

  test('a module that is kept parsed follows the conditions of each link', async () => {
    const body =
      '#ifdef A\n@if(B) const k = 1; @else const k = 2;\n#else\n@if(C) const k = 3; @else const k = 4;\n#endif'
    const files = { 'main.wgsl': 'const c = package::big::k;', 'big.wgsl': `${body}${' '.repeat(3000)}` }
    const values = []
    for (const names of ['AB', 'A', 'C', '', 'AC', 'B', 'AB'])
      values.push((await joined(files, under(...names))).at(-2))
    expect(values.join('')).toBe('1234241')
    expect((await linked(files)).conditions.sort()).toEqual(['A', 'B', 'C'])
  })

  test('a later error keeps its line and column', async () => {
    const [error] = validate(await linked({ 'main.wgsl': '#ifdef A\nconst a = 1;\n#else\n  const a = b;\n#endif' }))
    expect(placeOf(error)).toBe('main.wgsl:4:13')
  })
})

describe('a block at module scope', () => {
  test.each([
    ['@if(A) { const a = 1; fn f() {} } @else { const a = 2; }', 'const a = 1; fn f() {}'],
    ['@if(B) { const a = 1; } @elif(A) const a = 2; @else { const a = 3; }', 'const a = 2;'],
    ['@if(B){}@else{@if(A){const a = 1;}@else{const a = 2;}}const b = a;', 'const a = 1; const b = a;'],
    ['@if(A) { enable f16; } @if(A) { fn f() { @if(A) { _ = 1; } } }', 'enable f16; fn f() { { _ = 1; } }'],
    ['@if(A) { struct S { @if(B) a: f32, b: f32 } }', 'struct S { b: f32 }'],
  ])('%s', async (text, expected) => expect(await select(text, 'A')).toBe(expected))

  test.each([
    ['@if(A) { const a = 1;', '1:8 unexpected-token'],
    ['@must_use @if(A) { fn f() {} }', '1:11 invalid-attribute'],
    ['@if(A) { @if(B) const a = 1; } const b = 1; @else { }', '1:45 invalid-attribute'],
  ])('%j is refused', async (text, expected) =>
    expect(await refusal({ 'main.wgsl': text })).toBe(`main.wgsl:${expected}`),
  )

  test('may hold imports and includes, in the shader and in a module', async () => {
    const text =
      '@if(A) {\n  import package::b::j;\n  #include a\n  #include a\n} @else {\n  #include gone\n}\n#include a\nconst k = a + j;'
    const others = { 'a.wgsl': 'const a = 1;', 'b.wgsl': '@if(A) { const j = 2; }' }
    expect(await joined({ 'main.wgsl': text, ...others }, under('A'))).toBe(
      'const a = 1; const k = a + j; const j = 2;',
    )
    const imported = await linked({ 'main.wgsl': 'const c = package::m::k;', 'm.wgsl': text, ...others }, under('A'))
    expect(validate(imported)).toEqual([])
  })

  test('a piece of a function keeps its braces, included or unchecked', async () => {
    const piece = '@if(A) { let x = 1; }'
    expect(await joined({ 'main.wgsl': 'fn f() {\n#include p\n}', 'p.wgsl': piece }, under('A'))).toBe(
      'fn f() { { let x = 1; } }',
    )
    const unchecked = (text) => joined({ 'main.wgsl': text }, { ...under('A'), unchecked: true })
    expect(await unchecked(`${piece} @if(A) { var y = 1; y++; }`)).toBe('{ let x = 1; } { var y = 1; y++; }')
    expect(await unchecked('@if(A) { const a = 1; fn f() { return; } }')).toBe('const a = 1; fn f() { return; }')
  })

  test.each([[['A']], [[]]])(
    'in a function it is a scope, and a use after it under %j points to #ifdef',
    async (names) => {
      const main = 'fn f() {\n  @if(A || (B)) { let x = 1; }\n  { let y = 1; }\n  _ = x;\n  _ = y;\n}'
      const errors = validate(await linked({ 'main.wgsl': main }, under(...names)))
      const hints = errors.map(({ notes }) => notes.find(({ message }) => message.includes('#ifdef'))?.location.line)
      expect([errors.map(({ line }) => line), hints]).toEqual([
        [4, 5],
        [2, undefined],
      ])
    },
  )

  test('keeps what #ifdef keeps, however the two are nested', async () => {
    const { list } = fc.letrec((tie) => ({
      list: fc.array(fc.oneof({ maxDepth: 3 }, fc.nat(99), tie('group')), { maxLength: 3 }),
      group: fc.tuple(fc.boolean(), fc.constantFrom('A', 'B'), tie('list'), tie('list')),
    }))
    const spell = (items) =>
      items
        .map((item) => {
          if (!Array.isArray(item)) return `const c${item} = 1;\n`
          const [isBlock, name, first, second] = item
          return isBlock
            ? `@if(${name}) {\n${spell(first)}} @else {\n${spell(second)}}\n`
            : `#ifdef ${name}\n${spell(first)}#else\n${spell(second)}#endif\n`
        })
        .join('')
    const kept = (items) => items.flatMap((item) => (Array.isArray(item) ? kept(item[item[1] === 'A' ? 2 : 3]) : item))
    const property = fc.asyncProperty(
      list,
      async (items) =>
        void expect(await select(spell(items), 'A')).toBe(spell(kept(items)).replaceAll('\n', ' ').trim()),
    )
    await fc.assert(property, { seed: 1, numRuns: 100 })
  })
})
