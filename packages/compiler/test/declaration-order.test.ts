import fc from 'fast-check'
import { expect, test } from 'vitest'
import { codeOf, codesOf, kernel } from './helpers.js'

test.each([
  ['a function', 'out[0] = max(1, 2);', 'fn max(a: i32, b: i32) -> i32 { return 77; }', /return 77/],
  ['a function of another signature', 'out[0] = max();', 'fn max() -> i32 { return 77; }', /return 77/],
  ['a type', 'out[0] = i32(f32(77.5) * 2);', 'alias f32 = u32;', /= 154;/],
  ['a name that a local hides too', 'out[0] = abs(1); { let abs = 2; }', 'fn abs(a: i32) -> i32 { return 77; }', /77/],
])('a later declaration hides %s from an earlier use', (_, body, later, expected) => {
  expect(codeOf(`${kernel(body)} ${later}`, 'msl')).toMatch(expected)
})

test('a later declaration can make an earlier use wrong', () => {
  expect(codesOf(kernel('out[0] = max(1, 2);'))).toEqual([])
  expect(codesOf(`${kernel('out[0] = max(1, 2);')} const max = 1;`)).toHaveLength(1)
  expect(codesOf('fn abs(a: i32) -> i32 { return abs(a); }')).toEqual(['cyclic-declaration'])
})

const NEEDED = [
  kernel('var pair: Pair; pair.b[out[2]] = 1; out[0] = twice(max(out[1], size)) + i32(pair.a);'),
  'fn twice(a: i32) -> i32 { return abs(a) * 2; }',
  'const size = min(3, 4);',
  'struct Pair { a: f32, b: array<u32, size> }',
]
const OPTIONAL = [
  'fn max(a: i32, b: i32) -> i32 { return a - b; }',
  'fn abs(a: i32) -> i32 { return twice(a); }',
  'alias f32 = u32;',
  'const min = 5;',
  'const size = 9;',
  'const_assert size == 3;',
  'const_assert size == 4;',
  'fn other() { let size = 1; let abs = size; }',
  'fn broken() { return 1; }',
  'fn cut( {}',
  '@diagnostic(off, no_such_rule) fn warned() {}',
]

test('declarations in any order give the same errors', () => {
  const orders = fc.subarray(OPTIONAL, { maxLength: 3 }).chain((some) => {
    const all = [...NEEDED, ...some]
    return fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length }))
  })
  let valid = 0
  const property = fc.property(orders, (both) => {
    const [first, second] = both.map((declarations) => codesOf(declarations.join('\n')).sort())
    expect(second).toEqual(first)
    if (first.length === 0) valid++
  })
  fc.assert(property, { seed: 8, numRuns: 300 })
  expect(valid).toBeGreaterThan(30)
  expect(valid).toBeLessThan(270)
})
