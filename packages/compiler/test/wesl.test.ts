import { describe, expect, test } from 'vitest'
import { link, validate } from '../src/index.js'
import { hostOf, joined, linkError, linked, placeOf, refusal } from './linking.js'

describe('conditions', () => {
  const select = (text, ...names) =>
    joined({ 'main.wesl': text }, { conditions: Object.fromEntries(names.map((name) => [name, true])) })

  test.each([
    [[], 'const c = 3;'],
    [['A'], 'const c = 1;'],
    [['B'], 'const c = 2;'],
    [['A', 'B'], 'const c = 1;'],
  ])('a chain chooses one node for %j', async (names, expected) =>
    expect(await select('@if(A) const c = 1; @elif(B) const c = 2; @else const c = 3;', ...names)).toBe(expected),
  )

  test.each([
    ['@compute@if(A)fn f() {}', '@compute fn f() {}'],
    ['@group(0) @if(!A) @binding(0) var<uniform> a: f32;', ''],
    ['fn f(@if(B) a: array<f32, 2>, @if(A,) b: f32, @if(B) c: f32) {}', 'fn f( b: f32, ) {}'],
    ['fn f() { @if(B) if a { } else if b { } else { } @else if c { } }', 'fn f() { if c { } }'],
    ['fn f() { for (@if(B) var i = 0; ; @if(B) i++) {} }', 'fn f() { for ( ; ; ) {} }'],
    ['fn f() { switch 1 { @if(B) case 1, 2: { } default { } } }', 'fn f() { switch 1 { default { } } }'],
    ['fn f() { @if(B) { @if(A) (x)++; } @if(toString || (A && !B)) *p = 1; }', 'fn f() { *p = 1; }'],
  ])('%s', async (text, expected) => expect(await select(text, 'A')).toBe(expected))

  test.each([
    ['@else const a = 1;', '1:1 invalid-attribute'],
    ['@if(A) const a = 1; const b = 1; @else const a = 2;', '1:34 invalid-attribute'],
    ['@if(A) @if(B) const a = 1;', '1:8 invalid-attribute'],
    ['fn f() @if(A) {}', '1:8 invalid-attribute'],
    ['fn f() -> @if(A) f32 {}', '1:11 invalid-attribute'],
    ['fn f() { g(1, @if(A) 2); }', '1:15 invalid-attribute'],
    ['fn f() { if a {} else @if(A) {} }', '1:23 invalid-attribute'],
    ['@if(true || N > 1) const a = 1;', '1:13 invalid-attribute'],
    ['@if(A && B || C) const a = 1;', '1:12 mixed-operators'],
    ['@if const a = 1;', '1:5 unexpected-token'],
    ['fn f() { @if(A) a = 1\nb = 2; }', '2:1 unexpected-token'],
    ['struct S { @if(A) a: vec2<f32>\nb: f32, c: f32 }', '2:1 unexpected-token'],
    ['@if(A) fn f() {', '1:15 unexpected-token'],
    ['@if(A)', '1:7 unexpected-token'],
    ['@if(A) #include a.wgsl', '1:1 invalid-attribute'],
    ['#include a.wgsl\n@if(A) #include a.wgsl\nconst c = 1;', '2:1 invalid-attribute'],
  ])('%j is refused', async (text, expected) =>
    expect(await refusal({ 'main.wesl': text, 'a.wgsl': 'const a = 1; const b = 2;' })).toBe(`main.wesl:${expected}`),
  )

  test('the names that were tested are reported, and values must be booleans', async () => {
    const files = { 'main.wesl': '@if(A && B) fn f() { @if(C) return; }' }
    expect((await linked(files)).conditions).toEqual(['A', 'B', 'C'])
    await expect(linked(files, { conditions: { A: 'false' } })).rejects.toThrow(TypeError)
  })

  test('a long condition needs no deep stack', async () =>
    expect(await select(`@if(${'B || '.repeat(50000)}A) const a = 1;`, 'A')).toBe('const a = 1;'))
})

