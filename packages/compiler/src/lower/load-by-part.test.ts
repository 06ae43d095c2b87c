import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { loadByPart } from './load-by-part.js'

const lower = lowering([loadByPart])

test('a struct in a buffer is gathered from its members', () => {
  const source = `
    struct S { a: f32, b: vec2f }
    @group(0) @binding(0) var<uniform> s: S;
    fn f() -> S { return s; }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct S { a: f32 @0, b: vec2<f32> @8 }
    var<uniform> s: S
    fn f() -> S {
      return S(load(s.a), load(s.b))
    }"
  `)
})

test('an array is copied in a loop', () => {
  const source = `
    @group(0) @binding(0) var<storage, read_write> list: array<f32, 4>;
    fn f() -> array<f32, 4> { return list; }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<storage> list: array<f32, 4>
    fn f() -> array<f32, 4> {
      var loaded: array<f32, 4>
      block {
        var i: u32 = 0u
        while (load(i) < 4u) {
          loaded[load(i)] = load(list[load(i)])
        }
        continuing {
          i = (load(i) + 1u)
        }
      }
      return load(loaded)
    }"
  `)
})

test('a matrix is loaded whole', () => {
  const source = '@group(0) @binding(0) var<uniform> m: mat4x4f; fn f() -> mat4x4f { return m; }'
  expect(lower(source)).toBe(UNCHANGED)
})

test('a struct outside a buffer is loaded whole', () => {
  const source = 'struct S { a: f32 } var<private> s: S; fn f() -> S { return s; }'
  expect(lower(source)).toBe(UNCHANGED)
})
