import { reflect } from '@polyshade/compiler'
import { expect, test } from 'vitest'
import { project } from './project.js'

const placesIn = (stdout) =>
  JSON.parse(stdout).map(({ filename, line, notes }) => `${filename}:${line} ${notes.at(-1)?.message ?? ''}`.trim())

test('check reports what every target refuses, in every file', () => {
  const { run } = project({
    'a.wgsl': '#include slope.wgsl\n@fragment fn paint() { slope(); }\n@compute @workgroup_size(2048) fn wide() {}',
    'slope.wgsl': '\nfn slope() { if dpdxFine(1.0) > 0 { discard; } }',
    'b.wgsl': '@fragment fn paint() {}',
    'c.wgsl': 'const_assert false;',
  })
  const { status, stdout } = run(
    'check a.wgsl b.wgsl c.wgsl --target webgl2,compat,msl,js --target hlsl,glsl --format json',
  )
  expect(status).toBe(1)
  expect(placesIn(stdout)).toEqual([
    'slope.wgsl:2 for the targets webgl2 and glsl',
    'slope.wgsl:2 for the target compat',
    'a.wgsl:3 for the target compat',
    'a.wgsl:3 for the target hlsl',
    'c.wgsl:1',
  ])
  expect(run('check a.wgsl --target glsl --glsl-version 450 --entry paint')).toMatchObject({
    status: 0,
    stdout: '1 of 1 file valid for glsl\n',
  })
})

test('check links for each target, and goes on past one for which the shader is wrong', () => {
  const { run } = project({
    'a.wesl': `@if(TARGET_MSL) const_assert false;
      @if(TARGET_GLSL) fn slope() { _ = dpdx(1.0); }
      @else fn slope() { _ = dpdxFine(1.0); }
      @fragment fn paint() { slope(); }`,
  })
  const { stdout } = run('check a.wesl --target msl,webgl2,compat --format json')
  expect(placesIn(stdout)).toEqual(['a.wesl:1 for the target msl', 'a.wesl:3 for the target compat'])
})

test('check takes values for overrides, and refuses one that no shader has', () => {
  const { run } = project({ 'a.wgsl': 'override n: u32; @compute @workgroup_size(n) fn f() {}' })
  const statusWith = (value) => run(`check a.wgsl --target msl,compat --override ${value}`).status
  expect(['n=64', 'n=256', 'm=1'].map(statusWith)).toEqual([0, 1, 2])
  expect(['', ' --keep-overrides'].map((flag) => run(`check a.wgsl --target spirv${flag}`).status)).toEqual([1, 0])
})

test('reflect merges the layouts of several files, or names the two lines that conflict', () => {
  const files = {
    'v.wgsl': '@group(0) @binding(0) var<uniform> a: vec4f; @vertex fn v() -> @builtin(position) vec4f { return a; }',
    'f.wgsl': '@group(0) @binding(0) var<uniform> b: mat4x4f; @fragment fn f() { _ = b; }',
    'x.wgsl': '\n@group(0) @binding(0) var c: sampler; @fragment fn f() { _ = c; }',
  }
  const { run } = project(files)
  expect(JSON.parse(run('reflect v.wgsl f.wgsl').stdout)).toEqual(reflect([files['v.wgsl'], files['f.wgsl']]))
  expect(run('reflect v.wgsl x.wgsl')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^x\.wgsl:2:.*binding-conflict.*note: v\.wgsl:1:/s),
  })
})
