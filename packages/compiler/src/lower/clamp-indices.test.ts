import { describe, expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { clampIndices, clampTexelLoads } from './clamp-indices.js'

describe('clampIndices', () => {
  const lower = lowering([clampIndices])

  test('an index is held to the last element', () => {
    expect(lower('fn f(a: array<f32, 4>, i: i32) -> f32 { return a[i]; }')).toMatchInlineSnapshot(`
      "fn f(a: array<f32, 4>, i: i32) -> f32 {
        return a[min(u32(i), 3u)]
      }"
    `)
  })

  test('a runtime-sized array is asked for its length, even for a constant index', () => {
    const source = `
      @group(0) @binding(0) var<storage, read_write> list: array<f32>;
      fn f(i: u32) { list[i] = list[1]; }`
    expect(lower(source)).toMatchInlineSnapshot(`
      "var<storage> list: array<f32>
      fn f(i: u32) {
        list[min(i, (arrayLength((&list)) - 1u))] = load(list[min(1u, (arrayLength((&list)) - 1u))])
      }"
    `)
  })

  test('an index that cannot be out of range stays', () => {
    const source = 'fn f(a: array<f32, 4>, i: u32) -> f32 { return a[i % 4] + a[3]; }'
    expect(lower(source)).toBe(UNCHANGED)
  })
})

describe('clampTexelLoads', () => {
  const lower = lowering([clampTexelLoads])

  test("the level is clamped, then the coordinates to that level's size", () => {
    const source = `
      @group(0) @binding(0) var image: texture_2d<f32>;
      fn f(at: vec2i, mip: i32) -> vec4f { return textureLoad(image, at, mip); }`
    expect(lower(source)).toMatchInlineSnapshot(`
      "var<handle> image: texture_2d<f32>
      fn f(at: vec2<i32>, mip: i32) -> vec4<f32> {
        let level: u32 = min(u32(mip), (textureNumLevels(image) - 1u))
        return textureLoad(image, min(vec2<u32>(at), (textureDimensions(image, level) - 1u)), level)
      }"
    `)
  })

  test('the first texel of the first level is always there', () => {
    const source = `
      @group(0) @binding(0) var image: texture_2d<f32>;
      fn f() -> vec4f { return textureLoad(image, vec2(0), 0); }`
    expect(lower(source)).toBe(UNCHANGED)
  })
})
