import { afterEach, expect, test, vi } from 'vitest'
import { pickVariant } from '../src/index.js'

afterEach(() => vi.unstubAllGlobals())

/** In a browser that has `f16`, `clip_distances` and the language features given. */
function runs(wgsl, wgslLanguageFeatures) {
  const requestAdapter = async () => ({ features: new Set(['shader-f16', 'clip-distances']) })
  vi.stubGlobal('navigator', { gpu: { requestAdapter, wgslLanguageFeatures } })
  return pickVariant({ wgsl }).then(
    () => true,
    (error) => (error.message.includes('no variant') ? false : error),
  )
}

test.each([
  ['enable f16,clip_distances,;requires pointer_composite_access;fn f(){}', true],
  ['/*\nenable subgroups;\n*/', true],
  ['/* /* */;\nenable subgroups; */', true],
  ['/* //* */ enable subgroups; */', true],
  ['// off; enable subgroups;', true],
  ['enable f16 /* , subgroups */, // or subgroups\r\n clip_distances;', true],
  ['fn f() { let x = 1;\néenable = 2; }', true],
  ['/* never closed', true],
  ['enable f16, subgroups;', false],
  ['enable f16;enable subgroups;', false],
  ['\uFEFFenable/**/subgroups;', false],
  ['/* /* */ */ enable subgroups;', false],
  ['/* // */ enable subgroups;', false],
  ['// /*\nenable subgroups;', false],
  ['// one\u0085enable subgroups;', false],
  ['// one\venable subgroups;', false],
  ['enable f16 /* ; */, subgroups;', false],
  ['diagnostic(off,derivative_uniformity);enable subgroups;', false],
  ['requires pointer_composite_access, packed_4x8_integer_dot_product;', false],
])('%j can run: %s', async (wgsl, expected) => {
  expect(await runs(wgsl, new Set(['pointer_composite_access']))).toBe(expected)
})

test('a browser that lists no language features has none', async () => {
  expect([await runs('enable f16;'), await runs('requires pointer_composite_access;')]).toEqual([true, false])
})

test('JavaScript comes last, and is loaded only then', async () => {
  const instantiate = (_options) => ({})
  const load = vi.fn(async () => instantiate)
  vi.stubGlobal('navigator', { gpu: { requestAdapter: async () => ({ features: new Set() }) } })
  expect((await pickVariant({ js: load, wgsl: 'fn f() {}' })).target).toBe('wgsl')
  expect(load).not.toHaveBeenCalled()

  vi.stubGlobal('navigator', undefined)
  for (const js of [instantiate, load])
    expect(await pickVariant({ wgsl: 'fn f() {}', glsl: {}, js })).toEqual({ target: 'js', shader: instantiate })
})
