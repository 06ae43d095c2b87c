import { describe, expect, test } from 'vitest'
import { compile } from '../src/index.js'
import { codeOf, failure, kernel } from './helpers.js'

const toHlsl = (source, hlsl, more) => compile(source, { target: 'hlsl', hlsl, ...more })
const reportOf = (source, hlsl, more) => toHlsl(source, hlsl, more).entryPoints[0].hlsl

const SCENE = `
@group(0) @binding(0) var<uniform> scale: f32;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var filtering: sampler;
@group(1) @binding(2) var<storage, read_write> hits: u32;
struct Passed { @builtin(position) at: vec4f, @location(2) uv: vec2f, @location(0) tint: vec4f }
@vertex fn place(@location(3) at: vec4f, @builtin(vertex_index) index: u32) -> Passed {
  return Passed(at * scale, vec2f(f32(index)), at);
}
@fragment fn shade(@location(2) uv: vec2f) -> @location(0) vec4f {
  hits = 1;
  return textureSample(image, filtering, uv);
}`

describe('registers', () => {
  const registersOf = (bindings) => {
    const { code, entryPoints } = toHlsl(SCENE, { bindings })
    return entryPoints
      .flatMap(({ resources }) => resources)
      .map(({ outputName, registerClass, slot, space }) => {
        expect(code).toContain(`${outputName} : register(${registerClass}${slot}, space${space})`)
        return `${registerClass}${slot} ${space}`
      })
  }

  test('follow group and binding', () => expect(registersOf()).toEqual(['b0 0', 'b1 2', 't0 1', 's1 1', 'u2 1']))

  test('move by the map, where classes and entry points may share a number', () => {
    const bindings = [
      { purpose: 'first-vertex-and-instance', slot: 7, space: 3 },
      { group: 1, binding: 0, slot: 0 },
      { group: 1, binding: 1, slot: 0 },
    ]
    expect(registersOf(bindings)).toEqual(['b0 0', 'b7 3', 't0 0', 's0 0', 'u2 1'])
  })

  test('cannot be shared within an entry point', () => {
    expect(failure(() => registersOf([{ purpose: 'first-vertex-and-instance', slot: 0 }]))).toMatchObject({
      message:
        "HLSL cannot express both 'scale' and the added 'first-vertex-and-instance' at register(b0, space0) in 'place'",
      line: 2,
    })
  })
})

describe('the shader model', () => {
  const halves = '@group(0) @binding(1) var<storage, read_write> halves: array<array<f16, 2>, 2>;'
  const wide = '@group(0) @binding(1) var<storage, read_write> wide: atomic<vec2u>;'

  test.each([
    ['6.0', kernel('\nout[0] = subgroupAdd(1);', 'enable subgroups;'), 4],
    ['6.0', 'enable subgroups; @compute @workgroup_size(1)\nfn main(\n@builtin(subgroup_size) n: u32) {}', 3],
    ['6.2', kernel('\nout[0] = i32(f16(out[1]) % 3);', 'enable f16;'), 4],
    ['6.2', kernel('halves[0] = halves[1];', `enable f16;\n${halves}`), 2],
    ['6.6', kernel('\natomicStoreMax(&wide, vec2u(1, 2));', `enable atomic_vec2u_min_max; ${wide}`), 4],
    [
      '6.6',
      'enable subgroups, subgroup_size_control;\n@compute @workgroup_size(32) @subgroup_size(32) fn main() {}',
      2,
    ],
  ])('rises to %s, and a lower one is refused at the line', (shaderModel, source, line) => {
    expect(reportOf(source)).toEqual({
      shaderModel,
      profile: `cs_6_${shaderModel.at(-1)}`,
      enable16BitTypes: shaderModel === '6.2',
    })
    expect(reportOf(source, { shaderModel: '6.7' }).profile).toBe('cs_6_7')
    expect(failure(() => toHlsl(source, { shaderModel: '5.1' }))).toMatchObject({ code: 'unsupported-on-target', line })
  })

  test('ignores what the chosen entry points do not reach', () => {
    const source = kernel('', 'enable f16; struct Half { h: f16 } @fragment fn other() { var h = Half(); }')
    expect(reportOf(source, { shaderModel: '5.1' }, { entryPoint: 'main' }).profile).toBe('cs_5_1')
  })
})

describe('a vertex shader', () => {
  test('reports its semantics', () => {
    expect(reportOf(SCENE).vertexSemantics).toEqual([{ location: 3, semanticName: 'TEXCOORD', semanticIndex: 3 }])
  })

  test('drops the outputs that the fragment stage does not declare', () => {
    const semantics = ({ code }) => code.match(/struct place_outputs {[^}]*/)[0].match(/(?<=: )\w+/g)
    expect(semantics(toHlsl(SCENE))).toEqual(['TEXCOORD0', 'TEXCOORD2', 'SV_Position'])
    const linked = toHlsl(SCENE, { fragmentInputs: [2] })
    expect(semantics(linked)).toEqual(['TEXCOORD2', 'SV_Position'])
    expect(linked.entryPoints[0].outputs.map(({ name }) => name)).toEqual(['at', 'uv'])
    expect(linked.code).toContain(': SV_Target0')
  })
})

