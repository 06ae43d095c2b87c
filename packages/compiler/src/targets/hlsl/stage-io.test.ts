import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { hlslStageIo } from './stage-io.js'

const lower = lowering([hlslStageIo], { target: 'hlsl' })

test('inputs and outputs get semantics, and the vertex index its first value', () => {
  const source = `
    struct Out { @builtin(position) at: vec4f, @location(1) tint: f32 }
    @vertex fn main(@location(0) at: vec4f, @builtin(vertex_index) i: u32) -> Out { return Out(at, f32(i)); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct main_inputs { at: vec4<f32> @0 «TEXCOORD0», i: u32 @16 «SV_VertexID» }
    struct main_outputs { tint: f32 @0 «TEXCOORD1», at: vec4<f32> @16 «SV_Position» }
    var<uniform> first-vertex-and-instance: vec2<u32> «register(b1, space0)»
    @vertex fn main(stage_inputs: main_inputs) -> main_outputs {
      var stage_outputs: main_outputs
      param at: vec4<f32> = stage_inputs.at
      param i: u32 = (stage_inputs.i + load(first-vertex-and-instance).x)
      stage_outputs.at = at
      stage_outputs.tint = f32(i)
      return load(stage_outputs)
    }"
  `)
})

test("the position's w is inverted, and a written depth is left to Direct3D", () => {
  const source = '@fragment fn main(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 { return at.z; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct main_inputs { at: vec4<f32> @0 «SV_Position» }
    struct main_outputs { frag_depth: f32 @0 «SV_Depth» }
    @fragment fn main(stage_inputs: main_inputs) -> main_outputs {
      var stage_outputs: main_outputs
      param at: vec4<f32> = vec4<f32>(stage_inputs.at.xyz, (1f / stage_inputs.at.w))
      stage_outputs.frag_depth = at.z
      return load(stage_outputs)
    }"
  `)
})

test('other functions stay', () => {
  expect(lower('fn f(x: f32) -> f32 { return x; }')).toBe(UNCHANGED)
})
