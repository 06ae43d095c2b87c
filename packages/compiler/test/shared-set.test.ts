import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SharedSet } from '../src/ir/shared-set.js'

test('sets that share a table each keep just their own items', () => {
  const steps = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.option(fc.nat(20), { freq: 2 })), {
    maxLength: 60,
    size: 'max',
  })
  const property = fc.property(steps, (all) => {
    const made = [[SharedSet.EMPTY, new Set()]]
    for (const [first, second, item] of all) {
      const [[a, plainA], [b, plainB]] = [made[first % made.length], made[second % made.length]]
      made.push(
        item === null
          ? [a.union(b, () => {}), new Set([...plainA, ...plainB])]
          : [a.with(item), new Set([...plainA, item])],
      )
    }
    for (const [set, plain] of made) {
      expect([...set].sort()).toEqual([...plain].sort())
      for (let item = 0; item <= 20; item++) expect(set.has(item)).toBe(plain.has(item))
    }
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})
