import { describe, expect, test } from 'vitest'
import { definition, documentLinks, highlights, prepareRename, references, rename } from '../src/index.js'
import { editor } from './editor.js'

test.each([
  ['const a = 1;\nfn f() {\nlet a = 2;\n_ = ‸a; }', 'a.wgsl:3 a'],
  ['struct S { x: f32 }\nstruct T { x: f32 }\nconst a = T().‸x;', 'a.wgsl:2 x'],
  [{ 'a.wgsl': '#include p\nconst b = a‸;', 'p.wgsl': '\nconst a = 1;' }, 'p.wgsl:2 a'],
  [{ 'a.wgsl': '#include "p‸.wgsl"', 'p.wgsl': '' }, 'p.wgsl:1'],
  [{ 'a.wesl': 'import package::m::f as g; const f = ‸g;', 'm.wesl': 'const f = 1;' }, 'm.wesl:1 f'],
  [{ 'a.wesl': 'import package::‸m::f;', 'm.wesl': 'const f = 1;' }, 'm.wesl:1'],
  [{ 'a.wesl': 'import package::m; const a = ‸m::f;', 'm.wesl': 'const f = 1;' }, 'm.wesl:1'],
  [
    {
      'a.wesl': 'const a = fx::‸f;',
      'node_modules/fx/lib.wesl': 'public import package::m::f;',
      'node_modules/fx/m.wesl': 'public const f = 1;',
    },
    'node_modules/fx/m.wesl:1 f',
  ],
])('definition in %j', async (files, expected) => {
  const { ask, show } = editor(files)
  expect(show(await ask(definition))).toBe(expected)
})

test('references reach closed files, other names and branches that are off', async () => {
  const { ask, show } = editor({
    'm.wesl': 'const ‸f = 1;\n@if(A) const g = f;',
    'a.wesl': 'import package::m::f as h;\nconst a = h;',
    'b.wgsl': '#include m\nfn b() { _ = f; let f = 1; _ = f; }',
    'c.wgsl': 'const f = 2;',
  })
  expect((await ask(references)).map(show)).toEqual([
    'a.wesl:1 f',
    'a.wesl:1 h',
    'a.wesl:2 h',
    'b.wgsl:2 f',
    'm.wesl:1 f',
    'm.wesl:2 f',
  ])
  expect((await ask(highlights)).map(({ isDeclaration }) => isDeclaration)).toEqual([true])
})

test('an include is a link', async () => {
  const { ask, show } = editor({ 'a.wgsl': '#include "./p.wgsl"\n#include gone\n// #include p', 'p.wgsl': '' })
  expect((await ask(documentLinks)).map((link) => [show({ ...link, filename: '/app/a.wgsl' }), link.target])).toEqual([
    ['a.wgsl:1 ./p.wgsl', '/app/p.wgsl'],
  ])
})

