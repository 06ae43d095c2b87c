import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { gatherPrivates } from './gather-privates.js'

const lower = lowering([gatherPrivates])

const calling = (count) => `
  var<private> a = 1;
  var<private> b: i32;
  fn step() { b = a; }
  @compute @workgroup_size(1) fn main() { ${'step();'.repeat(count)} }`

test('past 4,096 arguments, private variables travel in one struct', () => {
  expect(lower(calling(2049)).replace(/( {2}step\(\)\n)+/, '  step() …\n')).toMatchInlineSnapshot(`
    "struct Privates { a: i32 @0, b: i32 @4 }
    var<private> privates: Privates
    fn step() {
      privates.b = load(privates.a)
    }
    @compute fn main() {
      privates.a = 1i
      step() …
    }"
  `)
})

test('up to there they stay apart', () => expect(lower(calling(2048))).toBe(UNCHANGED))
