import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { declareAggregates } from './initializers.js'

const lower = lowering([declareAggregates], { target: 'hlsl' })

test('a struct that is built in an expression gets a variable', () => {
  expect(lower('struct S { a: f32 } fn f(x: f32) -> S { return S(x); }')).toMatchInlineSnapshot(`
    "struct S { a: f32 @0 }
    fn f(x: f32) -> S {
      var value: S = S(x)
      return load(value)
    }"
  `)
})

test('an initializer stays, however it nests', () => {
  const source = 'struct S { a: f32 } fn f(x: f32) { let list = array(S(x), S(1)); }'
  expect(lower(source)).toBe(UNCHANGED)
})

test('a zero value stays, since a cast spells it', () => {
  expect(lower('struct S { a: f32 } fn f() -> S { return S(); }')).toBe(UNCHANGED)
})
