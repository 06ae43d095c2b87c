// What the presets refuse, and the shape of what they give. `engines/` among the conformance suites draws with it.
import { describe, expect, test } from 'vitest'
import { compileForEngine, validate } from '../src/index.js'
import { failure } from './helpers.js'

const PLACE =
  '@vertex fn place(@location(0) aPosition: vec2f) -> @builtin(position) vec4f { return vec4f(aPosition, 0, 1); }'
const paint = (value, parameters = '') =>
  `@fragment fn paint(${parameters}) -> @location(0) vec4f { return vec4f(${value}); }`
const uniform = (name, type, binding = 0, group = 2) =>
  `@group(${group}) @binding(${binding}) var<uniform> ${name}: ${type};`
const texture = (name, type = 'texture_2d<f32>') => `@group(1) @binding(0) var ${name}: ${type};`
const SAMPLERS = '@group(1) @binding(1) var a: sampler; @group(1) @binding(2) var b: sampler;'
const [ALL, LOOSE, PIXI] = [['pixi', 'three', 'luma'], ['pixi', 'three'], ['pixi']]

/** In each, the fault is on the second line. */
// biome-ignore format: a row for each
const REFUSED = [
  [ALL, 'GLSL reserves', ['', texture('input'), PLACE, paint('textureLoad(input, vec2(0), 0)')]],
  [ALL, 'GLSL reserves', ['', PLACE.replaceAll('aPosition', 'flat'), paint(1)]],
  [['luma'], 'GLSL reserves', ['', uniform('output', 'f32'), PLACE, paint('output')]],
  [ALL, 'two samplers', [SAMPLERS, texture('t'), '@vertex fn place() -> @builtin(position) vec4f { return textureSampleLevel(t, a, vec2f(), 0); }', paint('textureSample(t, b, vec2f())')]],
  [LOOSE, "two things named 'k'", ['struct A { k: f32 }', 'struct B { k: f32 }', uniform('u', 'A'), uniform('v', 'B', 1), '@vertex fn place() -> @builtin(position) vec4f { return vec4f(u.k); }', paint('v.k')]],
  [LOOSE, "two things named 'k'", ['', 'struct A { k: f32 }', uniform('u', 'A'), uniform('v', 'A', 1), PLACE, paint('u.k + v.k')]],
  [LOOSE, "two things named 'aPosition'", [PLACE, 'struct A { aPosition: f32 }', uniform('u', 'A'), paint('u.aPosition')]],
  [LOOSE, 'not square', ['struct A {', 'm: array<mat2x4f, 2> }', uniform('u', 'A'), PLACE, paint('u.m[0][0]')]],
  [LOOSE, 'array of arrays', ['', uniform('u', 'array<array<vec4f, 2>, 2>'), PLACE, paint('u[0][0]')]],
  [ALL, 'count of levels', [texture('t'), paint('f32(textureNumLevels(t))'), PLACE]],
  [ALL, 'immediate data', ['', 'var<immediate> k: f32;', PLACE, paint('k')]],
  [ALL, 'storage buffers', ['', '@group(1) @binding(0) var<storage> k: f32;', PLACE, paint('k')]],
  [ALL, 'does not give', [PLACE, paint('v', '@location(0) v: f32')]],
  [ALL, 'no fragment stage', ['', PLACE]],
  [['three', 'luma'], 'no vertex stage', ['', paint(1)]],
  [ALL, 'one fragment shader', [paint(1), paint(2).replace('paint', 'other'), PLACE]],
  [['pixi', 'luma'], 'extension', ['struct V { @builtin(position) p: vec4f,', '@location(0) @interpolate(linear) v: f32 }', '@vertex fn place() -> V { return V(); }', paint(1)]],
  [['three'], 'the engine replaces', ['', uniform('NUM_DIR_LIGHTS', 'f32'), PLACE, paint('NUM_DIR_LIGHTS')]],
  [PIXI, 'holds a struct', ['struct L { k: f32 } struct A {', 'light: L }', uniform('u', 'A'), paint('u.light.k')]],
  [PIXI, 'does not give', ['', paint('uv.x', '@location(1) uv: vec2f')]],
  [PIXI, "filter's group 0", ['', uniform('u', 'f32', 4, 0), paint('u')]],
  [PIXI, 'among its own', ['struct F { uInputSize: vec4f,', 'uOutputFrame: vec4f }', uniform('gfu', 'F', 0, 0), paint('gfu.uOutputFrame')]],
  [PIXI, 'beside its own', ['', uniform('uInputSize', 'vec4f'), paint('uInputSize')]],
  [PIXI, 'beside its own', ['', uniform('uColor', 'vec4f'), PLACE.replaceAll('aPosition', 'aCorner'), paint('uColor')]],
  [PIXI, 'not ASCII', ['struct A { k: f32 }', uniform('größe', 'A'), paint('größe.k')]],
  [PIXI, 'outside it', ['struct A { @location(0) a: vec4f } @vertex fn place(s: A,', '@location(1) b: f32) -> @builtin(position) vec4f { return s.a * b; }', paint(1)]],
]

