import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { orderEvaluation } from '../../lower/order-evaluation.js'
import { lowerHlslBuffers } from './buffers.js'

const lower = lowering([orderEvaluation, lowerHlslBuffers], { target: 'hlsl' })

test('storage is loaded and stored as words, at byte offsets', () => {
  const source = `
    struct S { a: vec2f, list: array<vec2f> }
    @group(0) @binding(0) var<storage, read_write> s: S;
    fn f(i: u32) { s.list[i] = s.a; }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct S { a: vec2<f32> @0, list: array<vec2<f32>> @8 }
    var<storage> s: S
    fn f(i: u32) {
      ‹s.Store2((8u + (i * 8u)), bitcast<vec2<u32>>(bitcast<vec2<f32>>(‹s.Load2(0u)›)))›
    }"
  `)
})

test('an atomic is an interlocked call at its offset', () => {
  const source = `
    @group(0) @binding(0) var<storage, read_write> counts: array<atomic<u32>, 4>;
    fn f() -> u32 { return atomicAdd(&counts[2], 1); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<storage> counts: array<atomic<u32>, 4>
    fn f() -> u32 {
      var original: u32
      ‹counts.InterlockedAdd(8u, 1u, original)›
      return load(original)
    }"
  `)
})

test('each function asks for the size of a buffer once, as it starts', () => {
  const source = `
    @group(0) @binding(0) var<storage> list: array<vec2f>;
    fn f(c: bool) -> u32 { if c { return arrayLength(&list); } return 2 * arrayLength(&list); }
    fn g() -> u32 { return arrayLength(&list); }
    fn h() -> f32 { return list[0].x; }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<storage> list: array<vec2<f32>>
    fn f(c: bool) -> u32 {
      var list_size: u32
      ‹list.GetDimensions(list_size)›
      if c {
        return (load(list_size) / 8u)
      }
      return (2u * (load(list_size) / 8u))
    }
    fn g() -> u32 {
      var list_size#2: u32
      ‹list.GetDimensions(list_size#2)›
      return (load(list_size#2) / 8u)
    }
    fn h() -> f32 {
      return bitcast<f32>(‹list.Load(0u)›)
    }"
  `)
})

test('a uniform is rows of four words', () => {
  const source = '@group(0) @binding(0) var<uniform> m: mat2x2f; fn f() -> f32 { return m[1].x; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<uniform> m: array<vec4<u32>, 1>
    fn f() -> f32 {
      return bitcast<f32>(load(m[0u]).z)
    }"
  `)
})

test('workgroup memory stays', () => {
  const source = 'var<workgroup> tile: array<f32, 4>; fn f() { tile[1] = tile[0]; }'
  expect(lower(source)).toBe(UNCHANGED)
})
