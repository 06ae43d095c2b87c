import { describe, expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { bindResources, decorateResources } from './bindings.js'
import { passGlobals } from './globals.js'

describe('bindResources', () => {
  const lower = lowering([bindResources])

  test('buffers, textures and samplers are numbered apart', () => {
    const source = `
      @group(0) @binding(0) var<uniform> gain: f32;
      @group(0) @binding(1) var<storage, read_write> out: array<f32>;
      @group(2) @binding(3) var image: texture_2d<f32>;
      @group(2) @binding(4) var linear: sampler;`
    expect(lower(source)).toMatchInlineSnapshot(`
      "var<uniform> gain: f32 «slot 0»
      var<storage> out: array<f32> «slot 1»
      var<handle> image: texture_2d<f32> «slot 0»
      var<handle> linear: sampler «slot 0»"
    `)
  })

  test('a length is read from an added buffer of sizes', () => {
    const source = `
      @group(0) @binding(0) var<storage, read_write> list: array<vec2f>;
      fn f() -> u32 { return arrayLength(&list); }`
    expect(lower(source)).toMatchInlineSnapshot(`
      "var<storage> list: array<vec2<f32>> «slot 0»
      var<uniform> buffer_sizes: array<u32, 1> «slot 1»
      fn f() -> u32 {
        return (load(buffer_sizes[0i]) / 8u)
      }"
    `)
  })

  test('a private variable has no slot', () => {
    expect(lower('var<private> n: i32;')).toBe(UNCHANGED)
  })
})

describe('decorateResources', () => {
  const lower = lowering([bindResources, passGlobals, decorateResources])

  test("an entry point's parameter gets its slot", () => {
    const source =
      '@group(0) @binding(0) var<uniform> gain: f32; @compute @workgroup_size(1) fn main() { let x = gain; }'
    expect(lower(source)).toMatchInlineSnapshot(`
      "var<uniform> gain: f32 «[[buffer(0)]]»
      @compute fn main(gain: f32 «[[buffer(0)]]») {
        let x: f32 = load(gain)
      }"
    `)
  })

  test("a slot past Metal's table is refused", () => {
    const source =
      '@group(0) @binding(0) var<uniform> gain: f32; @compute @workgroup_size(1) fn main() { let x = gain; }'
    expect(() => lower(source, { msl: { bindings: [{ group: 0, binding: 0, slot: 31 }] } })).toThrow(
      'at buffer slot 31, as there are only 31',
    )
  })
})
