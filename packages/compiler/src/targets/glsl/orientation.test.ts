import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { orientDerivatives } from './orientation.js'

const lower = lowering([orientDerivatives], { target: 'glsl' })

const SLOPES = '@fragment fn main(@location(0) x: f32) { let slopes = vec2(dpdx(x), dpdy(x)); }'

test('an added uniform decides the sign of a derivative in y', () => {
  expect(lower(SLOPES)).toMatchInlineSnapshot(`
    "var<uniform> wgsl_orientation: f32 «uniform»
    @fragment fn main(x: f32) {
      let slopes: vec2<f32> = vec2<f32>(dpdx(x), (dpdy(x) * ‹(load(wgsl_orientation) == 0.0 ? -1f : 1f)›))
    }"
  `)
})

test('in an upright picture it is negated', () => {
  expect(lower(SLOPES, { glsl: { orientation: 'upright' } })).toMatchInlineSnapshot(`
    "@fragment fn main(x: f32) {
      let slopes: vec2<f32> = vec2<f32>(dpdx(x), ‹(-dpdy(x))›)
    }"
  `)
})

test('in a flipped one it stays', () => expect(lower(SLOPES, { glsl: { orientation: 'flipped' } })).toBe(UNCHANGED))
