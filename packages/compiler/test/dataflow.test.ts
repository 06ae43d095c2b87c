import { expect, test } from 'vitest'
import { validate } from '../src/index.js'
import { codeOf, kernel, TARGETS } from './helpers.js'

const func = (body, result = 'i32') => `fn f(c: bool, k: i32) -> ${result} { ${body} }`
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

test('a written value that every path overwrites is a dead store, and a zero is none', () => {
  const rest = 'if c { x = 1; } else { x = 2; } return x;'
  expect(warnings(func(`var x: i32; ${rest}`))).toEqual([])
  expect(warnings(func(`var x = 9; ${rest}`))).toEqual(['unused-value at x = 9'])
})

test('a store after discard is reachable and live', () => {
  expect(warnings(func('var x = 1.0; if c { discard; x = 2.0; } return dpdx(x);', 'f32'))).toEqual([])
})

test('a let that nothing reads is an unused value', () => {
  expect(warnings(func('let a = k; let b = k; return b;'))).toEqual(['unused-value at a = k'])
})

test.each(TARGETS)('a branch on a baked override leaves the %s, with the function that it called', (target) => {
  const source = kernel(
    'var mode = quality; let fancy = mode > 1; if fancy && out[1] > 0 { out[0] = costly(); } else { out[0] = 222; }',
    'override quality: i32; fn costly() -> i32 { return 111; }',
  )
  expect(codeOf(source, target, { overrides: { quality: 2 } })).toMatch(/111[^]*if \([^]*222/)
  expect(codeOf(source, target, { overrides: { quality: 1 } })).not.toMatch(/111|if \(/)
})
