import { expect, test } from 'vitest'
import instantiate, { fbm, hash, noise } from './noise.wgsl?js'
import { differenceFromStored } from './stored-image.js'

test('noise passes through the hash of each cell', () => {
  expect(noise([3, -2])).toBe(hash([3, -2]))
  expect(noise([3.5, -2])).toBeCloseTo((hash([3, -2]) + hash([4, -2])) / 2)
})

test('noise has no seam between cells', () => {
  expect(noise([0.999, 0.3])).toBeCloseTo(noise([1.001, 0.3]), 3)
})

test('fbm stays between 0 and 1, around a half', () => {
  const values = Array.from({ length: 1000 }, (_, i) => fbm([i * 0.37, i * 0.91], 4))
  expect(Math.min(...values)).toBeGreaterThanOrEqual(0)
  expect(Math.max(...values)).toBeLessThan(1)
  expect(values.reduce((sum, value) => sum + value) / values.length).toBeCloseTo(0.5, 1)
})

test('the clouds look as they did', () => {
  const size = { width: 64, height: 64 }
  const pixels = instantiate({ overrides: { zoom: 3 } }).draw('clouds', size)
  expect(differenceFromStored(new URL('clouds.png', import.meta.url), pixels, size)).toBeLessThanOrEqual(1)
})
