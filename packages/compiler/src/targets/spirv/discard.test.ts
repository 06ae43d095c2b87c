import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { lowerDiscard } from './discard.js'

const lower = lowering([lowerDiscard], { target: 'spirv' })

const DISCARDING = '@fragment fn main(@location(0) x: f32) { if x < 0 { discard; } let slope = dpdx(x); }'

test('before a derivative, a discard is deferred', () => {
  expect(lower(DISCARDING)).toMatchInlineSnapshot(`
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

test('in continuing it becomes a call', () => {
  const source = '@fragment fn main() { loop { continuing { discard; break if true; } } }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "fn discard() {
      discard
    }
    @fragment fn main() {
      loop {
      }
      continuing {
        discard()
        break if true
      }
    }"
  `)
})

test('SPIR-V 1.6 demotes as WGSL does', () => expect(lower(DISCARDING, { spirv: { version: '1.6' } })).toBe(UNCHANGED))
