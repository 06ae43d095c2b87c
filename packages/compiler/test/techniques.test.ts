import { describe, expect, test } from 'vitest'
import { compile } from '../src/index.js'
import { codeOf, kernel, TARGETS } from './helpers.js'
import { lowerVerified } from './lowering.js'
import { BUFFER_EXAMPLES, ORDER_EXAMPLES } from './technique-examples.js'

const exampleOf = (examples, body) => examples.find((example) => example.body.startsWith(body)).source
const linesAfter = (text, head) =>
  text
    .slice(text.indexOf(head))
    .split('\n')
    .slice(1)
    .map((line) => line.trim())

test.each(TARGETS)('every example lowers to valid IR for %s', (target) => {
  for (const { source } of [...ORDER_EXAMPLES, ...BUFFER_EXAMPLES])
    expect(lowerVerified(source, { target }).functions.at(-1).entry.stage).toBe('compute')
})

describe('storage buffer expressions', () => {
  test.each([
    [
      's.n += bump();',
      'int tmp = asint(s.Load(0u)); int bump_result = bump(); s.Store(0u, asuint(add_i32(tmp, bump_result)));',
    ],
    ['let t = bump() + s.n;', 'int bump_result = bump(); int t = add_i32(bump_result, asint(s.Load(0u)));'],
    ['s.v = vec3f(1);', 's.Store3(16u, asuint(float3(1.0f, 1.0f, 1.0f)));'],
    ['let c = s.xs[0];', 'float e = asfloat(s.Load(32u + min(c, 1u) * 8u + min(r, 1u) * 4u));'],
    [
      's.xs[next()]++;',
      /^uint s_size; s\.GetDimensions\(s_size\); int next_result = next\(\);(?!.*next\(\)).* s\.Store\(48u \+ min\(uint\(next_result\), .*\) \* 4u, s\.Load\(48u \+ min\(uint\(next_result\), .*\) \* 4u\) \+ 1u\);/,
    ],
    ['s.n = i32(arrayLength(&s.xs));', 's.GetDimensions(s_size); s.Store(0u, asuint(int((s_size - 48u) / 4u)));'],
  ])('%s', (body, expected) => {
    expect(linesAfter(codeOf(exampleOf(BUFFER_EXAMPLES, body), 'hlsl'), 'void main').join(' ')).toMatch(expected)
  })

  test('a GLSL uniform is read as words only where std140 disagrees', () => {
    const uniform = (type) =>
      codeOf(
        `struct U { m: ${type} } @group(0) @binding(0) var<uniform> u: U; @fragment fn f() -> @location(0) f32 { return u.m[1].y; }`,
        'glsl',
      )
    expect(uniform('mat3x3f')).toContain('mat3 m0;')
    expect(uniform('mat3x2f')).toContain('uintBitsToFloat(u.value[0u].w)')
  })
})

describe('names', () => {
  const structs = 'struct P { x: f32, y: f32 } struct Q { x: f32 }'
  const functions = 'fn f(n: i32) {} fn g(n: i32) {}'
  const shadowing = 'fn f(k: i32) -> i32 { let x = k; { let x = x ^ 1; return x; } }'
  const squeezed = (source, names, target = 'hlsl') => codeOf(source, target, { names }).replace(/\s+/g, ' ').trim()

  test('mangled names count each kind across the module', () => {
    expect(squeezed(structs, 'mangled')).toBe(
      'struct type0 { float field0; float field1; }; struct type1 { float field2; };',
    )
    expect(squeezed(functions, 'mangled')).toBe('void function0(int parameter0) { } void function1(int parameter1) { }')
    expect(squeezed(shadowing, 'mangled')).toContain('int local1 = local0 ^ 1;')
  })

  test('minified names are shared between scopes, and shortest for the most used', () => {
    expect(squeezed(functions, 'minified')).toBe('void b(int a) { } void c(int a) { }')
  })

  test('readable names keep a shadowing initializer apart', () => {
    expect(squeezed(shadowing, 'readable')).toContain('int x_1 = x ^ 1;')
  })

  test.each(['msl', 'hlsl'])('a keyword of %s is renamed, and built-in members are not', (target) => {
    expect(squeezed('fn f(v: vec2f) -> i32 { let half = frexp(v.x).exp; return half; }', 'readable', target)).toMatch(
      /int half_1 = \S.*\.exp_1; return half_1;/,
    )
  })

  test.each(TARGETS)("a user's min leaves the bounds clamp its own in %s", (target) => {
    expect(codeOf(kernel('out[out[0]] = min(1);', 'fn min(a: i32) -> i32 { return a; }'), target)).toMatch(
      /min\(uint\(.*min_1\(1\)/,
    )
  })

  test('MSL renames main and reports it', () => {
    const { code, entryPoints } = compile('override gain: f32; @compute @workgroup_size(1) fn main() {}', {
      target: 'msl',
    })
    expect(entryPoints[0]).toMatchObject({ name: 'main', outputName: 'main_1' })
    expect(code).toContain('kernel void main_1()')
  })

  test.each(TARGETS)('awkward names come out legal and distinct in %s', (target) => {
    const names = ['gl_x', 'a__b', 'a_b', '_Z', 'größe', '朝', 'x_', 'Technique', 'float3', 'wgsl_block_0_0', 'M_PI']
    const code = codeOf(kernel(names.map((name) => `let ${name} = out[0]; out[1] ^= ${name};`).join(' ')), target)
    const declared = [...code.matchAll(/^ {2}int (\S+) = /gm)].map(([, name]) => name)
    expect(new Set(declared).size).toBe(names.length)
    expect(declared.filter((name) => !/^[a-z](_?[a-z\d])*$/i.test(name))).toEqual([])
    expect(declared).not.toContain({ msl: 'M_PI', hlsl: 'Technique', glsl: 'gl_x' }[target])
  })

  test.each(['readable', 'mangled', 'minified'])(
    'the names that GL links by depend on the layout alone, when %s',
    (names) => {
      const linked = (source) =>
        codeOf(source, 'glsl', { names })
          .replace(/ \/\/.*/g, '')
          .match(/struct wgsl_[^]*?};|uniform wgsl_[^]*?}|vec2 wgsl_location_\d/g)
      const vertex = `struct A { p: vec4f } struct U { a: A } @group(0) @binding(1) var<uniform> u: U;
      struct Out { @builtin(position) p: vec4f, @location(3) uv: vec2f } @vertex fn v() -> Out { return Out(u.a.p, vec2f()); }`
      const fragment = `struct Inner { tint: vec4f } struct Scene { inner: Inner } @group(0) @binding(1) var<uniform> scene: Scene;
      @fragment fn f(@location(3) coords: vec2f) -> @location(0) vec4f { return scene.inner.tint; }`
      expect(linked(vertex)).toHaveLength(3)
      expect(linked(vertex)).toEqual(linked(fragment))
    },
  )
})
