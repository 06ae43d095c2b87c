import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { obeyWebGl } from './webgl-rules.js'

const lower = lowering([obeyWebGl], { target: 'glsl' })

const STEPPING =
  'fn step() {} @fragment fn main() { var i = 0; loop { if i > 3 { break; } continuing { step(); i = 4; } } }'

test('a call with no result stays out of a for header, where a comma would join it', () => {
  expect(lower(STEPPING)).toMatchInlineSnapshot(`
    "fn step() {
    }
    @fragment fn main() {
      var i: i32 = 0i
      loop {
        if (load(i) > 3i) {
          break
        }
      }
      continuing {
        block {
          step()
          i = 4i
        }
      }
    }"
  `)
})

test('a deep expression is cut in two', () => {
  const sumOf = (terms) => `@fragment fn main(@location(0) x: f32) { let sum = x${' + x'.repeat(terms)}; }`
  expect(lower(sumOf(50))).toMatch(/let tmp: f32 = \({47}x .*\n {2}let sum: f32 = \(\(\(tmp \+ x\) \+ x\) \+ x\)/)
  expect(lower(sumOf(40))).toBe(UNCHANGED)
})

test('outside WebGL the code stays', () => expect(lower(STEPPING, { glsl: { version: '450' } })).toBe(UNCHANGED))
