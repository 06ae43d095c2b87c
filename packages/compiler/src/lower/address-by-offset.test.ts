import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { addressByOffset } from './address-by-offset.js'
import { uniformWords } from './uniform-words.js'

const lower = lowering([
  (module) => addressByOffset(module, (buffer) => buffer.name === 'chosen' && uniformWords(buffer)),
])

test('a path becomes an offset', () => {
  const source = `
    struct S { a: vec4f, list: array<vec4i, 4> }
    @group(0) @binding(0) var<uniform> chosen: S;
    fn f(i: u32) -> vec4i { return chosen.list[i]; }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct S { a: vec4<f32> @0, list: array<vec4<i32>, 4> @16 }
    var<uniform> chosen: array<vec4<u32>, 5>
    fn f(i: u32) -> vec4<i32> {
      return bitcast<vec4<i32>>(load(chosen[(1u + i)]))
    }"
  `)
})

test('a composite is loaded by a function, part by part', () => {
  const source = `
    struct S { a: f32, b: vec2u }
    @group(0) @binding(0) var<uniform> chosen: S;
    fn f() -> S { return chosen; }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct S { a: f32 @0, b: vec2<u32> @8 }
    var<uniform> chosen: array<vec4<u32>, 1>
    fn load_chosen_S(offset: u32) -> S {
      return S(bitcast<f32>(load(chosen[((offset * 8u) / 16u)])[((offset * 2u) % 4u)]), vec2<u32>(load(chosen[((8u + (offset * 8u)) / 16u)])[((2u + (offset * 2u)) % 4u)], load(chosen[((12u + (offset * 8u)) / 16u)])[((3u + (offset * 2u)) % 4u)]))
    }
    fn f() -> S {
      return load_chosen_S(0u)
    }"
  `)
})

test('a buffer that is not chosen stays', () => {
  const source = '@group(0) @binding(0) var<uniform> other: vec4f; fn f() -> f32 { return other.y; }'
  expect(lower(source)).toBe(UNCHANGED)
})
