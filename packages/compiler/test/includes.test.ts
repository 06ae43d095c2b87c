import { describe, expect, test } from 'vitest'
import { link, validate } from '../src/index.js'
import { hostOf, joined, linkError, linked, placeOf, refusal } from './linking.js'

const A = 'const A = 1;'

describe('spellings', () => {
  test.each([
    '#include a.wgsl',
    '#include a.wgsl;',
    '#include "a.wgsl";',
    "#include './a.wgsl'",
    '#INCLUDE a.wgsl',
    '#include"./a.wgsl"',
    "#include'a'",
    '#include\r\n\ta.wgsl\r\n',
    '#include /* the path */ a.wgsl',
    '#include a',
    '#include /a.wgsl',
    '#include .\\lib\\..\\a.wgsl',
    '\uFEFF#include a.wgsl',
  ])('%j', async (text) => expect(await joined({ 'main.wgsl': text, 'a.wgsl': `\uFEFF${A}` })).toBe(A))

  test.each([
    ['#include "my lib/é.wgsl"', 'my lib/é.wgsl'],
    ['#include lib/v1.2', 'lib/v1.2'],
    ['#include old', 'old.glsl'],
    ['#include @scope/kit/a.wgsl', 'node_modules/@scope/kit/a.wgsl'],
  ])('%j', async (text, file) => expect(await joined({ 'main.wgsl': text, [file]: A })).toBe(A))

  test('a bare path is relative first, and never means a script', async () => {
    expect(await joined({ 'main.wgsl': '#include k/a.wgsl', 'k/a.wgsl': A, 'node_modules/k/a.wgsl': 'no' })).toBe(A)
    const host = { resolve: () => '/app/a.js', read: hostOf({ 'main.wgsl': '#include a', 'a.js': '' }).read }
    await expect(link('/app/main.wgsl', host)).rejects.toThrow("cannot find 'a'")
  })

  test('a comment ends a bare path, and a last comment does not run on', async () => {
    const { text } = await linked({
      'main.wgsl': '#include a.wgsl; const B = A; #include b.wgsl// why',
      'a.wgsl': `${A} // one`,
      'b.wgsl': '',
    })
    expect(text).toBe(`${A} // one\n const B = A; \n// why`)
  })

  test.each([
    '// #include gone.wgsl',
    '/* /* inner */ #include gone.wgsl */',
    '/* https://example.test */ const K = 1; /* import a::b; @if(c) */',
    '#include <common>',
    '#included gone.wgsl',
    'const important = 1; enable f16;',
  ])('%j is left alone, and nothing else is read', async (text) => {
    const asked = []
    expect((await link('/app/main.wgsl', hostOf({ 'main.wgsl': text }, asked))).text).toBe(text)
    expect(asked).toEqual(['/app/main.wgsl'])
  })
})

test('a file is included once, however its path is spelt', async () => {
  const files = {
    'main.wgsl': '#include fx/a.wgsl\n#include fx/b.wgsl\n#include /core',
    'fx/a.wgsl': '#include "../core.wgsl"',
    'fx/b.wgsl': '#include "./../fx/../core.wgsl"',
    'core.wgsl': A,
  }
  expect(await joined(files)).toBe(A)
  expect((await linked(files)).files).toEqual(['/app/main.wgsl', '/app/fx/a.wgsl', '/app/core.wgsl', '/app/fx/b.wgsl'])
})

test('a piece of a function is pasted wherever it is asked for', async () => {
  const files = { 'main.wgsl': 'fn f() { #include a } fn g() { #include a }', 'a.wgsl': '#include b', 'b.wgsl': 'n++;' }
  expect(await joined(files)).toBe('fn f() { n++; } fn g() { n++; }')
})

