import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { hoistTables } from '../../lower/constant-tables.js'
import { storeIndexedValues } from './indexed-values.js'

const lower = lowering([hoistTables(() => true), storeIndexedValues], { target: 'spirv' })

test('a value that is indexed at run time is copied to a variable, once', () => {
  const source = 'fn f(a: array<f32, 2>, i: u32) -> f32 { return a[i] + a[1 - i]; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "fn f(a: array<f32, 2>, i: u32) -> f32 {
      var a#2: array<f32, 2> = a
      return (load(a#2[i]) + load(a#2[(1u - i)]))
    }"
  `)
})

test('a table of constants becomes a private variable', () => {
  expect(lower('fn f(i: u32) -> i32 { return array(2, 3, 5)[i]; }')).toMatchInlineSnapshot(`
    "var<private> table: array<i32, 3> = array<i32, 3>(2i, 3i, 5i)
    fn f(i: u32) -> i32 {
      return load(table[i])
    }"
  `)
})

test('a constant index, or any into a vector, needs no memory', () => {
  const source = 'fn f(a: array<f32, 2>, v: vec2f, i: u32) -> f32 { return a[1] + v[i]; }'
  expect(lower(source)).toBe(UNCHANGED)
})
