import { describe, expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { orderEvaluation } from '../../lower/order-evaluation.js'
import { lowerGlslBuiltins, polyfillGlsl } from './builtins.js'

describe('polyfillGlsl', () => {
  const lower = lowering([polyfillGlsl], { target: 'glsl' })

  test('WebGL2 cannot mix integers by a mask', () => {
    const source = '@fragment fn main() { var v = vec2i(); v = select(v, -v, v < vec2i()); }'
    expect(lower(source)).toMatchInlineSnapshot(`
      "fn select_vec2i(no: vec2<i32>, yes: vec2<i32>, pick: vec2<bool>) -> vec2<i32> {
        return vec2<i32>(select(no.x, yes.x, pick.x), select(no.y, yes.y, pick.y))
      }
      @fragment fn main() {
        var v: vec2<i32> = vec2<i32>(0i, 0i)
        v = select_vec2i(load(v), (-load(v)), (load(v) < vec2<i32>(0i, 0i)))
      }"
    `)
  })

  test('GLSL 450 can', () => {
    const source = '@fragment fn main() { var v = vec2i(); v = select(v, -v, v < vec2i()); }'
    expect(lower(source, { glsl: { version: '450' } })).toBe(UNCHANGED)
  })
})

describe('lowerGlslBuiltins', () => {
  const lower = lowering([orderEvaluation, lowerGlslBuiltins], { target: 'glsl' })

  test('a compare-and-exchange works out whether it exchanged', () => {
    const source = `
      var<workgroup> n: atomic<u32>;
      @compute @workgroup_size(1) fn main() { let outcome = atomicCompareExchangeWeak(&n, 1, 2); }`
    expect(lower(source)).toMatchInlineSnapshot(`
      "struct __atomic_compare_exchange_result_u32 { old_value: u32 @0, exchanged: bool @4 }
      var<workgroup> n: atomic<u32>
      @compute fn main() {
        let old_value: u32 = ‹atomicCompSwap((&n), 1u, 2u)›
        let outcome: __atomic_compare_exchange_result_u32 = __atomic_compare_exchange_result_u32(old_value, (old_value == 1u))
      }"
    `)
  })

  test('what needs only a spelling is left to the printer', () => {
    const source = 'var<workgroup> n: atomic<u32>; @compute @workgroup_size(1) fn main() { atomicSub(&n, 1); }'
    expect(lower(source)).toBe(UNCHANGED)
  })
})
