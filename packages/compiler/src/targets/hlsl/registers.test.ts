import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { assignRegisters } from './registers.js'

const lower = lowering([assignRegisters], { target: 'hlsl' })

test('the binding is the register, and the group its space', () => {
  const source = `
    @group(0) @binding(0) var<uniform> gain: f32;
    @group(0) @binding(1) var<storage, read_write> out: array<f32>;
    @group(2) @binding(3) var image: texture_2d<f32>;
    @group(2) @binding(4) var linear: sampler;`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<uniform> gain: f32 «register(b0, space0)»
    var<storage> out: array<f32> «register(u1, space0)»
    var<handle> image: texture_2d<f32> «register(t3, space2)»
    var<handle> linear: sampler «register(s4, space2)»"
  `)
})

test('a map moves a resource', () => {
  expect(
    lower('@group(0) @binding(0) var<uniform> gain: f32;', {
      hlsl: { bindings: [{ group: 0, binding: 0, slot: 7, space: 1 }] },
    }),
  ).toMatchInlineSnapshot(`"var<uniform> gain: f32 «register(b7, space1)»"`)
})

test('a private variable has none', () => {
  expect(lower('var<private> n: i32;')).toBe(UNCHANGED)
})