describe('names', () => {
  test.each([
    [
      'only what is used comes along, with its comments',
      'import package::a::{f, h}; fn g() { f(); }',
      'fn h() {} // h\n// f\nfn f() {}',
      'fn g() { f(); } // f fn f() {}',
    ],
    [
      'the shader keeps its names',
      'const k = package::a::j; const k0 = 0;',
      'const j = k; const k = 1;',
      'const k = j; const k0 = 0; const j = k1; const k1 = 1;',
    ],
    [
      'an alias names the declaration',
      'import package::a::k as j; const c = j;',
      'const k = 1;',
      'const c = j; const j = 1;',
    ],
    [
      'an override keeps its name',
      'import package::a::k as j; const k = 1; override c = j + k;',
      'override k = 2;',
      'const k0 = 1; override c = k + k0; override k = 2;',
    ],
    [
      'a local gives way',
      'fn f(k: i32) { _ = k + package::a::k; }',
      'const k = 1;',
      'fn f(k0: i32) { _ = k0 + k; } const k = 1;',
    ],
    [
      "a module does not take another's built-in",
      'const c = min(package::a::min, 1);',
      'const min = 1;',
      'const c = min(min0, 1); const min0 = 1;',
    ],
    [
      'nor does the shader',
      'const min = package::a::k;',
      'const k = min(1, 2);',
      'const min0 = k; const k = min(1, 2);',
    ],
    [
      'members are left alone',
      'struct S { k: i32 } const k = package::a::j;',
      'struct T { k: i32 } const k = T(); const j = k.k;',
      'struct S { k: i32 } const k = j; struct T { k: i32 } const k0 = T(); const j = k0.k;',
    ],
    [
      'paths stand in templates and attributes',
      'import super::a; @compute @workgroup_size(a::N) fn f() { var v: array<a :: T, a::N>; }',
      'const N = 2; alias T = f32;',
      '@compute @workgroup_size(N) fn f() { var v: array<T, N>; } const N = 2; alias T = f32;',
    ],
    [
      "a used module's directives come first",
      'const c = package::a::h;',
      'enable f16; const h = 1h;',
      'enable f16; const c = h; const h = 1h;',
    ],
    [
      'a module may use the shader',
      'const c = package::a::k; const d = 1;',
      'const k = super::main::d;',
      'const c = k; const d = 1; const k = d;',
    ],
  ])('%s', async (_, main, a, expected) => {
    const files = { 'main.wesl': main, 'a.wgsl': a }
    expect(await joined(files)).toBe(expected)
    expect(validate(await linked(files))).toEqual([])
  })

  test("a module's unknown name is not captured by the shader's declaration", async () => {
    const [error] = validate(
      await linked({ 'main.wesl': 'const k = 1; const c = package::a::j;', 'a.wesl': '\nconst j = k;' }),
    )
    expect(`${placeOf(error)} ${error.code}`).toBe('a.wesl:2:11 unknown-identifier')
  })

  test('modules that include one file share it', async () => {
    const files = {
      'main.wesl': '#include seed\nimport package::a::f;\nfn g() { f(); _ = seed; }',
      'a.wesl': '#include seed\nfn f() { seed++; }',
      'seed.wgsl': 'var<private> seed = 0;',
    }
    expect(await joined(files)).toBe('var<private> seed = 0; fn g() { f(); _ = seed; } fn f() { seed++; }')
  })

  test('a long chain of modules needs no deep stack', async () => {
    const files = Object.fromEntries(
      Array.from({ length: 3000 }, (_, i) => [`m${i}.wesl`, `const k = super::m${i + 1}::k;`]),
    )
    expect(validate(await linked({ ...files, 'm3000.wesl': 'const k = 1;' }))).toEqual([])
  })
})

