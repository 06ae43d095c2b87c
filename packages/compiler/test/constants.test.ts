import fc from 'fast-check'
import { expect, test } from 'vitest'
import { f16Bits, f16FromBits, fitFloat } from '../src/builtins/numbers.js'
import { validate } from '../src/index.js'
import { Scalar } from '../src/ir/types.js'
import { floatText } from '../src/targets/shared/literals.js'
import { codesOf } from './helpers.js'

test.each([
  '2147483647i + 1i == -2147483648',
  '-(-9223372036854775807 - 1) < 0',
  '0u - 1u == 4294967295u',
  '-7 / 2 == -3 && -7 % 2 == -1',
  '5.5 % -2 == 1.5',
  '1 << 62 == 0x4000000000000000',
  '-8i >> 1u == -4',
  'i32(3e10f) == 2147483520 && u32(-1.5f) == 0 && i32(-1.9) == -1',
  'u32(-1i) == 4294967295 && bitcast<u32>(1f) == 0x3f800000',
  'all(bitcast<vec2h>(0x3c00c000u) == vec2h(-2, 1))',
  '0.1f + 0.2f != 0.1 + 0.2 - 1e-7',
  'round(2.5) == 2 && round(-3.5) == -4',
  'all(mat2x2(1, 2, 3, 4) * vec2(1, 1) == vec2(4, 6)) && all(vec2(1, 1) * mat2x2(1, 2, 3, 4) == vec2(3, 7))',
  'determinant(mat3x3(2, 0, 0, 0, 3, 0, 1, 1, 4)) == 24',
  'all(cross(vec3(1, 0, 0), vec3(0, 1, 0)) == vec3(0, 0, 1))',
  'frexp(12.0).fract == 0.75 && frexp(12.0).exp == 4 && modf(-1.25).whole == -1',
  'firstLeadingBit(-1i) == -1 && firstLeadingBit(-2i) == 0 && countTrailingZeros(0u) == 32',
  'extractBits(0xf0i, 4, 4) == -1 && insertBits(0u, 7u, 30, 2) == 0xc0000000',
  'pack4x8unorm(vec4(0, 1, 0.5, 2)) == 0xff80ff00 && all(unpack4xI8(0xff01u) == vec4(1, -1, 0, 0))',
  'array<vec2i, 9>()[8].y == 0 && vec4(vec2(1, 2), 3, 4).wzy[1] == 3',
  'true || 1 / 0 == 0',
])('evaluates %s', (condition) => {
  expect(validate(`enable f16; const_assert ${condition};`)).toEqual([])
  expect(codesOf(`enable f16; const_assert !(${condition});`)).toEqual(['assertion-failed'])
})

test.each([
  ['9223372036854775807 + 1', 'not-representable'],
  ['3e38f * 2', 'not-representable'],
  ['65504h + 32h', 'not-representable'],
  ['1i << 31u', 'not-representable'],
  ['i32(-2147483648) / -1', 'not-representable'],
  ['u32(-1)', 'not-representable'],
  ['sqrt(-1.0)', 'not-representable'],
  ['length(vec2f(3e38))', 'not-representable'],
  ['1 % 0', 'division-by-zero'],
  ['1u >> 32u', 'out-of-range'],
  ['clamp(0, 2, 1)', 'out-of-range'],
  ['vec2(1, 2)[2]', 'out-of-range'],
])('refuses %s', (expression, code) => expect(codesOf(`enable f16; const a = ${expression};`)).toEqual([code]))

test('every finite f16 survives rounding and its own bits', () => {
  const finite = Array.from({ length: 0x10000 }, (_, bits) => bits).filter((bits) => (bits & 0x7c00) !== 0x7c00)
  expect(finite.filter((bits) => f16Bits(fitFloat(f16FromBits(bits), Scalar.F16)) !== bits)).toEqual([])
})

test('a printed float reads back as the same f32', () => {
  const readsBack = (value) => /[.e]/.test(floatText(value)) && Object.is(Math.fround(Number(floatText(value))), value)
  fc.assert(fc.property(fc.float({ noNaN: true, noDefaultInfinity: true }), readsBack), { seed: 1, numRuns: 5000 })
})
