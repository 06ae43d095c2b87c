import { expect, test } from 'vitest'
import { analyze, reflect } from '../src/index.js'

const MESH = `@group(0) @binding(0) var<uniform> view: vec4f;
  @group(2) @binding(1) var heights: texture_2d<f32>;
  @group(2) @binding(2) var<uniform> idle: f32;
  override scale = 1.0;
  @vertex fn place() -> @builtin(position) vec4f { return view * scale + textureLoad(heights, vec2i(), 0); }`

const PAINT = `enable f16;
  @group(2) @binding(2) var tiled: sampler;
  @group(2) @binding(1) var image: texture_2d<f32>;
  @group(0) @binding(0) var<uniform> scene: mat4x4f;
  @fragment fn paint() -> @location(0) vec4f { return scene * textureSample(image, tiled, vec2f()); }
  @fragment fn blank() {}`

const thrownBy = (work) => {
  try {
    return expect.unreachable(JSON.stringify(work()))
  } catch (thrown) {
    return thrown
  }
}

test('widens each entry to fit all, and lets an unused variable yield', () => {
  const { bindGroupLayouts, features, shaders } = reflect([MESH, PAINT])
  const texture = { sampleType: 'float', viewDimension: '2d', multisampled: false }
  expect(bindGroupLayouts).toEqual([
    { group: 0, entries: [{ binding: 0, visibility: 3, buffer: { type: 'uniform', minBindingSize: 64 } }] },
    { group: 1, entries: [] },
    {
      group: 2,
      entries: [
        { binding: 1, visibility: 3, texture },
        { binding: 2, visibility: 2, sampler: { type: 'filtering' } },
      ],
    },
  ])
  expect(reflect([PAINT, MESH]).bindGroupLayouts).toEqual(bindGroupLayouts)
  expect(features).toEqual(['shader-f16'])
  expect(shaders).toEqual([reflect(MESH), reflect(PAINT)])
})

test('gives a texture that one writes and another also reads both rights', () => {
  const using = (access) =>
    `@group(0) @binding(0) var t: texture_storage_2d<r32float, ${access}>; @fragment fn f() { _ = t; }`
  const [{ entries }] = reflect([using('write'), using('read_write')]).bindGroupLayouts
  expect(entries.map(({ storageTexture }) => storageTexture.access)).toEqual(['read-write'])
})

test('names the two lines of each conflict', () => {
  const other = `\n@group(2) @binding(1) var<storage> cells: f32;
    @group(0) @binding(0) var tiled: sampler;
    @fragment fn f() { _ = cells; _ = tiled; }`
  const { diagnostics } = thrownBy(() => reflect([analyze(MESH, { filename: 'mesh.wgsl' }), other]))
  const where = ({ filename, line }) => `${filename}:${line}`
  expect(diagnostics.map((each) => [each.code, where(each), where(each.notes.at(-1).location)])).toEqual([
    ['binding-conflict', 'shader2.wgsl:3', 'mesh.wgsl:1'],
    ['binding-conflict', 'shader2.wgsl:2', 'mesh.wgsl:2'],
  ])
})

test('each shader takes the entry points and overrides that it has', () => {
  const { bindGroupLayouts, shaders } = reflect([MESH, PAINT], {
    entryPoint: ['place', 'blank'],
    overrides: { scale: 2 },
  })
  expect(bindGroupLayouts.flatMap(({ entries }) => entries.map(({ visibility }) => visibility))).toEqual([1, 1])
  expect(shaders[0].overrides).toEqual([])
  expect(() => reflect([MESH, PAINT], { entryPoint: ['place', 'pant'] })).toThrow('are: place, paint, blank')
  expect(() => reflect([MESH, PAINT], { entryPoint: 'place' })).toThrow(/shader2.wgsl.*no entry point named 'place'/)
  expect(() => reflect([MESH, PAINT], { overrides: { scael: 2 } })).toThrow('the overrides are: scale')
  expect(() => reflect([])).toThrow(TypeError)
})
