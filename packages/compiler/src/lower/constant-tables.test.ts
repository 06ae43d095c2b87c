import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { hoistTables } from './constant-tables.js'

const lower = lowering([hoistTables(() => true)])

test('a constant array that is indexed at run time moves to module scope, once', () => {
  const source = 'fn f(i: i32) -> i32 { return array(2, 3, 5)[i] + array(2, 3, 5)[i + 1]; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "const table: array<i32, 3> = array<i32, 3>(2i, 3i, 5i)
    fn f(i: i32) -> i32 {
      return (table[i] + table[(i + 1i)])
    }"
  `)
})

test("a table keeps its constant's name", () => {
  const source = 'const PRIMES = array(2i, 3, 5); fn f(i: i32) -> i32 { return PRIMES[i]; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "const PRIMES: array<i32, 3> = array<i32, 3>(2i, 3i, 5i)
    fn f(i: i32) -> i32 {
      return PRIMES[i]
    }"
  `)
})

test('an array of run-time values stays', () => {
  expect(lower('fn f(i: i32) -> i32 { return array(i, 3)[i]; }')).toBe(UNCHANGED)
})

test('a type that the target cannot hoist stays', () => {
  expect(lowering([hoistTables(() => false)])('fn f(i: i32) -> i32 { return array(2, 3)[i]; }')).toBe(UNCHANGED)
})
