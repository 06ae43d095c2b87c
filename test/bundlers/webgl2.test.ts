import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { expect, test } from 'vitest'
import { appOf } from './fixtures.js'
import { BUNDLERS, bundle } from './harness.js'

const FILES = {
  'step.wgsl': `@group(0) @binding(0) var<storage, read_write> cells: array<f32>;
@compute @workgroup_size(8) fn step(@builtin(global_invocation_id) id: vec3u) {
  @if(TARGET_GLSL) cells[id.x] = sinh(cells[id.x]);
}`,
  'sky.wgsl': 'struct Look { tint: vec4f } @fragment fn paint() -> @location(0) vec4f { return vec4f(1); }',
  'app.js': `${appOf({
    step: './step.wgsl?webgl2',
    older: './step.wgsl?webgl2&glsl',
    native: './step.wgsl?glsl',
    set: './step.wgsl?variants',
    sky: './sky.wgsl?header=none&webgl2',
    plainSky: './sky.wgsl?header=none&glsl',
  })}
  export { cells, compute } from './step.wgsl?webgl2'
  export { Look } from './sky.wgsl?webgl2'`,
}

test.each(BUNDLERS)('%s: ?webgl2 is GLSL ES 3.00 for any stage, and what ?glsl gives where it can', async (bundler) => {
  const { exports, code, map } = await bundle(bundler, FILES)
  const { step, older, native, set, sky, plainSky, compute, cells, Look } = exports
  expect([step.compute, native.compute].map((text) => text.split('\n')[0])).toEqual([
    '#version 300 es',
    '#version 310 es',
  ])
  expect(step.entryPoints[0].glsl.kernel.path).toBe('gather')
  expect([older, compute, cells.stride, Look.size]).toEqual([step, step.compute, 4, 16])
  expect(set.glsl).toBe(step)
  expect(sky).toBe(plainSky)

  const before = code.slice(0, code.search(/store_cells\(.*sinh\(/)).split('\n')
  const origin = originalPositionFor(new TraceMap(map), { line: before.length, column: before.at(-1).length })
  expect(origin).toMatchObject({ source: expect.stringContaining('step.wgsl'), line: 3 })
})

test("a set's glsl cannot be listed as webgl2", async () => {
  await expect(bundle('esbuild', FILES, { variants: ['wgsl', 'webgl2'] })).rejects.toThrow("list 'glsl'")
})
