import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { propagateConstants } from './propagate-constants.js'

const lower = lowering([(module) => ({ ...module, functions: module.functions.map((f) => propagateConstants(f)) })])

test('known values fold, and decide a branch', () => {
  const source = 'fn f() -> i32 { let a = 2; if a > 1 { return a * 3; } else { return 0; } }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "fn f() -> i32 {
      let a: i32 = 2i
      return 6i
    }"
  `)
})

test('a decided switch stays a switch, for the break in it', () => {
  const source = 'fn f(c: bool) { let a = 2; switch a { case 2 { if c { break; } } default { return; } } }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "fn f(c: bool) {
      let a: i32 = 2i
      switch 2i
      case default {
        if c {
          break
        }
      }
    }"
  `)
})

test('a division by zero gives what it would at run time', () => {
  const source = 'fn f() -> vec2i { let zero = 0; return vec2(7 / zero, 7 % zero); }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "fn f() -> vec2<i32> {
      let zero: i32 = 0i
      return vec2<i32>(7i, 0i)
    }"
  `)
})

test('a known value that decides nothing keeps its name', () => {
  expect(lower('fn f(x: i32) -> i32 { let a = 2; return x * a; }')).toBe(UNCHANGED)
})
