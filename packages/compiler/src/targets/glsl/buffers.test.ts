import { expect, test } from 'vitest'
import { lowering } from '../../../test/passes.js'
import { lowerGlslBuffers } from './buffers.js'

const lower = lowering([lowerGlslBuffers], { target: 'glsl' })

test('a block gets its layout, and is read member by member', () => {
  const source = `
    struct S { a: f32, b: f32 }
    @group(0) @binding(0) var<storage, read_write> s: S;
    @compute @workgroup_size(1) fn main() { let whole = s; }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct S { a: f32 @0, b: f32 @4 }
    var<storage> s: S «layout(std430, binding = 0) coherent buffer»
    @compute fn main() {
      let whole: S = S(load(s.a), load(s.b))
    }"
  `)
})

test('a uniform that std140 lays out otherwise is read as words', () => {
  const source = '@group(0) @binding(0) var<uniform> m: mat2x2f; @fragment fn main() { let x = m[1].x; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<uniform> m: array<vec4<u32>, 1> «layout(std140) uniform»
    @fragment fn main() {
      let x: f32 = bitcast<f32>(load(m[0u]).z)
    }"
  `)
})

test('one that it lays out alike keeps its type', () => {
  const source = '@group(0) @binding(0) var<uniform> m: mat3x3f; @fragment fn main() { let x = m[1].x; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<uniform> m: mat3x3<f32> «layout(std140) uniform»
    @fragment fn main() {
      let x: f32 = load(m[1i].x)
    }"
  `)
})

test('WebGL2 has no storage', () => {
  const source = '@group(0) @binding(0) var<storage> n: u32; @fragment fn main() { let x = n; }'
  expect(() => lower(source)).toThrow('storage buffers')
})
