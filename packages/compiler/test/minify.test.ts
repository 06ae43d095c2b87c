import { eachMapping, TraceMap } from '@jridgewell/trace-mapping'
import { describe, expect, test } from 'vitest'
import { analyze, compile, reflect, validate } from '../src/index.js'
import { analysisOf } from '../src/shader.js'
import { HUGE_OUTPUT, HUGE_ZERO } from './hostile-inputs.js'
import { RUN_HAZARDS, VALID_HAZARDS } from './minify-examples.js'

const minified = (source, options = {}) => compile(source, { target: 'wgsl', minify: true, ...options }).code

/** The minified body of a function whose parameters keep their names. */
const bodyOf = (body) =>
  /\)\{(.*)\}$/.exec(minified(`var<private> g: f32; fn f(x: f32, n: u32, v: vec3f, c: bool) { ${body} }`))[1]

const SCENE = `// A light.
struct Light { colour: vec3f, power: f32 }
const EXPOSURE = 0.25;
override gain: f32 = 1.0;
@id(4) override spare: u32 = 2;
@group(0) @binding(0) var<uniform> light: Light;
@group(0) @binding(1) var<uniform> idle: vec4f;
fn unused(value: f32) -> f32 { return value; }
fn shine(amount: f32) -> vec3<f32> {
  let strength = light.power * amount * EXPOSURE;
  return light.colour * strength * strength;
}
@fragment fn paint() -> @location(0) vec4f { return vec4f(shine(gain), 1.0); }
@vertex fn place() -> @builtin(position) vec4f { return vec4f(); }`

describe('a function body', () => {
  test.each([
    ['g = (x * 2.0f) + (0.500);', 'g=x*2+.5;'],
    ['g = x * 0.00000099999999747524f + 1000000.0;', 'g=x*1e-6+1e6;'],
    ['var a: vec3<f32> = vec3<f32>(x, x, x); a.x = a.x * x; g = a.y;', 'var a=vec3(x);a.x*=x;g=a.y;'],
    ['var i: u32 = 0; i = i + 1u; g = f32(i << (2u + 3u));', 'var a=0u;a++;g=f32(a<<5);'],
    ['let a = x + g; let b = sin(a); g = b;', 'g=sin(x+g);'],
    ['let a = v * x; g = length(vec2f(a.z, a.x));', 'g=length((v*x).zx);'],
    ['var a = x; let p = &a; *p = g; g = a * a;', 'var a=x;a=g;g=a*a;'],
    ['if c { return; } else { g = x; } return;', 'if c{return;}g=x;'],
    ['for (var i = 0; ; ) { break; }', 'loop{break;}'],
    ['let dead = x * 2; const_assert 1 < 2; g = x;', 'g=x;'],
  ])('shrinks %s', (body, expected) => expect(bodyOf(body)).toBe(expected))

  test.each([
    ['a read stays before a write', 'let a = g; g = x; g *= a;', 'let a=g;g=x;g*=a;'],
    ['a divisor stays unknown', 'let z = 0u; g = f32(n / z);', 'let a=0u;g=f32(n/a);'],
    ['a shifted literal keeps its type', 'g = f32(1u << n);', 'g=f32(1u<<n);'],
    ['one operand stays a float', 'g = f32(select(1.0, 2.0, c) / 4.0);', 'g=select(1,2.,c)/4;'],
    ['work stays out of a loop', 'let a = sin(x); while g < 1 { g += a; }', 'let a=sin(x);while g<1{g+=a;}'],
    ['a derivative stays out of a branch', 'let a = dpdx(x); if c { g = a; }', 'let a=dpdx(x);if c{g=a;}'],
    ['a zero in a loop stays written', 'while c { var a = 0u; a++; }', 'while c{var a=0u;a++;}'],
    ['a browser rounds what is inexact', 'g = sin(1.0);', 'g=sin(1);'],
    ['comparisons make no template', 'g = f32(all(vec2((x < g), g > x)));', 'g=f32(all(vec2((x<g),g>x)));'],
  ])('%s', (_, body, expected) => expect(bodyOf(body)).toBe(expected))
})

