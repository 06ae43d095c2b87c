import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { deferDiscard } from './defer-discard.js'

const lower = lowering([deferDiscard])

test('before a derivative, discard sets a flag that guards writes, and happens at the end', () => {
  const source = `
    @group(0) @binding(0) var<storage, read_write> seen: f32;
    @fragment fn main(@location(0) x: f32) { if x < 0 { discard; } seen = dpdx(x); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<storage> seen: f32
    var<private> discarded: bool
    @fragment fn main(x: f32) {
      if (x < 0f) {
        discarded = true
      }
      let tmp: f32 = dpdx(x)
      if (!load(discarded)) {
        seen = tmp
      }
      if load(discarded) {
        discard
      }
    }"
  `)
})

test('where nothing depends on a neighbour, it stays', () => {
  const source = `
    @group(0) @binding(0) var<storage, read_write> seen: f32;
    @fragment fn main(@location(0) x: f32) { if x < 0 { discard; } seen = x; }`
  expect(lower(source)).toBe(UNCHANGED)
})