describe('a store is kept apart for FXC', () => {
  const DECLARATIONS = `
    var<workgroup> tile: array<i32, 4>;
    @group(0) @binding(1) var<storage, read_write> list: array<i32>;
    fn reset() { out[0] = 0; }
    fn resetIf(c: bool) { if c { out[0] = 3; return; } }`
  const isolated = (body, options) =>
    codeOf(kernel(body, DECLARATIONS), 'hlsl', options).match(/(?<=\[loop\] do {\s+)\S.*/g) ?? []

  test.each([
    ['out[1] = 1; out[1] = 2;', ['out_1.Store(4u, 1u);']],
    ['out[1] = 1; out[2] = out[1];', ['out_1.Store(4u, 1u);']],
    ['reset(); out[0] = 2;', ['out_1.Store(0u, 0u);']],
    ['out[0] = 2; reset();', ['out_1.Store(0u, 2u);']],
    ['resetIf(true); out[0] = 2;', ['out_1.Store(0u, 3u);']],
    ['for (var i = 0; i < 2; i++) { if i == 0 { out[1] = 1; continue; } } out[1] = 2;', ['out_1.Store(4u, 1u);']],
    [
      'for (var i = 0; i < 2; i++) { out[1] = 1; if i > 0 { break; } storageBarrier(); } out[1] = 2;',
      ['out_1.Store(4u, 1u);'],
    ],
    ['if out[0] > 0 { out[1] = 1; return; } out[1] = 2;', []],
    ['tile[1] = 1; tile[0] = 2;', ['tile[1] = 1;']],
    ['out[1] = 1; out[0] = 2;', []],
    ['if out[0] > 0 { out[1] = 1; } else { out[1] = 2; }', []],
    ['tile[0] = 1; workgroupBarrier(); out[0] = tile[0];', []],
    ['list[out[0]] = 1; list[out[1]] = 2;', []],
  ])('in %s', (body, expected) => expect(isolated(body)).toEqual(expected))

  test.each([
    ['if out[0] > 0 { out[1] = 1; out[2] = out[1]; } else { out[1] = 2; }', ['out_1.Store(4u, 1u);']],
    ['switch out[3] { case 1 { reset(); out[2] = out[0]; } default { out[0] = 2; } }', ['out_1.Store(0u, 0u);']],
    ['if out[0] > 0 { out[1] = 1; out[2] = out[1]; } else { out[3] = 2; }', []],
    ['if out[0] > 0 { tile[1] = 1; out[2] = tile[1]; } else { tile[1] = 2; }', []],
  ])('with a counter if another arm makes it too, in %s', (body, expected) => {
    const code = codeOf(kernel(body, DECLARATIONS), 'hlsl')
    expect(code.match(/(?<=\[loop\] for \(uint lap = 0u; lap < 1u; lap \+= 1u\) {\s+)\S.*/g) ?? []).toEqual(expected)
  })
})

test.each([
  { shaderModel: '5.0' },
  { shaderModel: 6.2 },
  { fragmentInputs: 2 },
  { fragmentInputs: [-1] },
  { model: '6.0' },
])('%j is a wrong option', (hlsl) => expect(() => toHlsl(SCENE, hlsl)).toThrow(/hlsl\./))

test.each([
  ['@workgroup_size(32, 33)', 'a workgroup of 32 by 33 by 1'],
  ['@workgroup_size(1, 1, 65)', 'a workgroup of 1 by 1 by 65'],
  ['@workgroup_size(64) @subgroup_size(2)', 'a subgroup size of 2'],
])('%s is refused, since no compiler would take it', (attributes, feature) => {
  const source = `enable subgroups, subgroup_size_control; @compute ${attributes} fn main() {}`
  expect(failure(() => toHlsl(source)).message).toContain(feature)
})

test.each([
  ['texture_storage_2d<rgba8unorm, write>', 'RWTexture2D<unorm float4>'],
  ['texture_storage_3d<rgba8snorm, read>', 'Texture3D<snorm float4>'],
  ['texture_storage_2d_array<r16snorm, read_write>', 'RWTexture2DArray<snorm float4>'],
  ['texture_storage_1d<rgb10a2unorm, write>', 'RWTexture1D<unorm float4>'],
  ['texture_storage_2d<rg11b10ufloat, write>', 'RWTexture2D<float4>'],
  ['texture_storage_2d<rgba8uint, write>', 'RWTexture2D<uint4>'],
])('%s is a %s, also as a parameter', (type, spelt) => {
  const declarations = `@group(0) @binding(1) var image: ${type}; fn measure(given: ${type}) -> u32 { return vec3(textureDimensions(given)${type.includes('2d') ? ', 0' : ''}).x; }`
  const code = codeOf(kernel('out[0] = i32(measure(image));', declarations), 'hlsl')
  expect(code).toMatch(RegExp(`^${spelt} image`, 'm'))
  expect(code).toContain(`(${spelt} given)`)
})
