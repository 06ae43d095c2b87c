import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { lowerMslBuiltins } from './builtins.js'

const lower = lowering([lowerMslBuiltins])

test("a sample is a method of the texture, with WGSL's limits on the bias", () => {
  const source = `
    @group(0) @binding(0) var image: texture_2d<f32>;
    @group(0) @binding(1) var linear: sampler;
    fn f(uv: vec2f) -> vec4f { return textureSampleBias(image, linear, uv, uv.x); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<handle> image: texture_2d<f32>
    var<handle> linear: sampler
    fn f(uv: vec2<f32>) -> vec4<f32> {
      return ‹image.sample(linear, uv, ‹bias(clamp(uv.x, -16f, 15.989999771118164f))›)›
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
