import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { checkTypes } from './type-checks.js'

const lower = lowering([checkTypes], { target: 'glsl' })

const holding = (count) => `@fragment fn main() { var list: array<f32, ${count}>; }`

test('WebGL2 refuses a variable of 64 KB', () => {
  expect(() => lower(holding(16384))).toThrow('which takes 64 KB or more')
  expect(lower(holding(16383))).toBe(UNCHANGED)
})

test('GLSL 450 has no such limit', () => expect(lower(holding(16384), { glsl: { version: '450' } })).toBe(UNCHANGED))

test('WebGL2 has no f16', () => {
  expect(() => lower('enable f16; @fragment fn main() { var x = 1h; }')).toThrow('cannot express f16')
})
