import { describe, expect, test } from 'vitest'
import { compile } from '../src/index.js'
import { failure } from './helpers.js'
import { lowerVerified } from './lowering.js'

const fragment = (body, declarations = '', parameters = '') =>
  `${declarations}\n@fragment fn paint(${parameters}) -> @location(0) vec4f { ${body} }`

function glslOf(source, glsl = {}) {
  lowerVerified(source, { target: 'glsl', glsl })
  const { code, entryPoints } = compile(source, { target: 'glsl', glsl })
  return { code, ...entryPoints[0] }
}

const purposesOf = (source, glsl) => glslOf(source, glsl).resources.map(({ purpose }) => purpose)

const PLACE = '@vertex fn place(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }'
const AT = '@builtin(position) at: vec4f'

describe('orientation', () => {
  test.each([
    [undefined, ['orientation'], ['orientation', 'target-height']],
    ['upright', [], ['target-height']],
    ['flipped', [], []],
  ])('%s adds only the uniforms that it needs, each once', (orientation, inVertex, inFragment) => {
    expect(purposesOf(PLACE, { orientation })).toEqual(inVertex)
    expect(purposesOf(fragment('return dpdy(at) + dpdy(at);', '', AT), { orientation })).toEqual(inFragment)
    expect(purposesOf(fragment('return vec4f(1);'), { orientation })).toEqual([])
    expect(glslOf(PLACE, { orientation }).glsl.orientation).toBe(orientation ?? 'dynamic')
  })

  test('a wrong option is a TypeError', () => {
    for (const glsl of [{ orientation: 'up' }, { orientaton: 'upright' }, { widenF16: 'yes' }])
      expect(() => compile(PLACE, { target: 'glsl', glsl })).toThrow(TypeError)
  })
})

describe('the report', () => {
  const source = fragment(
    'return vec4f(fade + fades[4] + more.x + f32(n + textureNumLevels(sky))) + textureLoad(ramp, 0, 0);',
    `@group(0) @binding(0) var<uniform> fade: f32; @group(0) @binding(1) var<uniform> fades: array<f32, 5>;
     @group(1) @binding(0) var sky: texture_cube<f32>; @group(1) @binding(1) var ramp: texture_1d<f32>;
     var<immediate> more: vec2f;`,
    '@location(0) @interpolate(flat) n: u32, @location(1) @interpolate(linear) v: f32',
  )

  test('holds all that a WebGL2 host needs', () => {
    expect(glslOf(source).glsl).toEqual({
      version: '300 es',
      extensions: ['NV_shader_noperspective_interpolation'],
      orientation: 'dynamic',
      clipControl: false,
      firstVertexFlat: true,
      clipDistances: 0,
      blockSizes: { wgsl_block_0_0: 16, wgsl_block_0_1: 32, wgsl_immediates: 16 },
      blockEnds: { wgsl_block_0_0: 4, wgsl_block_0_1: 20, wgsl_immediates: 8 },
      textureTargets: { wgsl_texture_1_1: 'TEXTURE_2D', wgsl_texture_levels_1_0: 'TEXTURE_CUBE_MAP' },
    })
  })

  test.each([
    ['vec3f', 12],
    ['mat3x3f', 44],
    ['mat3x2f', 24],
    ['array<vec3f, 2>', 28],
    ['Light', 20],
    ['array<Light, 2>', 84],
  ])('says where the data of a %s ends', (type, end) => {
    const declarations = `struct Light { tint: vec3f, @align(16) @size(48) power: f32 }
      @group(0) @binding(0) var<uniform> data: ${type};`
    const { glsl } = glslOf(fragment('let copy = data; return vec4f();', declarations))
    expect(glsl.blockEnds).toEqual({ wgsl_block_0_0: end })
  })

  test('follows the version', () => {
    expect(glslOf(source, { version: '310 es' }).glsl.extensions).toEqual(['GL_NV_shader_noperspective_interpolation'])
    expect(glslOf(source, { version: '450' }).glsl).toMatchObject({
      extensions: [],
      textureTargets: { wgsl_texture_1_0: 'TEXTURE_CUBE_MAP', wgsl_texture_1_1: 'TEXTURE_1D' },
    })
  })

  test('asks for no provoking vertex when either will do', () => {
    expect(glslOf(source.replace('(flat)', '(flat, either)')).glsl.firstVertexFlat).toBe(false)
  })
})

