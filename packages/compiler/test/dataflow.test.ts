import { expect, test } from 'vitest'
import { validate } from '../src/index.js'
import { dump } from '../src/ir/dump.js'
import { simplify } from '../src/lower/simplify.js'
import { codeOf, kernel, TARGETS } from './helpers.js'
import { moduleOf } from './lowering.js'

const func = (body, result = 'i32') => `fn f(c: bool, k: i32) -> ${result} { ${body} }`
const simplified = (source) =>
  dump(simplify(moduleOf(source)))
    .split('\n')
    .slice(1, -1)
    .map((line) => line.trim())
    .join(' ')
const warnings = (source) =>
  validate(source, { warnings: { 'unused-value': true } }).map(
    ({ code, column }) => `${code} at ${source.slice(column - 1, column + 4)}`,
  )

test('code after a return is unreachable, once for each stretch', () => {
  expect(warnings(func('var x: i32; return 1; x = 2; x = 3;'))).toEqual(['unreachable-code at x = 2'])
  expect(warnings(func('loop { if c { break; } else { return 1; } continuing { _ = k; } } return 2;'))).toEqual([
    'unreachable-code at _ = k',
  ])
})

test('a zero that every path overwrites is dropped, and a written value there is a dead store', () => {
  const rest = 'if c { x = 1; } else { x = 2; } return x;'
  expect(simplified(func(`var x: i32; ${rest}`))).toBe('var x: i32 if c { x = 1i } else { x = 2i } return load(x)')
  expect(warnings(func(`var x: i32; ${rest}`))).toEqual([])
  expect(warnings(func(`var x = 9; ${rest}`))).toEqual(['unused-value at x = 9'])
})

test.each([
  ['a partial write', func('var v: vec2f; v.x = 1; return v;', 'vec2f'), 'var v: vec2<f32> = vec2<f32>(0f, 0f)'],
  ['a path that writes nothing', func('var x: i32; if c { x = k; } return x;'), 'var x: i32 = 0i'],
  ['a later lap', func('loop { var x: i32; if c { return x + k; } x = k; }'), 'var x: i32 = 0i'],
  [
    'a pointer argument',
    `fn g(p: ptr<function, i32>) { *p += 1; } ${func('var x: i32; g(&x); return x;')}`,
    'var x: i32 = 0i',
  ],
  ['a pointer in a let', func('var x: i32; let p = &x; let y = *p; x = k; return x + y;'), 'var x: i32 = 0i'],
])('the zero stays for %s', (_, source, declaration) => expect(simplified(source)).toContain(declaration))

test('a case does not fall through', () => {
  expect(
    simplified(func('var x = 1; switch k { case 0 { x = 2; } default { return x + 0; } } return x + 0;')),
  ).toContain('case default { return 1i } return 2i')
})

test('a store after discard is reachable and live', () => {
  expect(warnings(func('var x = 1.0; if c { discard; x = 2.0; } return dpdx(x);', 'f32'))).toEqual([])
})

test('a let that nothing reads is an unused value', () => {
  expect(warnings(func('let a = k; let b = k; return b;'))).toEqual(['unused-value at a = k'])
})

test.each([
  ['var d = 0; return 7 / d;', 'var d: i32 return 7i'],
  ['var d = 0; return 7 % d;', 'var d: i32 return 0i'],
  ['let d = 0; return k / (d + 0);', 'let d: i32 = 0i return (k / (d + 0i))'],
  ['let i = 2; return vec2(k)[i + 1];', 'let i: i32 = 2i return vec2<i32>(k)[(i + 1i)]'],
  ['var i = 0; while c { i += 1; } return i + 1;', 'var i: i32 = 0i while c { i += 1i } return (load(i) + 1i)'],
])('%s follows the run-time rules', (body, expected) => expect(simplified(func(body))).toBe(expected))

test.each(TARGETS)('a branch on a baked override leaves the %s, with the function that it called', (target) => {
  const source = kernel(
    'var mode = quality; let fancy = mode > 1; if fancy && out[1] > 0 { out[0] = costly(); } else { out[0] = 222; }',
    'override quality: i32; fn costly() -> i32 { return 111; }',
  )
  expect(codeOf(source, target, { overrides: { quality: 2 } })).toMatch(/111[^]*if \([^]*222/)
  expect(codeOf(source, target, { overrides: { quality: 1 } })).not.toMatch(/111|if \(/)
})