describe('rename', () => {
  // Each `§` is the name, before and after. Any other `old` must stay.
  test.each([
    ['a local', 'const old = 1; fn f() { let ‸§ = old; _ = §; { let old = 2; _ = old; } } // old'],
    [
      'a member',
      'struct S { ‸§: f32 } struct T { old: f32 } fn f(s: ptr<function, array<S, 2>>, old: T) { s[0].§ = old.old + S().§; }',
    ],
    ['not a word of an attribute', '@if(!old) @diagnostic(off, old) fn ‸§() {}\n#ifdef old\n#endif'],
    ['in attributes and types', 'const ‸§ = 1; @compute @workgroup_size(§) fn f() { var a: array<f32, §>; }'],
    ['in a broken statement', 'struct S { ‸§: f32 } fn f(s: S) { _ = max(oops, s.§); let a = s.§ }'],
    [
      'through includes',
      {
        'a.wgsl': '#include p\nconst a = ‸§;',
        'p.wgsl': 'const § = 1;',
        'b.wgsl': '#include p\r\nconst b = §;',
        'c.wgsl': 'const old = 1;',
      },
    ],
    [
      'what two includers give a piece',
      { 'a.wgsl': 'const ‸§ = 1;\n#include p', 'p.wgsl': 'const p = §;', 'b.wgsl': 'const § = 2;\n#include p' },
    ],
    [
      'a local that a piece uses',
      { 'a.wgsl': 'fn f() { var ‸§ = 1;\n#include p\n}\nfn g() { var § = 1;\n#include p\n}', 'p.wgsl': '§++;' },
    ],
    [
      'through imports',
      {
        'm.wesl': 'fn ‸§() {} fn idle() { §(); }',
        'a.wesl': 'import package::m::{ § }; fn a() { §(); }',
        'b.wesl': 'import package::m::§ as b; fn old() { b(); package::m:: §(); }',
        'c.wesl': 'import package::m::*; fn c() { §(); }',
        'd.wesl': 'import super::m::§;',
      },
    ],
    [
      'through a re-export',
      {
        'a.wesl': 'const a = package::r::‸§;',
        'r.wesl': 'public import package::m::§;',
        'm.wesl': 'public const § = 1;',
      },
    ],
    [
      'a member of an imported struct',
      {
        'm.wesl': 'struct S { ‸§: f32 } fn make() -> S { return S(); }',
        'a.wesl': 'fn a() { _ = package::m::make().§; }',
      },
    ],
    [
      "in a module of its importer's package",
      {
        'lib/n.wesl': 'const ‸§ = 1;',
        'lib/m.wesl': 'const a = 1; const idle = package::lib::n::§;',
        'a.wesl': 'const c = package::lib::m::a;',
      },
    ],
    [
      'only the name that an import gives',
      {
        'a.wesl': 'import fx::f as §; const a = ‸§;',
        'b.wesl': 'import fx::f as old; const b = old;',
        'node_modules/fx/lib.wesl': 'const f = 1;',
      },
    ],
    ['in both branches', '#ifdef A\nfn §() {}\n#else\nfn ‸§() {}\n#endif\nfn f() { §(); }'],
    [
      'in nested branches',
      'const ‸§ = 1;\n#ifdef A\n#ifndef B\n@if(C && D) const a = §; @elif(E) const a = §;\n#endif\n#endif\n@if(F) fn g() { let old = 1; _ = old; }',
    ],
    ['from a branch that is off', 'fn f() { let § = 1; @if(A) { _ = ‸§; } }'],
    ['a member that some builds lack', 'struct S { a: f32, @if(A) ‸§: f32 } @if(B) const c = S().§;'],
    ['under a target', 'const ‸§ = 1; @if(TARGET_GLSL) const a = §;'],
    [
      'in an include that is off',
      { 'a.wgsl': 'const ‸§ = 1;\n#ifdef A\n#include p\n#endif', 'p.wgsl': 'const p = §;' },
    ],
    [
      'a member whose struct hangs on a condition',
      'struct S { ‸§: f32 } struct T { §: f32 } @if(A) alias U = T; @else alias U = S; const a = U().§;',
    ],
  ])('%s', async (_, marked) => {
    const spelt = (name) =>
      Object.fromEntries(
        Object.entries(typeof marked === 'string' ? { 'a.wgsl': marked } : marked).map(([file, text]) => [
          file,
          text.replaceAll('§', name),
        ]),
      )
    const { ask, applied } = editor(spelt('old'))
    const expected = Object.entries(spelt('né')).flatMap(([file, text]) =>
      text.includes('né') ? [[file, text.replace('‸', '')]] : [],
    )
    expect(applied((await ask(rename, 'né')).edits)).toEqual(Object.fromEntries(expected))
  })

  test.each([
    ['const ‸a = 1;', '2x', 'not a name'],
    ['const ‸a = 1;', 'filter', 'reserved'],
    ['const ‸a = 1;', 'fn', 'reserved'],
    ['const ‸a = 1;\nconst b = 2;', 'b', "the 'b' at a.wgsl:2:7"],
    ['struct S { ‸a: f32, b: f32 }', 'b', 'clash'],
    ['fn f(‸a: f32) { let b = 1; }', 'b', 'clash'],
    ['const ‸a = 1; fn f() { let b = 2; _ = a; }', 'b', 'clash'],
    ['const b = 1; fn f() { let ‸a = 2; _ = b; }', 'b', 'clash'],
    ['fn ‸a(x: f32) -> f32 { return x; } fn f() { _ = sin(1f); }', 'sin', 'clash'],
    ['const ‸a = 1; fn f() {\n#ifdef A\nlet b = 2;\n#endif\n_ = a; }', 'b', 'clash'],
    ['const ‸a = 1; fn f() { @if(A) let b = 2; @if(B) _ = a; }', 'b', 'clash'],
    ['const ‸a = 1; fn f() { @if(A) let b = 2; @if(B && !C) _ = a; } @if(C) const c = a;', 'b', 'clash'],
    ['struct S { ‸x: f32 } @if(A) alias U = vec2f; @else alias U = S; const a = U().x;', 'y', 'no shader declares'],
    [
      {
        'a.wgsl': '#include p\nfn ‸sin(x: f32) -> f32 { return x; }',
        'p.wgsl': 'fn f() { _ = sin(1); }',
        'b.wgsl': '#include p',
      },
      'cos',
      "in some builds of b.wgsl, the 'sin' at p.wgsl:1:14",
    ],
    [{ 'p.wgsl': 'const ‸a = 1;', 'a.wgsl': '#include p\nconst b = 2;' }, 'b', 'a.wgsl:2:7'],
    [{ 'm.wesl': 'const ‸a = 1;', 'a.wesl': 'import package::m::a; const b = 2;' }, 'b', 'clash'],
    [{ 'm.wesl': 'const ‸a = 1;', 'a.wesl': 'import package::m::*; const c = max(1, 2);' }, 'max', 'clash'],
    [{ 'm.wesl': 'override ‸a = 1;', 'a.wesl': 'override b = package::m::a;' }, 'b', 'clash'],
    ['const ‸a = 1; @if(false) const c = a;', 'b', 'cannot tell'],
    ['struct S { ‸a: f32 } fn f() { _ = oops().a; }', 'b', 'cannot tell'],
    ['const a = ‸sin(1.0);', 'b', 'not declared'],
    ['const a = constants::‸N;', 'b', 'not declared'],
    [{ 'a.wesl': 'const a = fx::‸f;', 'node_modules/fx/lib.wesl': 'const f = 1;' }, 'b', 'dependency'],
  ])('refuses %j to %s', async (files, name, reason) => {
    await expect(editor(files, { constants: { N: 1 } }).ask(rename, name)).rejects.toThrow(reason)
  })

  test.each([
    ['@fragment fn ‸a() {}', 'an entry point'],
    ['override ‸a = 1;', 'an override'],
    ['struct S { ‸a: f32 }', "a struct's member"],
    ['@group(0) @binding(0) var ‸a: sampler;', 'a binding'],
    ['fn ‸a() {}', undefined],
  ])('says what the host sees of %j', async (source, role) => {
    expect((await editor(source).ask(rename, 'b')).warning).toEqual(role && expect.stringContaining(role))
  })

  test('is prepared with the last word of a path', async () => {
    const { ask, show } = editor({ 'a.wesl': 'const a = package::m::f‸;', 'm.wesl': 'const f = 1;' })
    expect(show(await ask(prepareRename))).toBe('a.wesl:1 f')
  })
})
