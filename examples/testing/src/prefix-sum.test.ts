import { expect, test } from 'vitest'
import forgetful from './prefix-sum.wgsl?if=FORGETFUL&strict&js'
import instantiate from './prefix-sum.wgsl?strict&js'

test('each value becomes the sum of those up to it', () => {
  const values = new Uint32Array([3, 1, 4, 1, 5, 9])
  instantiate({ bindings: { values } }).dispatch('scan')
  expect([...values]).toEqual([3, 4, 8, 9, 14, 23])
})

test('each workgroup starts again', () => {
  const values = new Uint32Array(100).fill(1)
  instantiate({ bindings: { values } }).dispatch('scan', 2)
  expect([values[63], values[64], values[99]]).toEqual([64, 1, 36])
})

// A GPU whose invocations run in step would give the right sums, and another would not.
test('strict finds a missing barrier, and names both lines', () => {
  const sums = forgetful({ bindings: { values: new Uint32Array(64) } })
  expect(() => sums.dispatch('scan')).toThrow(/prefix-sum\.wgsl:17: data race on 'tile'.*prefix-sum\.wgsl:21/)
})