describe.each(['safe', true])('minify: %s', (minify) => {
  test.each(['minified', 'mangled', 'readable'])('keeps each hazard valid, with %s names', (names) => {
    for (const { id, source, overrides } of [...RUN_HAZARDS, ...VALID_HAZARDS]) {
      const code = minified(source, { minify, names, overrides })
      expect(
        validate(code).filter(({ severity }) => severity === 'error'),
        id,
      ).toEqual([])
      const bindings = (input) => reflect(input).entryPoints[0].resources.map(({ binding }) => binding)
      expect(bindings(code), id).toEqual(bindings(source))
    }
  })

  test('keeps entry points and overrides, and bakes those that are given', () => {
    const namesIn = (code) => [reflect(code).entryPoints, reflect(code).overrides].flat().map(({ name }) => name)
    expect(namesIn(minified(SCENE, { minify }))).toEqual(['paint', 'place', 'gain', 'spare'])
    const baked = minified(SCENE, { minify, overrides: { gain: 7.5 }, entryPoint: 'paint' })
    expect(namesIn(baked)).toEqual(['paint', 'spare'])
    expect(baked).toContain('7.5')
  })

  test('keeps all of a library', () => {
    const library =
      'const TAU = 6.28; struct Ray { origin: vec3<f32> } fn turn(angle: f32) -> f32 { let whole = angle * TAU; return whole; }'
    expect(minified(library, { minify })).toBe(
      'const TAU=6.28;struct Ray{origin:vec3<f32>}fn turn(angle:f32)->f32{return angle*TAU;}',
    )
  })

  test('gives the same for CRLF and a byte-order mark', () => {
    expect(minified(`\uFEFF${SCENE.replaceAll('\n', '\r\n')}`, { minify })).toBe(minified(SCENE, { minify }))
  })

  test.each(['wgsl', 'msl', 'hlsl', 'glsl'])('maps each name in %s to its own', (target) => {
    const options = { target, entryPoint: 'paint', sourceMap: true }
    const { code, map } = compile(SCENE, { ...options, minify })
    expect(code.length).toBeLessThan(0.85 * compile(SCENE, options).code.length)
    const spellings = []
    eachMapping(new TraceMap(map), ({ name, originalLine, originalColumn, generatedLine, generatedColumn }) => {
      if (name !== 'strength') return
      expect(SCENE.split('\n')[originalLine - 1].slice(originalColumn)).toMatch(/^strength/)
      spellings.push(/^\w*/.exec(code.split('\n')[generatedLine - 1].slice(generatedColumn))[0])
    })
    expect(spellings).toEqual(new Array(3).fill(spellings[0]))
    expect(spellings[0]).toMatch(/^\w$/)
  })
})

function freeze(value) {
  if (typeof value === 'object' && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(freeze)
}

test('minifying writes to neither the tree nor the model, so one shader serves all options', () => {
  const shader = analyze(SCENE)
  const { model } = analysisOf(shader, {}).checked
  freeze(model.unit)
  for (const part of [model, model.meanings, model.values, model.types, ...model.values]) Object.freeze(part)
  for (const options of [
    { overrides: { gain: 2 } },
    { names: 'mangled' },
    { minify: 'safe' },
    { entryPoint: 'place' },
    {},
  ])
    expect(minified(shader, options)).toBe(minified(SCENE, options))
})

test("'safe' keeps every module-scope name, and true none that WebGPU cannot see", () => {
  const names = ['Light', 'colour', 'power', 'EXPOSURE', 'light', 'idle', 'unused', 'value', 'shine', 'amount']
  const kept = (minify) => names.filter((name) => minified(SCENE, { minify }).includes(name))
  expect([kept('safe'), kept(true)]).toEqual([names, []])
  expect(minified(SCENE, { minify: 'safe' })).not.toContain('strength')
})

test('a resource is reported by both its names', () => {
  const { code, entryPoints } = compile(SCENE, { target: 'wgsl', minify: true })
  const [{ name, outputName }] = entryPoints[0].resources
  expect(name).toBe('light')
  expect(code).toContain(`var<uniform>${outputName}:`)
})

test.each(['unused', 'idle', 'EXPOSURE', 'Light', 'power', 'amount', 'strength'])('keepNames keeps %s', (name) => {
  expect(minified(SCENE, { keepNames: [name] })).toContain(name)
})

test('keepNames holds against entryPoint, and in the other targets', () => {
  expect(compile(SCENE, { target: 'wgsl', entryPoint: 'place', keepNames: ['shine'] }).code).toContain('struct Light')
  const [paint] = compile(SCENE, { target: 'msl', minify: true, keepNames: ['paint', 'light'] }).entryPoints
  expect([paint.outputName, paint.resources[0].outputName]).toEqual(['paint', 'light'])
})

test.each(['msl', 'hlsl', 'glsl'])("'safe' leaves the names that a host of %s looks up", (target) => {
  const described = (minify) => compile(SCENE, { target, minify, entryPoint: 'paint' }).entryPoints
  expect(described('safe')).toEqual(described(false))
})

test('names chooses the spelling of minified WGSL', () => {
  expect(minified(SCENE, { names: 'readable' })).toContain('fn shine(amount:f32)->vec3f{let strength=light.power*')
  expect(minified(SCENE, { names: 'mangled' })).toContain(
    'fn function0(parameter0:f32)->vec3f{let local0=global0.field1*',
  )
})

test('a type that is spelt often gets an alias', () => {
  const members = Array.from({ length: 40 }, (_, i) => `m${i}: mat4x4<f32>`)
  const code = minified(`struct S { ${members} } var<private> s: S; @compute @workgroup_size(1) fn main() { _ = s; }`)
  expect(code.match(/mat4x4/g)).toHaveLength(1)
  expect(validate(code)).toEqual([])
})

test.each([false, 'safe', true])('a baked override breaks no function that nothing calls, with %s', (minify) => {
  const source =
    'override n = 1; fn spare(a: i32) -> i32 { return a / n; } @compute @workgroup_size(n + 1) fn main() {}'
  const code = minified(source, { minify, overrides: { n: 0 } })
  expect(validate(code, { pipeline: true })).toEqual([])
  expect(compile(code, { target: 'wgsl', pipeline: true }).entryPoints[0].workgroupSize).toEqual([1, 1, 1])
})

test('a large constant is not spelt out', () => {
  for (const source of [HUGE_ZERO, HUGE_OUTPUT]) expect(minified(source).length).toBeLessThan(source.length)
})

test.each([{ minify: 'yes' }, { keepNames: 'main' }])('refuses %o', (options) => {
  expect(() => minified(SCENE, options)).toThrow(TypeError)
})
