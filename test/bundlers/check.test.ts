import { describe, expect, test } from 'vitest'
import { appOf } from './fixtures.js'
import { BUNDLERS, bundle } from './harness.js'

const check = ['webgl2', 'compat']

const SHADER = `@if(TARGET_GLSL) fn slope() { _ = dpdx(1.0); }
@else fn slope() { _ = dpdxFine(1.0); }
@fragment fn paint() { slope(); }
@compute @workgroup_size(1) fn step() { let old = atomicAdd(&turn, 1); } var<workgroup> turn: atomic<u32>;
@group(0) @binding(0) var<uniform> bones: array<mat4x4f, 300>;
@vertex fn place() -> @builtin(position) vec4f { return bones[0][0]; }`

describe.each(BUNDLERS)('%s', (bundler) => {
  test('fails a plain import with all that the listed targets refuse, each as linked for it', async () => {
    const files = { 'app.js': appOf({ shader: './a.wgsl' }), 'a.wgsl': SHADER }
    const { message } = await bundle(bundler, files, { check }).catch((error) => error)
    expect(message).toMatch(/a\.wgsl:2:/)
    expect(message).toMatch(/a\.wgsl:4:/)
    expect(message.match(/cannot express \w+ \w+/g).sort()).toEqual([
      'cannot express the fine',
      'cannot express the result',
    ])
  })

  test("follows 'entry=', warns, and passes over a library and an import that names its target", async () => {
    const files = {
      'app.js': appOf({ some: './a.wgsl?entry=place', all: './a.wgsl?wgsl', library: './b.wgsl' }),
      'a.wgsl': SHADER,
      'b.wgsl': 'struct Light { power: f32 }',
    }
    const { exports, warnings } = await bundle(bundler, files, { check })
    expect(exports.some).toContain('fn place')
    expect(warnings).toEqual([expect.stringContaining("'bones', of 19200 bytes")])
  })
})
