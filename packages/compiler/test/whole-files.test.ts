// Each file answers for its own text, and a library is parsed once.
import { afterEach, describe, expect, test, vi } from 'vitest'
import { validate } from '../src/index.js'
import * as parser from '../src/syntax/parse.js'
import { joined, linkError, linked, placeOf, refusal } from './linking.js'

const SHADE = '@fragment fn shade() -> @location(0) vec4f { return vec4f(); }'

describe('a mistake at the end of a file is blamed on that file', () => {
  const CASES = [
    [`#include "a"\n\n${SHADE}`, 'const GREY = 0.5\n', "a.wgsl:1:14 expected ';', found the end of the file"],
    [`#include "a"\n\n${SHADE}`, 'fn f() {\n  return;\n// end', "a.wgsl:2:9 expected '}', found the end of the file"],
    [`#include "a"\nconst B = 1;\n${SHADE}`, 'fn f() {\nreturn;', "a.wgsl:2:7 expected '}', found the end of the file"],
    [`${SHADE}\n#include "a"\n`, 'fn f() {\n  return;', "a.wgsl:2:9 expected '}', found the end of the file"],
    [`#include "a"\n${SHADE}`, 'struct S {\n  a: f32,\n', "a.wgsl:2:9 expected '}', found the end of the file"],
    [`#include "a"\n${SHADE}`, 'const A = max(1,', 'a.wgsl:1:16 expected an expression, found the end of the file'],
    ['fn f() {\n  #include "a"\n}', 'if true {\n  return;', "a.wgsl:2:9 expected '}', found the end of the file"],
    ['fn f() {\n  #include "a"\n  return;\n}', '_ = 1; }', "a.wgsl:1:8 expected a statement, found '}'"],
    ['fn f() {\n  #include "a"\n  return;\n}', '_ = 1', "a.wgsl:1:5 expected ';', found the end of the file"],
    ['const B = #include "a" ;', '1 +', 'a.wgsl:1:3 expected an expression, found the end of the file'],
    ['const B = 1\n#include "a"', SHADE, "main.wgsl:1:11 expected ';', found an #include"],
    ['fn f() {\n  return;\n#include "a"', SHADE, "main.wgsl:2:9 expected '}', found an #include"],
    // These are where the parser meets them.
    [`const B = #include "a"\n${SHADE}`, '1', "main.wgsl:2:1 expected ';', found '@'"],
    ['const B = #include "a" ;', ')', "a.wgsl:1:1 expected an expression, found ')'"],
    ['#include "a"\n  let b = ;\n}', 'fn f() {', "main.wgsl:2:11 expected an expression, found ';'"],
  ]
  const said = (error) => `${placeOf(error)} ${error.message}`

  test.each(CASES)('%j, where a.wgsl is %j', async (main, a, expected) =>
    expect(validate(await linked({ 'main.wgsl': main, 'a.wgsl': a })).map(said)).toEqual([expected]),
  )

  test.each(CASES)('in a module: %j, where a.wgsl is %j', async (main, a, expected) => {
    const files = { 'top.wesl': 'const c = package::main::f;', 'main.wgsl': main, 'a.wgsl': a }
    expect(said(await linkError(files))).toBe(expected)
  })
})

test('a piece may still open what its includer closes', async () => {
  const files = { 'top.wesl': 'fn g() { package::m::f(); }', 'm.wesl': '#include "a"\nreturn; }', 'a.wgsl': 'fn f() {' }
  expect(await joined(files)).toBe('fn g() { f(); } fn f() { return; }')
})

describe('a file that several modules include', () => {
  const files = (a, b, shared) => ({
    'main.wesl': 'const c = package::a::x + package::b::y;',
    'a.wesl': `#include "shared"\nconst x = s; ${a}`,
    'b.wesl': `#include "shared"\nconst y = s; ${b}`,
    'shared.wgsl': shared,
    'k.wesl': 'const k = 1;',
  })

  test('is there once', async () =>
    expect(await joined(files('', '', 'import super::k::k; const s = t; const t = k;'))).toBe(
      'const c = x + y; const s = t; const t = k; const x = s; const y = s; const k = 1;',
    ))

  test.each([
    ['const k = 1;', 'const k = 2;', 'const s = t; const t = k;', 'shared.wgsl:1:24 ambiguous-include'],
    ['', 'const abs = 2;', 'const s = t; const t = abs(1);', 'shared.wgsl:1:24 ambiguous-include'],
    ['', 'const s = 2;', 'const s = 1;', 'b.wesl:2:20 duplicate-name'],
  ])('must mean the same in each: %j and %j', async (a, b, shared, expected) =>
    expect(await refusal(files(a, b, shared))).toBe(expected),
  )
})

describe('parsing', () => {
  afterEach(() => vi.restoreAllMocks())
  const library = (count, value) =>
    Array.from({ length: count }, (_, i) => `fn f${i}() -> i32 { return ${i ? `f${i - 1}()` : value}; }`).join('\n')
  const parsesOf = (spy, text) => spy.mock.calls.filter(([source]) => source.includes(text)).length

  test('is shared by the modules of a link', async () => {
    const spy = vi.spyOn(parser, 'parse')
    const names = Array.from({ length: 50 }, (_, i) => `m${i}`)
    const result = await linked({
      'main.wesl': `fn main() { ${names.map((name) => `package::${name}::run();`).join(' ')} }`,
      ...Object.fromEntries(names.map((name) => [`${name}.wesl`, '#include "small"\nfn run() { f9(); }'])),
      'small.wgsl': library(10, 1),
    })
    expect(parsesOf(spy, 'fn f9')).toBe(1)
    expect(validate(result)).toEqual([])
  })

  test('is shared by links, until the text or a condition changes', async () => {
    const spy = vi.spyOn(parser, 'parse')
    const link = (value, conditions) =>
      linked(
        {
          'main.wesl': 'fn main() { package::large::f0(); _ = package::large::K; }',
          'large.wesl': `@if(A) const K = 1; @else const K = 2;\n${library(200, value)}`,
        },
        { conditions },
      )
    for (const A of [true, false, true, false]) {
      const { text, conditions } = await link(7, { A })
      expect(text).toContain(`const K = ${A ? 1 : 2};`)
      expect(conditions).toEqual(['A'])
    }
    expect(parsesOf(spy, 'fn f199')).toBe(2)
    expect((await link(8, {})).text).toContain('return 8;')
  })
})
