import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { avoidAppleFaults } from './workarounds.js'

const lower = lowering([avoidAppleFaults])

test('an unsigned dividend is hidden behind a volatile zero', () => {
  expect(lower('fn f(a: u32) -> u32 { return a / 3; }')).toMatchInlineSnapshot(`
    "const volatile_zero: u32 «volatile constexpr» = 0u
    fn f(a: u32) -> u32 {
      return ((a + volatile_zero) / 3u)
    }"
  `)
})

test('a power of two needs no division', () => {
  expect(lower('fn f(a: u32) -> vec2u { return vec2(a / 8, a % 8); }')).toMatchInlineSnapshot(`
    "fn f(a: u32) -> vec2<u32> {
      return vec2<u32>((a >> 3u), (a & 7u))
    }"
  `)
})

test.each([
  ['vec2u(4, 4)', '(a >> vec2<u32>(2u, 2u))'],
  ['0x80000000u', '(a >> vec2<u32>(31u, 31u))'],
  ['vec2u(4, 8)', '((a + volatile_zero) / vec2<u32>(4u, 8u))'],
  ['vec2u(6, 6)', '((a + volatile_zero) / vec2<u32>(6u, 6u))'],
])('a vector is shifted only if every lane has the same power of two: %s', (divisor, expected) => {
  expect(lower(`fn f(a: vec2u) -> vec2u { return a / ${divisor}; }`)).toContain(`return ${expected}`)
})

test('a return straight from a case gets a condition', () => {
  expect(lower('fn f(n: i32) { switch n { case 1 { return; } default {} } }')).toMatchInlineSnapshot(`
    "const volatile_zero: u32 «volatile constexpr» = 0u
    fn f(n: i32) {
      switch n
      case 1 {
        if (volatile_zero == 0u) {
          return
        }
      }
      case default {
      }
    }"
  `)
})

test('other divisions and returns stay', () => {
  const source = 'fn f(n: i32) { switch n { default { if n / 3 > 0 { return; } } } }'
  expect(lower(source)).toBe(UNCHANGED)
})
