import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { inlinePointers } from './inline-pointers.js'

const lower = lowering([inlinePointers({ inlineHandles: false })])

const SIZE = `
  @group(0) @binding(0) var image: texture_2d<f32>;
  fn size(given: texture_2d<f32>) -> vec2u { return textureDimensions(given); }
  fn f() -> vec2u { return size(image); }`

test('a callee is copied for each path into shared memory, and takes its indices', () => {
  const source = `
    var<workgroup> one: i32;
    var<workgroup> many: array<i32, 4>;
    fn clear(p: ptr<workgroup, i32>) { *p = 0; }
    fn f(i: u32) { clear(&one); clear(&many[i]); clear(&many[i + 1]); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<workgroup> one: i32
    var<workgroup> many: array<i32, 4>
    fn clear() {
      one = 0i
    }
    fn clear#2(p_index: u32) {
      many[p_index] = 0i
    }
    fn f(i: u32) {
      clear()
      clear#2(i)
      clear#2((i + 1u))
    }"
  `)
})

test('a texture is inlined only for a target that asks', () => {
  expect(lower(SIZE)).toBe(UNCHANGED)
  expect(lowering([inlinePointers({ inlineHandles: true })])(SIZE)).toMatchInlineSnapshot(`
    "var<handle> image: texture_2d<f32>
    fn size() -> vec2<u32> {
      return textureDimensions(image)
    }
    fn f() -> vec2<u32> {
      return size()
    }"
  `)
})

test('a pointer to a local stays', () => {
  const source = 'fn clear(p: ptr<function, i32>) { *p = 0; } fn f() { var x = 1; clear(&x); }'
  expect(lower(source)).toBe(UNCHANGED)
})
