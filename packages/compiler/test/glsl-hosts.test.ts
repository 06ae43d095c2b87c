// The options for a host that has conventions of its own. `engines/` among the conformance suites draws with them.
import { describe, expect, test } from 'vitest'
import { compile } from '../src/index.js'
import { failure } from './helpers.js'
import { lowerVerified } from './lowering.js'

function glslOf(source, glsl, options = {}) {
  lowerVerified(source, { target: 'glsl', glsl, ...options })
  const { code, entryPoints } = compile(source, { target: 'glsl', glsl, ...options })
  return { code, bound: entryPoints[0]?.resources.map(({ name, outputName }) => `${name} ${outputName}`) }
}

const paint = (body, declarations = '') => `${declarations}\n@fragment fn paint() -> @location(0) vec4f { ${body} }`
const LOOK = 'struct Look { tint: vec4f, unused: f32, turn: mat2x2f }\n@group(0) @binding(0) var<uniform> look: Look;'
const IMAGE = '@group(0) @binding(1) var image: texture_2d<f32>;\n@group(0) @binding(2) var near: sampler;'
const PLACE = '@vertex fn place(@location(3) position: vec4f) -> @builtin(position) vec4f { return position; }'
const POLICIES = [{}, { minify: 'safe' }, { minify: true }, { names: 'mangled' }]

describe('sourceNames', () => {
  test.each(POLICIES)('names blocks, members, textures and attributes under %j', (options) => {
    const body =
      'return look.tint * textureSample(image, near, vec2f(textureDimensions(image))) + textureLoad(image, vec2(0), 0);'
    const source = paint(
      body,
      `struct Look { tint: vec4f, half: f32 } @group(0) @binding(0) var<uniform> look: Look; ${IMAGE}`,
    )
    const { code, bound } = glslOf(source, { sourceNames: true }, options)
    expect(bound).toEqual(['look look', 'image image'])
    expect(code).toMatch(/uniform look ?\{\s*vec4 tint;\s*float wgsl_m16;\s*\} ?(?!look;)\w+;/)
    expect(code.match(/sampler2D \w+/g)).toEqual(['sampler2D image'])
    expect(glslOf(PLACE, { sourceNames: true }, options).code).toMatch(/location ?= ?3\) ?in vec4 position;/)
  })

  test('numbers the units of named textures outside WebGL', () => {
    const source = paint('return textureSample(image, near, vec2f()) + textureLoad(image, vec2(0), 0);', IMAGE)
    expect(glslOf(source, { sourceNames: true, version: '450' }).code).toContain(
      'layout(binding = 0) uniform highp sampler2D image;',
    )
  })

  test('a texture that one stage compares has that type in the other, which cannot load from it', () => {
    const source = (
      use,
    ) => `@group(0) @binding(0) var shadow: texture_depth_2d; @group(0) @binding(1) var less: sampler_comparison;
      @vertex fn place() -> @builtin(position) vec4f { return vec4f(${use}); }
      ${paint('return vec4f(textureSampleCompare(shadow, less, vec2f(), 0));')}`
    const vertex = (use) => glslOf(source(use), { sourceNames: true }, { entryPoint: 'place' }).code
    expect(vertex('f32(textureDimensions(shadow).x)')).toContain('sampler2DShadow shadow;')
    expect(failure(() => vertex('textureLoad(shadow, vec2(0), 0)'))).toMatchObject({ line: 2 })
  })
})

describe('looseUniforms', () => {
  test('declares the members that are read, and reports each', () => {
    const { code, bound } = glslOf(paint('return look.tint * look.turn[0].x;', LOOK), { looseUniforms: true })
    expect(code).toContain('uniform vec4 tint;\nuniform mat2 turn;\n')
    expect(bound).toEqual(['look tint', 'look turn'])
  })

  test.each([
    ['whole', 'let all = look; return all.tint;', ''],
    ['through a let', 'let p = &look; _ = &look; _ = look; return p.tint;', ''],
    ['through a parameter', 'return tintOf(&look);', 'fn tintOf(p: ptr<uniform, Look>) -> vec4f { return p.tint; }'],
  ])('reads a struct %s', (_, body, helper) => {
    const { code } = glslOf(paint(body, LOOK + helper), { looseUniforms: true })
    expect(code).toContain('uniform vec4 tint;')
    expect(code).not.toMatch(/\blook\b/)
  })

  test.each([
    ['a', { minify: true }],
    ['local0', { names: 'mangled' }],
    ['tint_2', {}],
    ['tint', { minify: 'safe' }],
  ])('no other symbol takes the name %s under %j', (name, options) => {
    const body = `var tint = u.${name}; { var tint = tint; { var tint = tint + u.${name}; return tint; } }`
    const source = paint(body, `struct U { ${name}: vec4f } @group(0) @binding(0) var<uniform> u: U;`)
    expect(
      glslOf(source, { looseUniforms: true }, options).code.match(new RegExp(`vec4 ${name}\\b`, 'g')),
    ).toHaveLength(1)
  })

  test.each(['image', 'textureMatrix', 'packed_', '_x', 'shadow', 'imageAspect'])(
    'a uniform may be called %s',
    (name) => {
      const source = paint(`return ${name};`, `@group(0) @binding(0) var<uniform> ${name}: vec4f;`)
      expect(glslOf(source, { looseUniforms: true }).code).toContain(`uniform vec4 ${name};`)
    },
  )

  test.each(['input', 'sample', 'distance', 'textureLod', 'vec4', 'gl_x', 'a__b', 'größe'])('but not %s', (name) => {
    const source = paint(`return u.${name};`, `struct U {\n${name}: vec4f } @group(0) @binding(0) var<uniform> u: U;`)
    expect(failure(() => glslOf(source, { looseUniforms: true }))).toMatchObject({
      code: 'unsupported-on-target',
      line: 2,
      column: 1,
    })
  })
})

test.each([
  ['full', '#version 300 es\nprecision'],
  ['no-version', 'precision highp float;'],
  ['none', 'layout(location = 0) out'],
])('the header %s', (header, start) => {
  expect(glslOf(paint('return vec4f();'), { header }).code.slice(0, start.length)).toBe(start)
})

test("the host's clip space adds no uniform, and changes no position", () => {
  const fragment = '@fragment fn paint(@builtin(position) at: vec4f) -> @location(0) vec4f { return dpdy(at); }'
  expect(glslOf(PLACE, { clipSpace: 'host' })).toEqual({
    code: expect.stringContaining('gl_Position = position_1;'),
    bound: [],
  })
  expect(glslOf(fragment, { clipSpace: 'host' }).bound).toEqual([])
})

describe('library', () => {
  const LIBRARY = 'var<private> sums: array<f32, 40>;\nfn add(i: i32, x: f32) -> f32 { sums[i] += x; return sums[i]; }'

  test.each([false, true])('keeps its functions and their names, with minify %s', (minify) => {
    const { code } = glslOf(LIBRARY, { library: true, header: 'none' }, { minify })
    expect(code).toMatch(/^float sums\[40\] ?= ?float\[40\]\(/)
    expect(code).toContain('float add(int ')
    expect(code).not.toContain('main')
  })

  test('is asked for', () => expect(failure(() => glslOf(LIBRARY, {})).message).toContain('no entry point'))
})
