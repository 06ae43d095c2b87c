import { describe, expect, test } from 'vitest'
import { compile, validate } from '../src/index.js'
import { codeOf, codesOf, kernel, TARGETS } from './helpers.js'

test.each([
  'const a = array<vec2<i32>,1>(vec2<i32>()); const b: array<i32,1>= array(1);',
  'const a = 1; const b = 2; const c = (a<b) || (b>a); const d = a<b && b>a;',
  'alias T = array<i32, (8 >> 1)>; alias U = array<i32, 1 << 2>; alias V = vec2<f32,>;',
  '/* a /* nested */ comment */ const/**/x = 1; // and a stray */',
  'const Δέλτα = 1; const 朝焼け = Δέλτα; const 𐰓𐰏𐰇 = 朝焼け; const réflexion = 𐰓𐰏𐰇;',
  'const a = 1\u2028;\u0085const b = a\u200e;',
  'fn f() -> T { return T(N); } struct T { a: A } alias A = i32; const N = 1;',
  'fn f() { var a = 1; let p = &a; a = a--a; a = 12 / *p; a = 7 & *&a; (*p)++; }',
  'struct vec2f { x: i32 } const sin = vec2f(1); fn f(f32: i32) -> i32 { let i32 = f32; return i32; }',
  'fn f() { for (;;) { break; } loop { continuing { break if true; } } switch 1 { case 1, default, {} } ;; }',
  '',
])('accepts %j', (source) => expect(validate(source)).toEqual([]))

test.each([
  ['0x1p4', '16.0'],
  ['0x.8p1f', '1f'],
  ['0x1.f', '1.9375'],
  ['0x1f', '31'],
  ['0XFFFFFFFFu', '4294967295u'],
  ['1e2', '100.0'],
  ['01.5', '1.5'],
  ['.5e+1f', '5f'],
  ['1.', '1'],
  ['0x1p-1074', '5e-324'],
  ['0x7fffffffffffffff - 1', '9223372036854775806'],
  ['1.00048828125h', '1h'],
])('%s is %s', (literal, value) => expect(validate(`enable f16; const_assert ${literal} == ${value};`)).toEqual([]))

test.each([
  ['const a = 012;', 'invalid-number'],
  ['const a = 0x;', 'invalid-number'],
  ['const a = 2147483648i;', 'not-representable'],
  ['const a = 9223372036854775808;', 'not-representable'],
  ['const a = 1e39f;', 'not-representable'],
  ['const a = 0x1.0000001p0f;', 'not-representable'],
  ['/* /* */', 'unterminated-comment'],
  ['const a = 1 & 2 | 3;', 'mixed-operators'],
  ['const a = true && false || true;', 'mixed-operators'],
  ['const filter = 1;', 'reserved-word'],
  ['const __a = 1;', 'reserved-word'],
  ['const a = 1; enable f16;', 'misplaced-directive'],
  ['const a = 1; // \0', 'invalid-character'],
  ['fn f() {', 'unexpected-token'],
])('rejects %j with %s', (source, code) => expect(codesOf(source)).toEqual([code]))

describe('a file as people save it', () => {
  const clean = kernel('\n  // a comment\n  let größe = out[1];\n  out[0] = größe;\n')

  test.each(TARGETS)('gives the same %s with CRLF, tabs or a byte-order mark', (target) => {
    for (const saved of [clean.replaceAll('\n', '\r\n'), clean.replaceAll('  ', '\t'), `\uFEFF${clean}`])
      expect(codeOf(saved, target)).toBe(codeOf(clean, target))
  })

  test('has its errors on the same line and column with CRLF', () => {
    expect(validate('\r\n\r\nconst a = b;')[0]).toMatchObject({
      line: 3,
      column: 11,
      length: 1,
      frame: '  3 | const a = b;\n    |           ^',
    })
  })

  test('loses its byte-order mark in compile, while validate rejects it as a browser does', () => {
    expect(compile('\uFEFFconst a = 1;', { target: 'wgsl' }).code).toBe('const a = 1;')
    expect(validate('\uFEFFconst a = 1;')[0].notes[0].message).toContain('byte-order mark')
  })
})

describe('names', () => {
  test('that share a hash, a start or an end stay apart', () => {
    // The first two have one hash.
    const names = ['qpwppnffj', 'qbuspbwqg', 'a_long_name_1_xyzw', 'a_long_name_2_xyzw', 'ab', 'abé', 'aéb']
    const source = names.map((name, i) => `const ${name} = ${i}; const_assert ${name} == ${i};`).join('\n')
    expect(validate(source)).toEqual([])
  })

  test('are the same beside a blank from outside ASCII', () =>
    expect(validate('const\u200eabcdef\u2028= 1; const_assert abcdef == 1;')).toEqual([]))

  test('are all found when they outgrow the first table', () => {
    const names = Array.from({ length: 20000 }, (_, i) => `n${i.toString(36)}_`)
    const source = names.map((name, i) => `const ${name} = ${i};`).join('')
    expect(validate(`${source} const_assert ${names[0]} + ${names[777]} + ${names[19999]} == 20776;`)).toEqual([])
  })
})

test.each(['0.1', '0.3', '123456.789', '9007199254740.9', '0.000000000001', '0.1234567890123456789'])(
  'reads %s as it does with an exponent',
  (digits) => expect(validate(`const_assert ${digits} == ${digits}e0;`)).toEqual([]),
)