test('directives move to the top, once each, and attributes stay', async () => {
  const files = {
    'main.wgsl': 'const éenable = 1;\n#include a.wgsl\nenable f16;\n// enable gone;',
    'a.wgsl':
      'enable f16; requires /* ; */ pointer_composite_access;\n@if(NO) enable subgroups;\ndiagnostic(off, a.b);\n@ diagnostic(off, a.c) fn f() { _ = 1h; }',
  }
  expect(await joined(files)).toBe(
    'enable f16; requires /* ; */ pointer_composite_access; diagnostic(off, a.b); const éenable = 1; @ diagnostic(off, a.c) fn f() { _ = 1h; } // enable gone;',
  )
  expect(validate(await linked(files))).toEqual([])
})

test('unchecked text may be anything, and only its includes and conditions are touched', async () => {
  const piece = '#ifdef X\nvar t: texture_storage_2d<{FORMAT}, write>; const n = 0x${N};\n#include <fog>\n#endif'
  expect((await linked({ 'main.wgsl': `#include a.wgsl;${piece}`, 'a.wgsl': A }, { unchecked: true })).text).toBe(
    `${A}\n${piece}`,
  )
  expect(await joined({ 'main.wgsl': '@if(X) let a = b::c;' }, { unchecked: true, conditions: { X: true } })).toBe(
    'let a = b::c;',
  )
})

describe('errors', () => {
  test.each([
    ['#include gone.wgsl', 'missing-file', "cannot find 'gone.wgsl'"],
    ['#include ./a', 'cyclic-include', '/app/main.wgsl -> /app/a.wgsl -> /app/b.wgsl -> /app/a.wgsl'],
  ])('%j is refused at the directive, with the chain', async (text, code, message) => {
    const error = await linkError({
      'main.wgsl': '\n#include a',
      'a.wgsl': `${A} #include b`,
      'b.wgsl': `\r\n\r\n  ${text}`,
    })
    expect(error).toMatchObject({ code, message: expect.stringContaining(message), length: text.length })
    expect([error, ...error.notes.map(({ location }) => location)].map(placeOf)).toEqual([
      'b.wgsl:3:3',
      'a.wgsl:1:14',
      'main.wgsl:2:1',
    ])
  })

  test('a comment cannot run on into another file', async () =>
    expect(await refusal({ 'main.wgsl': '#include a\n/* */', 'a.wgsl': ' /* open' })).toBe(
      'a.wgsl:1:2 unterminated-comment',
    ))

  test('a missing shader', () => expect(link('/app/gone.wgsl', hostOf({}))).rejects.toThrow('missing-file'))

  test('pieces that double at each level are refused', async () => {
    const files = { 'main.wgsl': 'fn f() { #include 0 }', '40.wgsl': '' }
    for (let i = 0; i < 40; i++) files[`${i}.wgsl`] = `#include ${i + 1}\n#include ${i + 1}`
    expect((await linkError(files)).code).toBe('limit-exceeded')
  })

  test('a long chain needs no deep stack', async () => {
    const files = Object.fromEntries(Array.from({ length: 10000 }, (_, i) => [`${i}.wgsl`, `#include ${i + 1}`]))
    expect(await joined({ ...files, '10000.wgsl': A })).toBe(A)
  })

  test('the compiler alone says how to link, and how to import a piece', () => {
    for (const text of ['#include a.wgsl', 'import a::b;'])
      expect(validate(text)[0].notes[0].message).toContain('link()')
    const notesOf = (text) =>
      validate(text)[0]
        .notes.map(({ message }) => message)
        .join()
    expect(notesOf('fn f() { light(); }')).toMatch(/'\?unchecked'.*'unchecked' option/)
    expect(notesOf('@fragment fn f() { light(); }')).not.toContain('unchecked')
  })
})

test("the linker's words in a comment are text, and hide no directive after it", async () => {
  const comments = '// import a::b; @if(A)\n/* #include "a" /* :: */ import */'
  expect((await linked({ 'main.wgsl': `${comments} {FORMAT} $` })).text).toBe(`${comments} {FORMAT} $`)
  for (const directive of ['#include "a"', 'import super::a::A; const B = A;'])
    expect(await joined({ 'main.wgsl': comments + directive, 'a.wgsl': 'const A = 1;' })).toContain('const A = 1;')
})
