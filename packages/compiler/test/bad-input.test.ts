import { expect, test } from 'vitest'
import { validate } from '../src/index.js'
import { fuzz } from './fuzz.js'
import { codeOf, failure, TARGETS } from './helpers.js'
import { HUGE_OUTPUT, HUGE_ZERO } from './hostile-inputs.js'
import { BUFFER_EXAMPLES, ORDER_EXAMPLES } from './technique-examples.js'

test.each([...TARGETS, 'spirv'])('a 30,000 by 30,000 zero array is not spelt out in %s', (target) =>
  expect(codeOf(HUGE_ZERO, target).length).toBeLessThan(1000),
)

test('an output that would be huge is refused', () => {
  expect(failure(() => codeOf(HUGE_OUTPUT, 'hlsl')).code).toBe('limit-exceeded')
})

test('the deepest nesting that is allowed compiles', () => {
  const source = `@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) a: u32) { ${'if a > 0 {'.repeat(126)} _ = a${' / a'.repeat(512)}; ${'}'.repeat(126)} }`
  for (const target of TARGETS) expect(codeOf(source.replace('_ =', 'let b ='), target)).toContain('div_u32(div_u32(')
})

test('errors stop at a hundred', () => expect(validate(`fn f() { ${'a();'.repeat(1000)} }`)).toHaveLength(100))

test('fuzzed shaders give output or diagnostics, and nothing else', () => {
  const { valid, invalid } = fuzz(
    [...ORDER_EXAMPLES, ...BUFFER_EXAMPLES].map(({ source }) => source),
    3000,
    1,
  )
  expect(Math.min(valid, invalid)).toBeGreaterThan(30)
})
