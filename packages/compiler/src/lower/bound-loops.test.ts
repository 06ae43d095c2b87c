import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { findKnownValues } from '../analysis/known-values.js'
import { boundLoops } from './bound-loops.js'
import { orderEvaluation } from './order-evaluation.js'

const lower = lowering([orderEvaluation, (module) => boundLoops(module, findKnownValues(module).unproven)])

test('a loop that may never end counts down from 2⁶⁴ − 1', () => {
  expect(lower('fn f(busy: bool) { while busy {} }')).toMatchInlineSnapshot(`
    "fn f(busy: bool) {
      var laps_left: vec2<u32> = vec2<u32>(4294967295u, 4294967295u)
      while busy {
        if all((load(laps_left) == vec2<u32>(0u, 0u))) {
          break
        }
        laps_left = (load(laps_left) - vec2<u32>(1u, u32((load(laps_left).x == 0u))))
      }
    }"
  `)
})

test('a loop that must end stays', () => {
  expect(lower('fn f(n: i32) { for (var i = 0; i < n; i++) {} }')).toBe(UNCHANGED)
})
