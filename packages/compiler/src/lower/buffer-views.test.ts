import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { lowerBufferViews } from './buffer-views.js'
import { orderEvaluation } from './order-evaluation.js'

const lower = lowering([orderEvaluation, lowerBufferViews])

test('an untyped buffer becomes words, and a view an offset into them', () => {
  const source = `
    @group(0) @binding(0) var<storage, read_write> raw: buffer;
    fn f() -> vec2f { return *bufferView<vec2f>(&raw, 16); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<storage> raw: array<u32>
    fn f() -> vec2<f32> {
      return vec2<f32>(bitcast<f32>(load(raw[4u])), bitcast<f32>(load(raw[5u])))
    }"
  `)
})

test('its length is counted in bytes', () => {
  const source = `
    @group(0) @binding(0) var<storage, read_write> raw: buffer;
    fn f() -> u32 { return bufferLength(&raw); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<storage> raw: array<u32>
    fn f() -> u32 {
      return (arrayLength((&raw)) * 4u)
    }"
  `)
})

test('a typed buffer stays', () => {
  const source = `
    @group(0) @binding(0) var<storage, read_write> list: array<f32>;
    fn f() -> u32 { return arrayLength(&list); }`
  expect(lower(source)).toBe(UNCHANGED)
})
