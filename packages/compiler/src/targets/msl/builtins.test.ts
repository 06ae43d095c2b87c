import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { lowerMslBuiltins } from './builtins.js'

const lower = lowering([lowerMslBuiltins])

test('a sample is a method of the texture, with its level in a wrapper', () => {
  const source = `
    @group(0) @binding(0) var image: texture_2d_array<f32>;
    @group(0) @binding(1) var linear: sampler;
    fn f(uv: vec2f, layer: u32) -> vec4f { return textureSampleLevel(image, linear, uv, layer, 2); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<handle> image: texture_2d_array<f32>
    var<handle> linear: sampler
    fn f(uv: vec2<f32>, layer: u32) -> vec4<f32> {
      return ‹image.sample(linear, uv, layer, ‹level(2f)›)›
    }"
  `)
})

test('quantizeToF16 is a cast there and back', () => {
  expect(lower('fn f(x: f32) -> f32 { return quantizeToF16(x); }')).toMatchInlineSnapshot(`
    "fn f(x: f32) -> f32 {
      return f32(f16(x))
    }"
  `)
})

test('what needs only a spelling is left to the printer', () => {
  expect(lower('fn f(x: f32) -> f32 { return round(x); }')).toBe(UNCHANGED)
})
