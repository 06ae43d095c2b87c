import { describe, expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { bindResources, readOddUniformsAsWords } from './buffers.js'

describe('readOddUniformsAsWords', () => {
  const lower = lowering([readOddUniformsAsWords], { target: 'spirv' })

  test('a uniform whose columns are not whole rows is read as words', () => {
    const source = '@group(0) @binding(0) var<uniform> m: mat2x2f; fn f() -> vec2f { return m[1]; }'
    expect(lower(source)).toMatchInlineSnapshot(`
      "var<uniform> m: array<vec4<u32>, 1>
      fn f() -> vec2<f32> {
        return bitcast<vec2<f32>>(load(m[0u]).zw)
      }"
    `)
  })

  test('one that Vulkan can lay out stays', () => {
    const source = '@group(0) @binding(0) var<uniform> m: mat3x3f; fn f() -> vec3f { return m[1]; }'
    expect(lower(source)).toBe(UNCHANGED)
  })
})

describe('bindResources', () => {
  const lower = lowering([bindResources], { target: 'spirv' })

  test('the group is the descriptor set, unless a map says otherwise', () => {
    const source = `
      @group(0) @binding(0) var<uniform> moved: f32;
      @group(2) @binding(3) var<uniform> kept: f32;`
    expect(
      lower(source, { spirv: { bindings: [{ group: 0, binding: 0, slot: 7, space: 1 }] } }),
    ).toMatchInlineSnapshot(`
      "var<uniform> moved: f32 «slot 7, space 1»
      var<uniform> kept: f32 «slot 3, space 2»"
    `)
  })

  test('a private variable has no binding', () => {
    expect(lower('var<private> n: i32;')).toBe(UNCHANGED)
  })
})
