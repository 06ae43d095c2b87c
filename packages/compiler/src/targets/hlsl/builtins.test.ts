import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { lowerHlslBuiltins } from './builtins.js'

const lower = lowering([lowerHlslBuiltins], { target: 'hlsl' })

test("a sample is a method of the texture, with WGSL's limits on the bias", () => {
  const source = `
    @group(0) @binding(0) var image: texture_2d<f32>;
    @group(0) @binding(1) var linear: sampler;
    fn f(uv: vec2f) -> vec4f { return textureSampleBias(image, linear, uv, uv.x); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<handle> image: texture_2d<f32>
    var<handle> linear: sampler
    fn f(uv: vec2<f32>) -> vec4<f32> {
      return ‹image.SampleBias(linear, uv, clamp(uv.x, -16f, 15.989999771118164f))›
    }"
  `)
})

test('a size comes back through out parameters', () => {
  const source = `
    @group(0) @binding(0) var image: texture_2d<f32>;
    fn f() -> vec2u { return textureDimensions(image); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<handle> image: texture_2d<f32>
    fn f() -> vec2<u32> {
      var dimensions: vec3<u32>
      ‹image.GetDimensions(0u, dimensions.x, dimensions.y, dimensions.z)›
      return load(dimensions).xy
    }"
  `)
})

test('what needs only a spelling is left to the printer', () => {
  expect(lower('fn f(x: f32) -> f32 { return fract(x); }')).toBe(UNCHANGED)
})
