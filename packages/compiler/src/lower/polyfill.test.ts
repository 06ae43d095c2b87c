import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { polyfill } from './polyfill.js'

const NO_GAPS = {
  signedOverflow: false,
  floatRemainder: false,
  lazySelect: false,
  f16Bitcast: false,
  builtin: () => false,
}
const lower = lowering([polyfill(NO_GAPS)])
const lowerWith = (gaps) => lowering([polyfill({ ...NO_GAPS, ...gaps })])

test('a division that may be by zero calls a function, which is written once', () => {
  expect(lower('fn f(a: u32, b: u32) -> u32 { return a / b + b / a; }')).toMatchInlineSnapshot(`
    "fn div_u32(a: u32, b: u32) -> u32 {
      let divisor: u32 = select(b, 1u, (b == 0u))
      return (a / divisor)
    }
    fn f(a#2: u32, b#2: u32) -> u32 {
      return (div_u32(a#2, b#2) + div_u32(b#2, a#2))
    }"
  `)
})

test('a shift count is masked', () => {
  expect(lower('fn f(a: u32, b: u32) -> u32 { return a << b; }')).toMatchInlineSnapshot(`
    "fn f(a: u32, b: u32) -> u32 {
      return (a << (b & 31u))
    }"
  `)
})

test('a signed sum wraps, where the target leaves overflow undefined', () => {
  expect(lowerWith({ signedOverflow: true })('fn f(a: i32, b: i32) -> i32 { return a + b; }')).toMatchInlineSnapshot(`
    "fn add_i32(a: i32, b: i32) -> i32 {
      return bitcast<i32>((bitcast<u32>(a) + bitcast<u32>(b)))
    }
    fn f(a#2: i32, b#2: i32) -> i32 {
      return add_i32(a#2, b#2)
    }"
  `)
})

test('an integer clamp allows its bounds in either order', () => {
  expect(lower('fn f(x: i32, a: i32, b: i32) -> i32 { return clamp(x, a, b); }')).toMatchInlineSnapshot(`
    "fn f(x: i32, a: i32, b: i32) -> i32 {
      return min(max(x, a), b)
    }"
  `)
})

test('a sum that cannot overflow stays', () => {
  expect(lowerWith({ signedOverflow: true })('fn f(a: i32) -> i32 { return (a & 255) + 1; }')).toBe(UNCHANGED)
})

test('operands that are known to be safe stay', () => {
  expect(lower('fn f(a: u32) -> u32 { return clamp((a / 3) << 4, 1, 9); }')).toBe(UNCHANGED)
})
