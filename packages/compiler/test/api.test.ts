import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { analyze, compile, reflect, validate } from '../src/index.js'
import { makeFunc } from '../src/ir/module.js'
import { verify } from '../src/ir/verify.js'
import { codeOf, codesOf, failure, kernel, TARGETS } from './helpers.js'
import { lowerVerified, moduleOf } from './lowering.js'

const SCENE = `struct Camera { view: mat4x4f, eye: vec3f, time: f32 }
@group(0) @binding(0) var<uniform> camera: Camera;
@group(1) @binding(0) var albedo: texture_2d<f32>;
@group(1) @binding(1) var linear_sampler: sampler;
@group(2) @binding(0) var<storage, read_write> totals: array<u32>;
@id(7) override gain: f32 = 2;
override lanes: u32;
struct Varyings { @builtin(position) clip: vec4f, @location(0) uv: vec2f }
@vertex fn place(@location(1) corner: vec2f, @builtin(instance_index) copy: u32) -> Varyings {
  return Varyings(camera.view * vec4f(corner, f32(copy), 1), corner);
}
fn tint(image: texture_2d<f32>, uv: vec2f) -> vec4f { return textureSample(image, linear_sampler, uv); }
@fragment fn shade(varyings: Varyings) -> @location(0) vec4f {
  let colour = tint(albedo, varyings.uv);
  return colour * gain;
}
@compute @workgroup_size(lanes, 2) fn count() { totals[arrayLength(&totals) - 1] += 1; }
`

const bindingsOf = (options) =>
  compile(SCENE, { overrides: { lanes: 4 }, ...options }).entryPoints.flatMap(({ resources }) =>
    resources.map(({ outputName, purpose, slot, space }) =>
      [purpose ?? outputName, slot, space].filter((part) => part !== undefined).join(' '),
    ),
  )

describe('reflection', () => {
  test('gives each entry point its inputs, outputs and resources', () => {
    const [place, shade, count] = reflect(SCENE).entryPoints
    expect(place).toEqual({
      name: 'place',
      stage: 'vertex',
      inputs: [
        { name: 'corner', type: 'vec2<f32>', location: 1 },
        { name: 'copy', type: 'u32', builtin: 'instance_index' },
      ],
      outputs: [
        { name: 'clip', type: 'vec4<f32>', builtin: 'position' },
        { name: 'uv', type: 'vec2<f32>', location: 0 },
      ],
      resources: [{ name: 'camera', group: 0, binding: 0, kind: 'uniform-buffer' }],
    })
    expect(shade.resources.map(({ kind }) => kind)).toEqual(['texture', 'sampler'])
    expect(count.workgroupSize).toEqual([null, 2, 1])
    expect(reflect(SCENE, { entryPoint: 'count', overrides: { lanes: 8 } }).entryPoints).toMatchObject([
      { workgroupSize: [8, 2, 1] },
    ])
  })

  test('counts a static use that no code is left of', () => {
    for (const target of TARGETS)
      expect(compile(kernel('if false { out[0] = 1; }'), { target }).entryPoints[0].resources).toMatchObject([
        { name: 'out' },
      ])
  })

  test('gives the slots of each target, whichever entry points are chosen', () => {
    expect(bindingsOf({ target: 'msl' })).toEqual([
      'camera 0',
      'albedo 0',
      'linear_sampler 0',
      'totals 1',
      'buffer-sizes 2',
    ])
    expect(bindingsOf({ target: 'msl', entryPoint: 'count' })).toEqual(['totals 1', 'buffer-sizes 2'])
    expect(bindingsOf({ target: 'hlsl' })).toEqual([
      'camera_buffer 0 0',
      'first-vertex-and-instance 1 3',
      'albedo 0 1',
      'linear_sampler 1 1',
      'totals 0 2',
    ])
    expect(bindingsOf({ target: 'glsl', entryPoint: 'place' })).toEqual([
      'wgsl_block_0_0',
      'first-instance',
      'orientation',
    ])
    expect(bindingsOf({ target: 'glsl', entryPoint: 'shade', glsl: { version: '450' } })).toEqual([
      'wgsl_texture_1_0_sampler_1_1 0',
      'target-height',
      'orientation',
    ])
  })
})

describe('overrides', () => {
  test.each(TARGETS)('are baked into %s by name, by id or by default', (target) => {
    const shade = (overrides) => codeOf(SCENE, target, { entryPoint: 'shade', overrides })
    expect(shade({})).toContain('colour * 2.0')
    expect(shade({ gain: 0.5 })).toContain('colour * 0.5')
    expect(shade({ 7: 0.5 })).toBe(shade({ gain: 0.5 }))
  })

  test('size workgroup arrays', () => {
    const source = kernel(
      'clear(&tile); out[0] = tile[out[1]];',
      'override n = 2; var<workgroup> tile: array<i32, n>; fn clear(p: ptr<workgroup, array<i32, n>>) { p[0] = 1; }',
    )
    expect(codeOf(source, 'hlsl', { overrides: { n: 6 } })).toContain('groupshared int tile[6];')
    for (const target of TARGETS) lowerVerified(source, { target })
    expect(codesOf(source, { pipeline: true, overrides: { n: 0 } })).toEqual(['out-of-range'])
  })

  test('raise their errors only once they are applied', () => {
    const source = kernel('out[0] /= n;', 'override n = 0;')
    expect(validate(source)).toEqual([])
    expect(codesOf(source, { pipeline: true })).toEqual(['division-by-zero'])
    expect(codesOf(source, { pipeline: true, overrides: { n: 2 ** 31 } })).toEqual(['not-representable'])
    expect(failure(() => codeOf(SCENE, 'msl'))).toMatchObject({ code: 'missing-override', line: 7 })
    expect(failure(() => codeOf(SCENE, 'wgsl', { overrides: { gian: 1 } })).notes[0].message).toBe(
      'the overrides are: gain, lanes',
    )
  })
})