test('stages spell a uniform block alike when only one holds its struct in storage', () => {
  const shared = `struct Wrap { a: f32, @align(16) pair: Pair } struct Pair { x: f32, y: f32 }
    @group(0) @binding(0) var<uniform> u: Wrap; @group(0) @binding(1) var<storage> s: Wrap;`
  const blockOf = (value) =>
    /uniform wgsl_block_0_0 \{[^}]*\}/.exec(
      glslOf(fragment(`return vec4f(${value});`, shared), { version: '450' }).code,
    )[0]
  expect(blockOf('u.pair.y')).toBe(blockOf('u.pair.y + s.a'))
})

const bound = (type) => `@group(0) @binding(0) var t: ${type}; @group(0) @binding(1) var s: sampler;`
const calls = Array.from({ length: 300 }, (_, i) => `fn g${i + 1}(x: f32) -> f32 { return g${i}(x); }`).join('')
const deep = 'array<array<array<array<array<array<f32, 2>, 2>, 2>, 2>, 2>, 2>'

test.each([
  ['compute shaders', 'fragment shader', '\n@compute @workgroup_size(1) fn main() {}'],
  ['textureGather', 'one by one', fragment('return textureGather(0, t, s, vec2f());', bound('texture_2d<f32>'))],
  [
    'multisampled',
    'resolve',
    fragment('return vec4f(f32(textureNumSamples(t)));', bound('texture_multisampled_2d<f32>')),
  ],
  ['cube array', 'six layers', fragment('return vec4f(f32(textureNumLevels(t)));', bound('texture_cube_array<f32>'))],
  ['fine derivatives', 'use dpdx', fragment('return dpdxFine(at);', '', AT)],
  ['sample_index', 'each pixel', fragment('return vec4f(f32(i));', '', '@builtin(sample_index) i: u32')],
  ['f16', 'glsl.widenF16', fragment('return vec4f(vec4h(at) % 2h);', 'enable f16;', AT)],
  ['nest more than 4', 'flatten', fragment(`var a: ${deep}; return vec4f(a[u32(at.x)][0][0][0][0][0]);`, '', AT)],
  ['64 KB', 'texture', fragment('var a: array<vec4f, 4096>; a[u32(at.y)] = at; return a[u32(at.x)];', '', AT)],
  ['256 calls', 'merge', fragment('return vec4f(g300(at.x));', `fn g0(x: f32) -> f32 { return x; }\n${calls}`, AT)],
])('WebGL2 refuses %s at its line, with the way out', (feature, wayOut, source) => {
  const { code, line, message, notes } = failure(() => compile(source, { target: 'glsl', glsl: { version: '300 es' } }))
  expect({ code, line }).toEqual({ code: 'unsupported-on-target', line: 2 })
  expect(message).toContain(feature)
  expect(notes[0].message).toContain(wayOut)
})

test('widened f16 needs no extension, and cannot stand in a storage buffer', () => {
  const halves = (space) =>
    fragment('return vec4f(h * 2h);', `enable f16; @group(0) @binding(0) var<${space}> h: vec4h;`)
  expect(glslOf(halves('uniform'), { version: '450', widenF16: true }).code).not.toMatch(/float16|f16vec|\dhf/)
  const options = { target: 'glsl', glsl: { version: '450', widenF16: true } }
  expect(failure(() => compile(halves('storage'), options)).message).toContain("'h'")
})
