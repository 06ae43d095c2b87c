import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { lowerGlslTextures } from './textures.js'

const lower = lowering([lowerGlslTextures], { target: 'glsl' })

test('a texture becomes one uniform for each sampler that it meets', () => {
  const source = `
    @group(0) @binding(0) var image: texture_2d<f32>;
    @group(0) @binding(1) var linear: sampler;
    @group(0) @binding(2) var nearest: sampler;
    @fragment fn main(@location(0) uv: vec2f) {
    let soft = textureSample(image, linear, uv);
    let hard = textureSampleLevel(image, nearest, uv, 2);
    }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<handle> image: texture_2d<f32> «uniform highp sampler2D»
    var<handle> image#2: texture_2d<f32> «uniform highp sampler2D»
    @fragment fn main(uv: vec2<f32>) {
      let soft: vec4<f32> = ‹texture(image, uv)›
      let hard: vec4<f32> = ‹textureLod(image#2, uv, 2f)›
    }"
  `)
})

test('in ES, the count of levels comes from an added uniform', () => {
  const source = `
    @group(0) @binding(0) var image: texture_2d<f32>;
    @fragment fn main() { let levels = textureNumLevels(image); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<uniform> wgsl_texture_levels_0_0: u32 «uniform»
    @fragment fn main() {
      let levels: u32 = load(wgsl_texture_levels_0_0)
    }"
  `)
})

test('a shader with no texture stays', () => {
  expect(lower('@fragment fn main(@location(0) x: f32) { let y = sin(x); }')).toBe(UNCHANGED)
})
