import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { requireDistinctSlots } from './distinct-slots.js'

const bindAsMapped = (module, job) => {
  for (const global of module.globals) job.resources.set(global, job.own.bindings[global.index])
  return module
}
const lower = lowering([bindAsMapped, requireDistinctSlots((_, { slot }) => `slot ${slot}`)])

const BUFFERS = '@group(0) @binding(0) var<uniform> a: f32; @group(0) @binding(1) var<uniform> b: f32;'
const BOTH_AT_3 = { msl: { bindings: [0, 1].map((binding) => ({ group: 0, binding, slot: 3 })) } }

test('two resources of one entry point cannot share a slot', () => {
  expect(() => lower(`${BUFFERS} @fragment fn f() { _ = a + b; }`, BOTH_AT_3)).toThrow(
    "both 'a' and 'b' at slot 3 in 'f'",
  )
})

test('those of two entry points can', () => {
  const source = `${BUFFERS} @fragment fn f() { _ = a; } @fragment fn g() { _ = b; }`
  expect(lower(source, BOTH_AT_3)).toBe(UNCHANGED)
})
