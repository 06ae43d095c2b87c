import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { spirvStageIo } from './stage-io.js'

const lower = lowering([spirvStageIo], { target: 'spirv' })

test('inputs and outputs become globals', () => {
  const source = `
    struct Out { @builtin(position) at: vec4f, @location(1) tint: f32 }
    @vertex fn main(@location(0) at: vec4f, @builtin(vertex_index) i: u32) -> Out { return Out(at, f32(i)); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<private> at: vec4<f32> «builtin position»
    var<private> tint: f32 «location 1»
    var<private> at#2: vec4<f32> «location 0»
    var<private> i: u32 «builtin vertex_index»
    var<private> point_size: f32 «builtin point_size»
    @vertex fn main() {
      point_size = 1f
      param at#3: vec4<f32> = load(at#2)
      param i#2: u32 = load(i)
      at = at#3
      tint = f32(i#2)
      return
    }"
  `)
})

test('a written depth is clamped to a range in the push constants', () => {
  const source = '@fragment fn main(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 { return at.z; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct PushConstants { depth_range: vec2<f32> @0 }
    var<immediate> push_constants: PushConstants
    var<private> frag_depth: f32 «builtin frag_depth»
    var<private> at: vec4<f32> «builtin frag_coord»
    @fragment fn main() {
      param at#2: vec4<f32> = load(at)
      frag_depth = clamp(at#2.z, load(push_constants.depth_range.x), load(push_constants.depth_range.y))
      return
    }"
  `)
})

test('other functions stay', () => {
  expect(lower('fn f(x: f32) -> f32 { return x; }')).toBe(UNCHANGED)
})
