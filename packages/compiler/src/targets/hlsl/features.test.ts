import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { requireShaderModel } from './features.js'

const lower = lowering([requireShaderModel], { target: 'hlsl' })

const SUM = 'enable subgroups; fn f(x: u32) -> u32 { return subgroupAdd(x); }'

test('a feature past the given model is refused', () => {
  expect(() => lower(SUM, { hlsl: { shaderModel: '5.1' } })).toThrow('subgroups in shader model 5.1')
})

test('with no model given, or one that has it, the code stays', () => {
  expect(lower(SUM)).toBe(UNCHANGED)
  expect(lower(SUM, { hlsl: { shaderModel: '6.0' } })).toBe(UNCHANGED)
})
