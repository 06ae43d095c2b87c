// These take the longest, so they use the built compiler, which runs faster than the source does under Vitest.
import { expect, test } from 'vitest'
import { analyze, compile, reflect, validate } from '../../../test/built.js'
import { PAST_LIMITS, SCALING } from './hostile-inputs.js'
import { MULTIPLYING } from './multiplying-inputs.js'

const codeOf = (source, target, options) => compile(source, { target, ...options }).code

test.each(Object.entries(PAST_LIMITS))('%s is refused', (_, source) =>
  expect(validate(source()).map(({ code }) => code)).toEqual(['limit-exceeded']),
)

test.each(Object.entries(SCALING))('%s, 20,000 long, compiles', (_, source) =>
  expect(codeOf(source(20_000), 'hlsl')).toContain('void main('),
)

test.each(Object.entries(SCALING))('%s, 20,000 long, is encoded', (_, source) =>
  expect(codeOf(source(20_000), 'spirv').length).toBeGreaterThan(20),
)

test.each(Object.entries(SCALING))('%s, 20,000 long, shrinks', (_, grow) => {
  const source = grow(20_000)
  expect(codeOf(source, 'wgsl', { minify: true }).length).toBeLessThan(source.length)
})

const STEPS = { analyze, reflect }

const refusals = Object.entries(MULTIPLYING).flatMap(([name, [steps, counted, source]]) =>
  steps.map((step) => ({ name, step, counted, source })),
)

test.each(refusals)('$name: $step refuses, and says where', ({ step, counted, source }) => {
  const refusal = expect.objectContaining({
    code: 'limit-exceeded',
    message: expect.stringContaining(counted),
    line: expect.toSatisfy((line) => line > 1),
  })
  expect(() => (STEPS[step] ? STEPS[step](source()) : codeOf(source(), step))).toThrow(
    expect.toSatisfy(({ diagnostics }) => refusal.asymmetricMatch(diagnostics?.[0])),
  )
})
