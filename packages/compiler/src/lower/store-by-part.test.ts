import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { storeByPart } from './store-by-part.js'

const lower = lowering([storeByPart(() => false)])

test('a struct with padding is stored member by member', () => {
  const source = `
    struct S { a: f32, b: vec2f }
    @group(0) @binding(0) var<storage, read_write> s: S;
    fn f(value: S) { s = value; }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct S { a: f32 @0, b: vec2<f32> @8 }
    var<storage> s: S
    fn f(value: S) {
      s.a = value.a
      s.b = value.b
    }"
  `)
})

test('an array of them is stored in a loop', () => {
  const source = `
    struct S { a: f32, b: vec2f }
    @group(0) @binding(0) var<storage, read_write> list: array<S, 4>;
    fn f(value: array<S, 4>) { list = value; }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct S { a: f32 @0, b: vec2<f32> @8 }
    var<storage> list: array<S, 4>
    fn f(value: array<S, 4>) {
      block {
        var i: u32 = 0u
        while (load(i) < 4u) {
          list[load(i)].a = value[load(i)].a
          list[load(i)].b = value[load(i)].b
        }
        continuing {
          i = (load(i) + 1u)
        }
      }
    }"
  `)
})

test('a struct with no padding is stored whole', () => {
  const source = `
    struct S { a: f32, b: f32 }
    @group(0) @binding(0) var<storage, read_write> s: S;
    fn f(value: S) { s = value; }`
  expect(lower(source)).toBe(UNCHANGED)
})

test('padding outside a buffer may be written', () => {
  const source = 'struct S { a: f32, b: vec2f } var<private> s: S; fn f(value: S) { s = value; }'
  expect(lower(source)).toBe(UNCHANGED)
})
