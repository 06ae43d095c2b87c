import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { orderEvaluation } from './order-evaluation.js'
import { expandUniformLoads } from './uniform-loads.js'

const lower = lowering([orderEvaluation, expandUniformLoads])

test('workgroupUniformLoad is a load between two barriers', () => {
  const source = 'var<workgroup> n: u32; fn f() -> u32 { return workgroupUniformLoad(&n); }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<workgroup> n: u32
    fn f() -> u32 {
      workgroupBarrier()
      let shared_value: u32 = load(n)
      workgroupBarrier()
      return shared_value
    }"
  `)
})

test('an atomic is loaded atomically', () => {
  const source = 'var<workgroup> n: atomic<u32>; fn f() -> u32 { return workgroupUniformLoad(&n); }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<workgroup> n: atomic<u32>
    fn f() -> u32 {
      workgroupBarrier()
      let shared_value: u32 = atomicLoad((&n))
      workgroupBarrier()
      return shared_value
    }"
  `)
})

test('a plain load stays', () => {
  expect(lower('var<workgroup> n: u32; fn f() -> u32 { return n; }')).toBe(UNCHANGED)
})
