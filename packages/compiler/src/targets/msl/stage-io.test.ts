import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { mslStageIo } from './stage-io.js'

const lower = lowering([mslStageIo])

test('locations arrive in a struct and built-in values as parameters; outputs leave in a struct', () => {
  const source = `
    struct Out { @builtin(position) at: vec4f, @location(1) tint: f32 }
    @vertex fn main(@location(0) at: vec4f, @builtin(vertex_index) i: u32) -> Out { return Out(at, f32(i)); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct main_inputs { at: vec4<f32> @0 «[[attribute(0)]]» }
    struct main_outputs { at: vec4<f32> @0 «[[position]]», tint: f32 @16 «[[user(locn1)]]» }
    @vertex fn main(stage_inputs: main_inputs «[[stage_in]]», i: u32 «[[vertex_id]]») -> main_outputs {
      var stage_outputs: main_outputs
      param at: vec4<f32> = stage_inputs.at
      stage_outputs.at = at
      stage_outputs.tint = f32(i)
      return load(stage_outputs)
    }"
  `)
})

test('a written depth is clamped', () => {
  const source = '@fragment fn main(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 { return at.z; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct main_outputs { frag_depth: f32 @0 «[[depth(any)]]» }
    @fragment fn main(at: vec4<f32> «[[position]]») -> main_outputs {
      var stage_outputs: main_outputs
      stage_outputs.frag_depth = saturate(at.z)
      return load(stage_outputs)
    }"
  `)
})

test('other functions stay', () => {
  expect(lower('fn f(x: f32) -> f32 { return x; }')).toBe(UNCHANGED)
})
