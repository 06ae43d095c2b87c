import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { passGlobals } from './globals.js'

const lower = lowering([passGlobals])

test('an entry point receives resources, declares the rest, and passes on what a callee needs', () => {
  const source = `
    @group(0) @binding(0) var<uniform> gain: f32;
    var<private> sum = 1.0;
    var<workgroup> total: f32;
    fn scale() { sum = sum * gain; }
    @compute @workgroup_size(1) fn main() { scale(); total = sum; }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<uniform> gain: f32
    var<private> sum: f32 = 1f
    var<workgroup> total: f32
    fn scale(gain: f32, sum: f32) {
      sum = (load(sum) * load(gain))
    }
    @compute fn main(gain: f32) {
      var<private> sum: f32 = 1f
      var<workgroup> total: f32
      scale(gain, sum)
      total = load(sum)
    }"
  `)
})

test('a function that needs none stays', () => {
  expect(lower('fn idle() {} @compute @workgroup_size(1) fn main() { idle(); }')).toBe(UNCHANGED)
})
