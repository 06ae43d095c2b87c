import type { JsSampler } from 'polyshade/client'
import { expect, test } from 'vitest'
import instantiate, { Blur, weight } from './blur.wgsl?js'

/** Blurs one row of red. */
function blurred(row: number[], edges: JsSampler = {}): number[] {
  const size = { width: row.length, height: 1 }
  const image = { ...size, format: 'r32float', data: new Float32Array(row) }
  const settings = Blur.pack({ direction: [1, 0], radius: 1 })
  const pixels = instantiate({ bindings: { settings, image, edges } }).draw('blur', size)
  return row.map((_, x) => pixels[4 * x])
}

test.each([0, 1, 5])('the weights of radius %i add up to 1', (radius) => {
  const weights = Array.from({ length: 2 * radius + 1 }, (_, i) => weight(i - radius, radius))
  expect(weights.reduce((sum, each) => sum + each)).toBeCloseTo(1)
})

test('a point spreads to both sides', () => {
  expect(blurred([0, 0, 8, 0, 0])).toEqual([0, 2, 4, 2, 0])
})

test('the sampler decides what lies past the edge', () => {
  expect(blurred([8, 0, 0, 0])).toEqual([6, 2, 0, 0])
  expect(blurred([8, 0, 0, 0], { addressModeU: 'repeat' })).toEqual([4, 2, 0, 2])
})
