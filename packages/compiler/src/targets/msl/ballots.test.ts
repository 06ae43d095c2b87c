import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { maskBallots } from './ballots.js'

const lower = lowering([maskBallots])

test("a ballot is masked by the SIMD-group's size, which the entry point works out", () => {
  const source = `
    enable subgroups;
    fn vote() -> vec4u { return subgroupBallot(true); }
    @compute @workgroup_size(1) fn main() { let votes = vote(); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<private> ballot_mask: vec4<u32>
    fn vote() -> vec4<u32> {
      return (subgroupBallot(true) & load(ballot_mask))
    }
    @compute fn main(subgroup_size: u32) {
      ballot_mask = vec4<u32>((4294967295u >> (32u - min(subgroup_size, 32u))), select(0u, 4294967295u, (subgroup_size > 32u)), 0u, 0u)
      let votes: vec4<u32> = vote()
    }"
  `)
})

test('other subgroup functions stay', () => {
  const source = 'enable subgroups; fn f(c: bool) -> bool { return subgroupAny(c); }'
  expect(lower(source)).toBe(UNCHANGED)
})
