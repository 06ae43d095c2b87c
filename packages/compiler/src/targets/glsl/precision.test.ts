import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { widenResults } from './precision.js'

const lower = lowering([widenResults], { target: 'glsl' })

const COUNTING = '@compute @workgroup_size(1) fn main() { var x = 7u; x = countOneBits(x) << 20; }'

test('in ES, a result of low precision goes through a variable', () => {
  expect(lower(COUNTING)).toMatchInlineSnapshot(`
    "@compute fn main() {
      var x: u32 = 7u
      let bits: i32 = ‹bitCount(load(x))›
      x = (bitcast<u32>(bits) << 20u)
    }"
  `)
})

test('GLSL 450 has one precision', () => expect(lower(COUNTING, { glsl: { version: '450' } })).toBe(UNCHANGED))
