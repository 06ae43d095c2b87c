import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { rangeOf } from '../src/analysis/ranges.js'
import { codeOf, kernel } from './helpers.js'
import { lowerVerified, moduleOf } from './lowering.js'
import { SEMANTIC_EXAMPLES } from './semantic-examples.js'

test.each(['msl', 'hlsl', 'glsl', 'spirv'])('the semantic examples lower to valid IR for %s', (target) => {
  for (const { source } of SEMANTIC_EXAMPLES)
    expect(lowerVerified(source, { target, glsl: { version: '450' } }).functions.at(-1).entry.stage).toBe('compute')
})

describe('a loop gets a countdown', () => {
  const isCounted = (body, options) => codeOf(kernel(body), 'msl', options).includes('laps_left')

  test.each([
    'loop { if out[0] == 1 { break; } }',
    'for (var i = 0; i <= out[0]; i++) {}',
    'for (var i = 0; i < out[0]; i += 2) {}',
    'for (var i = 0; i < 9; i += out[0]) {}',
    'for (var i = 0; i < 9; i--) {}',
    'for (var i = 9u; i >= 0; i--) {}',
    'for (var i = 0; i < 9; i++) { i = out[0]; }',
    'for (var i = 0; i < 9 || out[0] > 0; i++) {}',
    'for (var i = out[0]; i >= 0; i /= 2) {}',
    'for (var x = 0.0; x < 1e9; x += 1.0) {}',
    'var i = 0; while i < 9 { if out[0] > 0 { continue; } i++; }',
    'var i = 0; while i < 9 { if out[0] > 0 { i++; } }',
    'loop { var i = 0; continuing { i++; break if i >= 9; } }',
  ])('if it may not end: %s', (body) => expect(isCounted(body)).toBe(true))

  test.each([
    'for (var i = 0; i < out[0]; i++) {}',
    'for (var i = out[0]; i >= 0; i--) {}',
    'for (var i = 0u; i <= 64; i += 8) {}',
    'for (var i = 0; out[1] > 0 && i < 9; i++) {}',
    'for (var i = out[0]; i > 0; i >>= 1) {}',
    'for (var x = -1.0; x <= 1.0; x += 0.25) {}',
    'var i = 0; while i < out[0] { out[1] = i; i++; }',
    'var i = 0; loop { if i >= out[0] { break; } continuing { i++; } }',
    'var i = 0; loop { continuing { i++; break if i >= out[0]; } }',
  ])('not if it ends: %s', (body) => expect(isCounted(body)).toBe(false))

  test('not without bounds checks', () => expect(isCounted('while out[0] > 0 {}', { boundsChecks: false })).toBe(false))
})

test('plain loops stay plain', () => {
  const code = codeOf(
    kernel('for (var y = 0; y < 2; y++) { for (var x = 0; x < 4; x++) { let k = 4 * y + x; out[k] = k % 3 - 1; } }'),
    'msl',
  )
  expect(code).toContain('int k = 4 * y + x;')
  expect(code).toContain('out[k] = k % 3 - 1;')
  expect(code).not.toContain('_i32')
})

test('a local invocation index needs a clamp only past the workgroup size', () => {
  const source = (size) => `@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
    @compute @workgroup_size(${size}) fn main(@builtin(local_invocation_index) i: u32) { out[i] = 1; }`
  expect(codeOf(source('4, 2'), 'msl')).toContain('out[i] = 1u;')
  expect(codeOf(source('3, 3'), 'msl')).toContain('out[min(i, 7u)] = 1u;')
})

test('a range holds every value that its expression takes', () => {
  const operations = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': Math.imul,
    '/': (a, b) => (b === 0 ? a : a / b),
    '%': (a, b) => (b === 0 ? 0 : a % b),
    '&': (a, b) => a & b,
    '<<': (a, b) => a << b,
    '>>': (a, b) => a >> b,
    min: Math.min,
    max: Math.max,
  }
  const spell = (tree) => {
    if (typeof tree === 'number') return `v${tree}`
    const [operator, left, right] = [tree[0], spell(tree[1]), spell(tree[2])]
    if (/\w/.test(operator)) return `${operator}(${left}, ${right})`
    return `(${left} ${operator} ${operator.length === 2 ? `u32(${right})` : right})`
  }
  const evaluate = (tree, values) =>
    typeof tree === 'number'
      ? values[tree]
      : operations[tree[0]](evaluate(tree[1], values), evaluate(tree[2], values)) | 0

  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.nat(2),
      fc.tuple(fc.constantFrom(...Object.keys(operations)), tie('tree'), tie('tree')),
    ),
  }))
  const integer = fc.oneof({ arbitrary: fc.integer({ min: -9, max: 40 }), weight: 5 }, fc.integer())
  const bounded = fc.tuple(integer, integer, integer).map((three) => three.sort((a, b) => a - b))
  fc.assert(
    fc.property(
      tree,
      fc.tuple(bounded, bounded, bounded),
      fc.tuple(fc.nat(2), fc.nat(2), fc.nat(2)),
      (expression, inputs, picks) => {
        const [{ parameters, body }] = moduleOf(
          `fn f(v0: i32, v1: i32, v2: i32) -> i32 { return ${spell(expression)}; }`,
        ).functions
        const [low, high] = rangeOf(
          body[0].args[0],
          new Map(parameters.map((v, i) => [v, [inputs[i][0], inputs[i][2]]])),
        )
        const value = evaluate(
          expression,
          inputs.map((three, i) => three[picks[i]]),
        )
        return low <= value && value <= high
      },
    ),
    { seed: 1, numRuns: 3000 },
  )
})
