import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { generateZeros } from './zeros.js'

const lower = lowering([generateZeros], { target: 'glsl' })

test('a large zero comes from a function, which main calls for a global', () => {
  const source = 'var<private> list: array<f32, 17>; @fragment fn main() { list[0] = 1; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<private> list: array<f32, 17>
    fn zero_array<f32, 17>() -> array<f32, 17> {
      var result: array<f32, 17>
      block {
        var i: u32 = 0u
        while (load(i) < 17u) {
          result[load(i)] = 0f
        }
        continuing {
          i = (load(i) + 1u)
        }
      }
      return load(result)
    }
    @fragment fn main() {
      list = zero_array<f32, 17>()
      list[0i] = 1f
    }"
  `)
})

test('one of 64 bytes is written out', () => {
  const source = 'var<private> list: array<f32, 16>; @fragment fn main() { list[0] = 1; }'
  expect(lower(source)).toBe(UNCHANGED)
})
