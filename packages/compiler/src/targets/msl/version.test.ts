import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { fitVersion } from './version.js'

const lower = lowering([fitVersion])

const DISCARDING = '@fragment fn main(@location(0) x: f32) { if x < 0 { discard; } let slope = dpdx(x); }'

test('before 2.3, where a discard stops the invocation, it is deferred', () => {
  expect(lower(DISCARDING, { msl: { version: '2.2' } })).toMatchInlineSnapshot(`
    "var<private> discarded: bool
    @fragment fn main(x: f32) {
      if (x < 0f) {
        discarded = true
      }
      let slope: f32 = dpdx(x)
      if load(discarded) {
        discard
      }
    }"
  `)
})

test('from 2.3 on it stays', () => expect(lower(DISCARDING)).toBe(UNCHANGED))

test('what the version lacks is refused', () => {
  const source = 'enable subgroups; fn f(x: u32) -> u32 { return subgroupAdd(x); }'
  expect(() => lower(source, { msl: { version: '2.2' } })).toThrow("'subgroupAdd' in version 2.2")
})
