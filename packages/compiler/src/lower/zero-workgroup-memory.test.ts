import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { zeroWorkgroupMemory } from './zero-workgroup-memory.js'

const lower = lowering([zeroWorkgroupMemory])

test('the first invocation clears lone values, and all share the arrays', () => {
  const source = `
    var<workgroup> count: atomic<u32>;
    var<workgroup> tile: array<f32, 64>;
    @compute @workgroup_size(4, 2) fn main() { tile[0] = f32(atomicLoad(&count)); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<workgroup> count: atomic<u32>
    var<workgroup> tile: array<f32, 64>
    @compute fn main(local_index: u32) {
      if (local_index == 0u) {
        atomicStore((&count), 0u)
      }
      block {
        var i: u32 = local_index
        while (load(i) < 64u) {
          tile[load(i)] = 0f
        }
        continuing {
          i = (load(i) + 8u)
        }
      }
      workgroupBarrier()
      tile[0i] = f32(atomicLoad((&count)))
    }"
  `)
})

test("the shader's own invocation index is used", () => {
  const source = `
    var<workgroup> n: u32;
    @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) lane: u32) { n = lane; }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<workgroup> n: u32
    @compute fn main(lane: u32) {
      if (lane == 0u) {
        n = 0u
      }
      workgroupBarrier()
      n = lane
    }"
  `)
})

test('an entry point that uses none stays', () => {
  const source = 'var<workgroup> n: u32; @compute @workgroup_size(1) fn main() {}'
  expect(lower(source)).toBe(UNCHANGED)
})