describe('WGSL output', () => {
  test('is the source as written', () => expect(codeOf(SCENE, 'wgsl')).toBe(SCENE))

  test('bakes the given overrides and leaves the others', () => {
    expect(codeOf(SCENE, 'wgsl', { overrides: { gain: 0.1 } })).toBe(
      SCENE.replace('@id(7) override gain: f32 = 2;', 'const gain: f32 = 0.1;'),
    )
  })

  test('keeps what the chosen entry points reach, and every override', () => {
    const code = codeOf(SCENE, 'wgsl', { entryPoint: 'place' })
    expect(reflect(code).entryPoints).toEqual(reflect(SCENE, { entryPoint: 'place' }).entryPoints)
    expect(code).not.toMatch(/albedo|tint|totals/)
    expect(analyze(code).overrides).toEqual([{ name: 'gain', id: 7 }, { name: 'lanes' }])
  })
})

describe('source maps', () => {
  const origin = ({ code, map }, pattern) => {
    const lines = code.slice(0, code.search(pattern)).split('\n')
    return originalPositionFor(new TraceMap(map), { line: lines.length, column: lines.at(-1).length })
  }

  test.each(TARGETS)('lead from %s to statements, expressions and names', (target) => {
    const output = compile(SCENE, {
      target,
      entryPoint: 'shade',
      names: 'mangled',
      sourceMap: true,
      filename: 'scene.wgsl',
    })
    expect(output.map).toMatchObject({ version: 3, sources: ['scene.wgsl'], sourcesContent: [SCENE] })
    expect(origin(output, /\w+ local\d = function0/)).toMatchObject({ line: 14, column: 2 })
    expect(origin(output, /local\d = function0/)).toMatchObject({ line: 14, column: 6, name: 'colour' })
    expect(origin(output, /(?<== )function0/)).toMatchObject({ line: 14, column: 15, name: 'tint' })
    expect(origin(output, /2\.0f?;/)).toMatchObject({ line: 15, column: 18 })
    expect(output.code).toBe(codeOf(SCENE, target, { entryPoint: 'shade', names: 'mangled' }))
  })

  test('lead from edited WGSL to the source', () => {
    expect(origin(compile(SCENE, { target: 'wgsl', entryPoint: 'shade', sourceMap: true }), /gain;/)).toMatchObject({
      line: 15,
      column: 18,
    })
  })

  test('leave polyfills unmapped', () => {
    expect(
      origin(compile(kernel('out[0] /= out[1];'), { target: 'glsl', sourceMap: true }), /return a \//).source,
    ).toBeNull()
  })
})

test('one analysis serves every target, in any order, with the same bytes', () => {
  const shader = analyze(SCENE)
  const all = (input, targets) =>
    Object.fromEntries(
      targets.map((target) => [target, compile(input, { target, entryPoint: 'count', overrides: { lanes: 4 } })]),
    )
  expect(all(shader, TARGETS.toReversed())).toEqual(all(SCENE, TARGETS))
  expect(all(shader, TARGETS)).toEqual(all(SCENE, TARGETS))
})

test('what an earlier compilation lowered never changes a later one', () => {
  const text = `@group(0) @binding(0) var<uniform> weights: array<vec4f, 4>;
    fn sum(n: i32) -> vec4f { var total: vec4f; var i = n; while i != 0 { total += weights[i]; i -= 2; } return total; }
    @vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return sum(i32(i)); }
    @fragment fn shade() -> @location(0) vec4f { return sum(3) + sum(4); }`
  const options = fc.record({
    target: fc.constantFrom(...TARGETS, 'spirv'),
    entryPoint: fc.constantFrom('place', 'shade'),
    boundsChecks: fc.boolean(),
    glsl: fc.record({ version: fc.constantFrom('300 es', '450') }),
  })
  fc.assert(
    fc.property(fc.array(options, { minLength: 2 }), (sequence) => {
      const shader = analyze(text)
      for (const each of sequence) expect(compile(shader, each)).toEqual(compile(text, each))
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('what a target cannot express is refused at its line, with the way out', () => {
  const refusal = failure(() =>
    codeOf('@group(0) @binding(0)\nvar<storage> s: f32; @fragment fn f() -> @location(0) f32 { return s; }', 'glsl'),
  )
  expect(refusal).toMatchObject({
    code: 'unsupported-on-target',
    line: 2,
    message: 'GLSL 300 es cannot express storage buffers',
  })
  expect(refusal.notes[0].message).toContain("'310 es'")
  expect(failure(() => codeOf(SCENE, 'glsl', { overrides: { lanes: 1 } })).message).toContain('place, shade, count')
})

test('a wrong option lists the choices', () => {
  expect(() => compile('', { target: 'metal' })).toThrow(
    'unknown target "metal"; expected one of: wgsl, msl, hlsl, glsl',
  )
})

test('the IR validator rejects a use outside its scope', () => {
  const module = moduleOf('fn f(k: i32) -> i32 { let a = k; return a; }')
  const [{ callee, body }] = module.functions
  expect(() => verify({ ...module, functions: [makeFunc(callee, body.slice(1))] })).toThrow(
    "'a' is used outside its scope",
  )
})