test.each(REFUSED)('%j refuse at its line: %s', (engines, message, lines) => {
  for (const engine of engines)
    expect(
      failure(() => compileForEngine(lines.join('\n'), { engine })),
      engine,
    ).toMatchObject({
      line: 2,
      message: expect.stringContaining(message),
      notes: expect.arrayContaining([{ message: expect.any(String) }]),
    })
})

test('luma.gl takes what only plain uniforms forbid', () => {
  const source = [
    'struct A { sample: mat2x4f }',
    uniform('u', 'A'),
    uniform('v', 'A', 1),
    PLACE,
    paint('u.sample[0] + v.sample[1]'),
  ]
  expect(compileForEngine(source.join('\n'), { engine: 'luma' }).shader.fs).toMatch(/uniform u \{[^]*uniform v \{/)
})

test("a filter may have uniforms that are named like a mesh's", () => {
  const source = [
    'struct A { uColor: vec3f, uResolution: f32 }',
    uniform('u', 'A'),
    paint('u.uColor, u.uResolution + at.y', '@builtin(position) at: vec4f'),
  ]
  expect(compileForEngine(source.join('\n'), { engine: 'pixi' }).shader.gl.fragment).toContain(
    'uniform float uResolution;',
  )
})

test('other entry points and their bindings stay out of the WGSL', () => {
  const kernel =
    '@group(0) @binding(0) var<storage, read_write> cells: f32; @compute @workgroup_size(1) fn run() { cells = 1; }'
  const source = [kernel, PLACE, paint(1), paint(2).replace('paint', 'other')].join('\n')
  const { shader } = compileForEngine(source, { engine: 'luma', entryPoint: ['place', 'other'] })
  expect(shader.fragmentEntryPoint).toBe('other')
  expect(shader.source).not.toMatch(/cells|paint/)
})

test.each([
  ['pixi', `@group(1) @binding(0) var<storage> k: f32; ${paint('k')}`, 'render target'],
  ['tsl', 'enable f16; fn f(x: f32) -> f32 { return f32(f16(x)); }', 'use f32'],
])('%s names no way out that it lacks', (engine, source, end) =>
  expect(failure(() => compileForEngine(source, { engine })).notes[0].message).toMatch(new RegExp(`${end}$`)),
)

test('an unknown engine is a TypeError', () => expect(() => compileForEngine('', { engine: 'vue' })).toThrow(TypeError))

describe('tsl', () => {
  const library = (source, options) => compileForEngine(source, { engine: 'tsl', ...options }).shader
  const closure = (pieces, { code, needs }) => [...needs.flatMap((index) => closure(pieces, pieces[index])), code]

  test('exports the functions that a node can call', () => {
    const { functions } = library(`${uniform('u', 'f32')} struct S { k: f32 } override unset: f32;
      fn plain(p: vec3u, m: mat2x2f) -> bool { return true; }
      fn bound() -> f32 { return u; } fn through() -> f32 { return bound(); }
      fn oblong(m: mat2x3f) -> f32 { return 0; } fn made() -> S { return S(); } fn nothing() {}
      fn pointed(p: ptr<function, f32>) -> f32 { return *p; } ${paint(1)}`)
    expect(functions).toMatchObject([
      {
        name: 'plain',
        parameters: [
          { name: 'p', type: 'uvec3' },
          { name: 'm', type: 'mat2' },
        ],
        result: 'bool',
      },
    ])
  })

  test.each([false, true])('a function needs only its own pieces, with minify %s', (minify) => {
    const source =
      'override k = 2.0; fn a(x: f32) -> f32 { return dpdx(x); } fn b(x: i32) -> f32 { return f32(7 / x) * k; }'
    const { wgsl, glsl, functions } = library(source, { minify, overrides: { k: 3 } })
    expect(closure(glsl, functions[1].glsl).join('')).not.toContain('dFdx')
    expect(validate(closure(wgsl, functions[1].wgsl).join(''))).toEqual([])
    expect(closure(wgsl, functions[1].wgsl).join('')).toContain('3')
  })

  test('libraries that differ at all share no name', () => {
    const source = 'override k = 2.0; struct S { k: f32 } fn a() -> f32 { return S(k).k; }'
    const texts = [library(source), library(source, { overrides: { k: 3 } })].flatMap(({ wgsl, functions }) => [
      ...wgsl,
      functions[0].wgsl,
    ])
    expect(validate(texts.map(({ code }) => code).join(''))).toEqual([])
  })

  test('a file with nothing to export is an empty library', () => expect(library(paint(1)).functions).toEqual([]))
})
