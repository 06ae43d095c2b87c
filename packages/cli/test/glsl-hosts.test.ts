import { expect, test } from 'vitest'
import { project } from './project.js'

test('the GLSL options for other hosts are flags', () => {
  const { run, read, outputs } = project({
    'lib.wgsl': 'fn twice(x: f32) -> f32 { return x + x; }',
    'mesh.wgsl': `struct U { scale: f32 } @group(0) @binding(0) var<uniform> u: U;
      @vertex fn place(@location(0) corner: vec4f) -> @builtin(position) vec4f { return corner * u.scale; }`,
  })
  const flags = '--glsl-library --glsl-header none --glsl-source-names --glsl-loose-uniforms --glsl-clip-space host'
  expect(run(`build lib.wgsl mesh.wgsl --target glsl --out-dir out ${flags}`).status).toBe(0)
  expect(outputs()).toEqual(['lib.glsl', 'mesh.place.vert'])
  expect(read('out/lib.glsl')).toMatch(/^float twice\(/)
  expect(read('out/mesh.place.vert')).toMatch(
    /^uniform float scale;\n.* in vec4 corner;[^]*gl_Position = \w+ \* scale;/,
  )
})