describe('finding modules', () => {
  const K = 'const k = 1;'
  test.each([
    ['package::filter::blur', { 'filter/blur.wesl': K, 'filter/blur.wgsl': 'no' }],
    ['package', { 'lib.wesl': K }],
    ['package::a', { 'wesl.toml': '[package]\nedition = "2026_pre"', 'shaders/a.wesl': K }],
    ['package::a', { 'wesl.toml': '\uFEFF[package]\r\nroot = "./gpu/src/"\r\ninclude = ["gpu"]', 'gpu/src/a.wesl': K }],
    ['package', { 'wesl.toml': 'root = "gpu/top.wesl"', 'gpu/top.wesl': K }],
    ['super::a', { 'wesl.toml': '', 'a.wesl': K }],
    [
      'kit::a',
      {
        'node_modules/kit/wesl.toml': 'root = "src"',
        'node_modules/kit/src/a.wesl': 'const k = kit::b::j + package::j;',
        'node_modules/kit/src/b.wesl': 'const j = super::j;',
        'node_modules/kit/src/lib.wesl': 'const j = 1;',
      },
    ],
    ['my__fx_kit', { 'node_modules/@my/fx-kit/shaders/lib.wgsl': K }],
    ['cute::a', { 'wesl.toml': '[dependencies]\ncute = { package = "@a/b" }', 'node_modules/@a/b/a.wesl': K }],
    [
      'near::a',
      {
        'wesl.toml': '[dependencies]\nnear = { path = "libs/one" }',
        'libs/one/wesl.toml': '',
        'libs/one/shaders/a.wesl': K,
      },
    ],
    ['kit::a', { 'wesl.toml': 'dependencies = "auto"', 'node_modules/kit/a.wesl': K }],
  ])('%s in %j', async (path, files) => {
    const result = await linked({ 'main.wesl': `import ${path}::k; const c = k;`, ...files })
    expect(result.text).toContain('const k = ')
    expect(validate(result)).toEqual([])
  })

  test('the root is that of the nearest manifest, or else a folder named shaders', async () => {
    const main = 'const c = package::a::k + super::super::a::k;'
    const expected = `const c = k + k; ${K}`
    expect(
      await joined({ 'gpu/fx/main.wesl': main, 'gpu/a.wesl': K, 'gpu/fx/a.wesl': 'no', 'wesl.toml': 'root = "gpu"' }),
    ).toBe(expected)
    expect(await joined({ 'shaders/fx/main.wesl': main, 'shaders/a.wesl': K })).toBe(expected)
  })

  test('a path in an included file counts from that file', async () => {
    const files = {
      'main.wesl': '#include fx/part\n#include fx/other\n#include kit/part',
      'fx/part.wgsl': 'import super::a::k; const c = k + package::a::k;',
      'fx/other.wgsl': 'import super::a::k;',
      'node_modules/kit/part.wgsl': 'const d = package::a::k;',
      'fx/a.wesl': 'const k = 1;',
      'a.wesl': 'const k = 2;',
      'node_modules/kit/a.wesl': 'const k = 3;',
    }
    expect(await joined(files)).toBe('const c = k + k0; const d = k1; const k = 1; const k0 = 2; const k1 = 3;')
    expect(await refusal({ ...files, 'main.wesl': 'import super::a::k;\n#include fx/part' })).toBe(
      'fx/part.wgsl:1:18 duplicate-name',
    )
  })

  test('a shader outside the root finds its neighbours', async () => {
    const files = {
      'src/main.wesl': 'const c = super::a::k;',
      'src/a.wesl': 'const k = package::b::j;',
      'gpu/b.wesl': 'const j = 1;',
    }
    expect(await joined({ ...files, 'src/wesl.toml': 'root = "../gpu"' })).toBe(
      'const c = k; const k = j; const j = 1;',
    )
  })

  test('a module that nothing uses is not read', async () => {
    const asked = []
    const files = { 'main.wesl': 'import package::a::k; @if(NO) const c = package::b::k;', 'a.wesl': K, 'b.wesl': K }
    expect((await link('/app/main.wesl', hostOf(files, asked))).files).toEqual(['/app/main.wesl'])
    expect(asked.filter((name) => name.endsWith('.wesl'))).toEqual(['/app/main.wesl'])
  })

  test.each([
    ['const c = package::gone::k;', {}, 'main.wesl:1:11 unresolved-import'],
    ['import package::a::{k, gone}; const c = gone;', {}, 'main.wesl:1:24 unresolved-import'],
    ['import package::a; const c = a::gone;', {}, 'main.wesl:1:30 unresolved-import'],
    ['import a; const c = a;', {}, 'main.wesl:1:8 unresolved-import'],
    ['import package::a::k; const k = 1;', {}, 'main.wesl:1:29 duplicate-name'],
    ['import package::{a::k, b::k};', {}, 'main.wesl:1:27 duplicate-name'],
    ['import package::a::{};', {}, 'main.wesl:1:21 unexpected-token'],
    ['fn f() { import package::a::k; }', {}, 'main.wesl:1:10 misplaced-import'],
    ['const c = package::a::k;', { 'a.wesl': `${K}\n${K}` }, 'a.wesl:2:7 duplicate-name'],
    ['const c = package::a::k;', { 'a.wesl': '@if(NO) const j = 1;\nconst k = ;' }, 'a.wesl:2:11 unexpected-token'],
    ['const c = super::super::app::a::k;', { 'wesl.toml': 'root = "."' }, 'main.wesl:1:11 unresolved-import'],
    [
      'const c = package::a::k;',
      { 'wesl.toml': 'root = "."\nexclude = ["**/a.*"]' },
      'main.wesl:1:11 unresolved-import',
    ],
    [
      'const c = kit::a::k;',
      { 'wesl.toml': '[dependencies]', 'node_modules/kit/a.wesl': K },
      'main.wesl:1:11 unresolved-import',
    ],
    ['const c = package::a::k;', { 'wesl.toml': '# root\r\nroot = shaders' }, 'wesl.toml:2:8 invalid-manifest'],
    ['const c = package::a::k;', { 'wesl.toml': '[package]\n  include = "x"' }, 'wesl.toml:2:3 invalid-manifest'],
    [`import ${'a::{'.repeat(100000)}`, {}, 'main.wesl:1:264 limit-exceeded'],
  ])('refusal %#', async (main, files, expected) =>
    expect(await refusal({ 'main.wesl': main, 'a.wesl': K, ...files })).toBe(expected),
  )

  test('a missing module comes with the chain of imports', async () => {
    const { notes } = await linkError({
      'main.wesl': '\nconst c = package::a::k;',
      'a.wesl': 'const k = package::b::k;',
    })
    expect(notes[0].message).toContain('./b.wesl, ./b.wgsl')
    expect(placeOf(notes[1].location)).toBe('main.wesl:2:11')
  })
})
