import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { avoidDynamicStores } from './dynamic-stores.js'

const lower = lowering([avoidDynamicStores], { target: 'hlsl' })

test('a vector is rewritten whole, under a mask', () => {
  expect(lower('fn f(i: u32) { var v: vec2f; v[i] = 1; }')).toMatchInlineSnapshot(`
    "fn f(i: u32) {
      var v: vec2<f32> = vec2<f32>(0f, 0f)
      let tmp: vec2<f32> = select(load(v), vec2<f32>(1f), (vec2<u32>(i) == vec2<u32>(0u, 1u)))
      v = tmp
    }"
  `)
})

test('a matrix gets a branch for each column', () => {
  const source = 'var<private> m: mat2x2f; fn f(i: u32, column: vec2f) { m[i] = column; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<private> m: mat2x2<f32>
    fn f(i: u32, column: vec2<f32>) {
      if (i == 0u) {
        m[0i] = column
      }
      if (i == 1u) {
        m[1i] = column
      }
    }"
  `)
})

test('an array in a struct is copied out and back', () => {
  const source = 'struct S { list: array<f32, 2> } var<private> s: S; fn f(i: u32) { s.list[i] = 1; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct S { list: array<f32, 2> @0 }
    var<private> s: S
    fn f(i: u32) {
      var copy: array<f32, 2> = load(s.list)
      copy[i] = 1f
      s.list = load(copy)
    }"
  `)
})

test('a plain array stays', () => {
  expect(lower('fn f(i: u32) { var a: array<f32, 2>; a[i] = 1; }')).toBe(UNCHANGED)
})
