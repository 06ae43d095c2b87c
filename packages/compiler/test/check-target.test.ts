import { describe, expect, test } from 'vitest'
import { checkTarget, compile, ShaderError } from '../src/index.js'
import { ACCEPTED, REFUSED, WARNED } from './compat-examples.js'

const found = (source, target, options?) =>
  checkTarget(source, { target, ...options }).map(
    ({ line, message }) => `${line}: ${message.replace(/.* cannot express /, '')}`,
  )

describe('compat', () => {
  const verdictOf = (source) =>
    checkTarget(source, { target: 'compat' }).map(({ severity, message }) => [severity, message])

  test.each(Object.entries(REFUSED))('refuses %s', (_, [source, text]) => {
    expect(verdictOf(source)).toEqual([['error', expect.stringContaining(text)]])
  })

  test.each(Object.entries(WARNED))('warns of %s', (_, [source, text]) => {
    expect(verdictOf(source)).toEqual([['warning', expect.stringContaining(text)]])
  })

  test.each(Object.entries(ACCEPTED))('takes %s', (_, source) => expect(verdictOf(source)).toEqual([]))

  test('refuses sample_mask as an input too, which Dawn lets pass', () => {
    expect(found('@fragment fn f(@builtin(sample_mask) m: u32) {}', 'compat')).toEqual(['1: @builtin(sample_mask)'])
  })

  test('reports a member that two stages share once, as an error', () => {
    const source = `struct V { @builtin(position) p: vec4f,
      @location(0) @interpolate(flat) id: u32 }
      @vertex fn place() -> V { return V(); }
      @fragment fn paint(v: V) {}`
    expect(found(source, 'compat')).toEqual(["2: flat interpolation without 'either'"])
  })

  test('follows the overrides that are given', () => {
    const [source] = REFUSED['square workgroup']
    expect(found(source, 'compat', { overrides: { side: 8 } })).toEqual([])
  })
})

const MANY = `@group(0) @binding(0) var skies: texture_cube_array<f32>;
  @group(0) @binding(1) var tiled: sampler;
  fn slope(x: f32) -> f32 { return dpdxFine(x) + dpdyFine(x); }
  @fragment fn paint(@builtin(sample_index) i: u32) -> @location(0) vec4f {
    let x = slope(1) + dpdxFine(1.0);
    return x * textureSample(skies, tiled, vec3f(), 0);
  }
  @fragment fn outline() { _ = slope(2); }
  @compute @workgroup_size(2048) fn wide() {}
  @compute @workgroup_size(1, 1, 65) fn deep() {}`

test('gives every refusal of every entry point, once for each line', () => {
  expect(found(MANY, 'webgl2')).toEqual([
    '3: fine derivatives',
    '4: sample_index',
    '5: fine derivatives',
    '6: cube array textures',
  ])
  expect(found(MANY, 'hlsl')).toEqual(['9: a workgroup of 2048 by 1 by 1', '10: a workgroup of 1 by 1 by 65'])
  for (const target of ['spirv', 'js']) expect(found(MANY, target)).toEqual([])
})

test('takes the options of compile, though WebGL2 has one version', () => {
  const options = { entryPoint: 'outline', glsl: { version: '450' } }
  expect(found(MANY, 'glsl', options)).toEqual([])
  expect(found(MANY, 'webgl2', options)).toEqual(['3: fine derivatives'])
})

test('says what compile says', () => {
  const options = { target: 'glsl', entryPoint: 'outline' }
  expect(() => compile(MANY, options)).toThrow(new ShaderError(checkTarget(MANY, options)))
})

test('goes on past overrides that lack a value, and blames nothing on their stand-ins', () => {
  const source = `override a: i32;
    override b: i32;
    @fragment fn f() -> @location(0) f32 { return dpdxFine(f32(a)); }
    @fragment fn g() { _ = 1 / (b - 1); }`
  expect(checkTarget(source, { target: 'webgl2' }).map(({ line, code }) => [line, code])).toEqual([
    [1, 'missing-override'],
    [2, 'missing-override'],
    [3, 'unsupported-on-target'],
  ])
  expect(found(source, 'compat', { entryPoint: 'g' })).toEqual([])
})

test('goes on to the other entry points after an error that stops a translation', () => {
  const source = `override zero = 0;
    @fragment fn f() { _ = 1 / zero; }
    @compute @workgroup_size(2048) fn g() {}`
  expect(found(source, 'hlsl')).toEqual(['2: division by zero', '3: a workgroup of 2048 by 1 by 1'])
})

test('throws for a wrong shader or a wrong target', () => {
  expect(() => checkTarget('fn f() { nope(); }', { target: 'compat' })).toThrow(ShaderError)
  expect(() => checkTarget('', { target: 'metal' })).toThrow(/unknown target "metal".*webgl2, compat/)
})
