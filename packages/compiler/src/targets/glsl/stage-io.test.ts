import { expect, test } from 'vitest'
import { lowering } from '../../../test/passes.js'
import { glslStageIo } from './stage-io.js'

const lower = lowering([glslStageIo], { target: 'glsl' })

test("inputs and outputs become globals, and the position moves to GL's clip space", () => {
  const source = `
    struct Out { @builtin(position) at: vec4f, @location(1) tint: f32 }
    @vertex fn main(@location(0) at: vec4f, @builtin(vertex_index) i: u32) -> Out { return Out(at, f32(i)); }`
  expect(lower(source, { glsl: { orientation: 'upright' } })).toMatchInlineSnapshot(`
    "var<uniform> wgsl_base_vertex: u32 «uniform»
    var<private> tint: f32 «out»
    var<private> at: vec4<f32> «layout(location = 0) in»
    @vertex fn main() {
      param at#2: vec4<f32> = load(at)
      param i: u32 = (‹uint(gl_VertexID)› + load(wgsl_base_vertex))
      ‹gl_Position› = vec4<f32>(at#2.x, at#2.y, ((at#2.z * 2f) - at#2.w), at#2.w)
      ‹gl_PointSize› = 1f
      tint = f32(i)
    }"
  `)
})

test("with the host's clip control, the depth stays as it is", () => {
  const source = '@vertex fn main(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }'
  expect(lower(source, { glsl: { version: '450', orientation: 'upright', clipControl: true } })).toMatchInlineSnapshot(`
    "var<private> at: vec4<f32> «layout(location = 0) in»
    @vertex fn main() {
      param at#2: vec4<f32> = load(at)
      ‹gl_Position› = vec4<f32>(at#2.x, at#2.y, at#2.z, at#2.w)
    }"
  `)
})

test("a fragment's row is counted from the top", () => {
  const source = '@fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f { return at; }'
  expect(lower(source, { glsl: { orientation: 'upright' } })).toMatchInlineSnapshot(`
    "var<uniform> wgsl_target_height: f32 «uniform»
    var<private> result: vec4<f32> «layout(location = 0) out»
    @fragment fn main() {
      param at: vec4<f32> = vec4<f32>(‹gl_FragCoord›.x, (load(wgsl_target_height) - ‹gl_FragCoord›.y), ‹gl_FragCoord›.zw)
      result = at
    }"
  `)
})
