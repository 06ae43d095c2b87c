import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { f16Bits, f16FromBits, fitFloat } from '../src/builtins/numbers.js'
import { compile } from '../src/index.js'
import { Scalar } from '../src/ir/types.js'
import { codeOf, failure } from './helpers.js'
import { group, load, OUT, run } from './js-helpers.js'

describe('a function that needs no binding', () => {
  test.each([
    ['(a: f32) -> f32 { return a + 1; }', [0.1], Math.fround(Math.fround(0.1) + 1)],
    ['(a: i32, b: i32) -> vec2i { return vec2(a / b, a % b); }', [-(2 ** 31), -1], [-(2 ** 31), 0]],
    ['(a: u32, b: u32) -> vec3u { return vec3(a / b, a % b, b - a); }', [7, 0], [7, 0, 2 ** 32 - 7]],
    ['(a: f32) -> vec2u { return vec2u(vec2(a, -a)); }', [1e20], [4294967040, 0]],
    ['(v: vec2f) -> vec2<bool> { var w = v; w = w.yx; return w > v; }', [Float32Array.of(1, 2)], [true, false]],
    [
      '(m: mat2x3f, i: i32) -> mat2x3f { var n = m; n[i][i] = 9; return n; }',
      [[1, 2, 3, 4, 5, 6], 1],
      [1, 2, 3, 4, 9, 6],
    ],
    ['(m: mat2x3f) -> vec3f { return m[1]; }', [[1, 2, 3, 0, 4, 5, 6, 0]], [4, 5, 6]],
    [
      '(a: array<vec2u, 2>) -> array<vec2u, 2> { return array(a[1], a[0]); }',
      [
        [
          [1, 2],
          [3, 4],
        ],
      ],
      [
        [3, 4],
        [1, 2],
      ],
    ],
    ['(a: f32) -> f32 { let x = a; { let x = x * 2; return x + dpdx(x); } }', [2], 4],
    ['(a: bool) -> f32 { if a { discard; } return 1; }', [true], null],
  ])('fn f%s', (text, args, result) => expect(load(`fn f${text}`).f(...args)).toEqual(result))

  test('takes and gives structs as objects, and a pointer as { value }', () => {
    const { step } = load(`struct S { on: bool, n: i32, list: array<f32, 2> }
      fn step(s: ptr<function, S>, count: ptr<function, vec2u>) -> S { let old = *s; s.list[1] += 1; s.on = true; count.y++; return old; }`)
    const [s, count] = [{ value: { on: false, n: -3, list: [1, 2] } }, { value: [5, 6] }]
    expect(step(s, count)).toEqual({ on: false, n: -3, list: [1, 2] })
    expect([s.value, count.value]).toEqual([{ on: true, n: -3, list: [1, 3] }, [5, 7]])
  })

  test('has default overrides, and new private variables in each call', () => {
    const shader = load(`override k = 2u; var<private> seed = k; ${OUT}
      fn next() -> u32 { seed *= 3; return seed; }
      fn first() -> u32 { return out[0]; }`)
    expect([shader.next(), shader.next(), shader.first]).toEqual([6, 6, undefined])
    expect(shader.default({ overrides: { k: 5 } }).functions.next()).toBe(15)
  })

  test('may have any name', () => {
    const names = [
      'Math',
      'fround',
      'instantiate',
      'function',
      'eval',
      'Object',
      'toString',
      'größe',
      'then',
      'reflection',
    ]
    const shader = load(
      names.map((name) => `fn ${name}(undefined: f32) -> f32 { return floor(undefined * 2); }`).join('\n'),
    )
    const exported = [...names.slice(0, -2), 'then$', 'reflection$']
    expect(exported.map((name) => shader[name](1.25))).toEqual(names.map(() => 2))
  })
})

test('f16 rounds as constants do, and keeps every bit pattern', () => {
  const { rounded, bits } = load(`enable f16; fn rounded(x: f16) -> f16 { return x; }
    fn bits(word: u32) -> u32 { return bitcast<u32>(-bitcast<vec2h>(word)); }`)
  for (let i = 0; i < 0x7bff; i += 7) {
    const tie = (f16FromBits(i) + f16FromBits(i + 1)) / 2
    if (f16Bits(rounded(tie)) !== i + (i & 1) || bits(i) !== i + 0x80008000) expect.fail(`wrong at ${i}`)
  }
  const doubles = fc.double({ min: -65504, max: 65504, noNaN: true })
  fc.assert(
    fc.property(doubles, (x) => rounded(x) === fitFloat(x, Scalar.F16)),
    { seed: 1 },
  )
  expect([rounded(65520), rounded(-1e9)]).toEqual([Infinity, -Infinity])
})

describe('bad input from the caller', () => {
  const shader = load(`struct P { at: vec3f, n: u32 }
    @group(0) @binding(1) var<uniform> params: P;
    @group(1) @binding(0) var image: texture_2d<f32>;
    @group(1) @binding(1) var soft: sampler;
    @id(7) override size: u32; override twice = 2 * size; ${OUT}
    fn near(p: P, q: ptr<function, f32>) -> f32 { return p.at.x + *q; }
    @compute @workgroup_size(twice) fn main() { out[0] = params.n; }
    @fragment fn shade(@location(0) tint: vec3f) -> @location(0) vec4f { return textureSample(image, soft, tint.xy); }`)
  const image = { width: 2, height: 1, format: 'rgba8unorm', data: new Uint8Array(8) }
  const out = new Uint32Array(1)
  const all = { out, params: Uint32Array.of(0, 0, 0, 9), image, soft: {} }
  const made = (bindings = {}, overrides = { size: 1 }) =>
    shader.default({ bindings: { ...all, ...bindings }, overrides })

  test.each([
    [() => made({ params: undefined }).dispatch('main'), "'main' needs the binding 'params' (0:1)"],
    [() => made({ params: new ArrayBuffer(12) }), "'params' (0:1) needs at least 16 bytes, but has 12"],
    [() => made({ params: [1, 2, 3, 4] }), "'params' (0:1) needs an ArrayBuffer or a view"],
    [() => made({ image: { ...image, height: 2 } }), "'image' (1:0): data needs at least 16 bytes"],
    [() => made({ image: { ...image, format: 'rgba8uint' } }), "'image' (1:0): format needs texels of f32"],
    [() => made({ image: { ...image, format: 'bc1-rgba-unorm' } }), 'uncompressed format'],
    [() => made({ soft: { magFilter: 'cubic' } }), "'soft' (1:1): magFilter needs one of nearest, linear"],
    [() => made({}, {}).dispatch('main'), "'main' needs the override 'size'"],
    [() => made({}, { sise: 1 }), "no override 'sise'; it has size, twice"],
    [() => made({}, { 7: -1 }), "the override 'size' is of type u32, which cannot hold -1"],
    [() => made({}, { size: 0 }), "the workgroup size of 'main' must be from 1"],
    [() => made().dispatch('shade'), "no compute entry point 'shade'; it has main"],
    [() => made().dispatch('constructor'), "no compute entry point 'constructor'"],
    [() => made().dispatch('main', 1, 1.5), 'the count of workgroups in y'],
    [() => made().draw('shade', { width: 2 }), 'shade: height needs a whole number'],
    [() => made().draw('shade', { width: 2, height: 2 }), "'shade' needs its input 'tint'"],
    [() => shader.default({ binding: {} }), "instantiate has no option 'binding'"],
    [
      () => shader.near({ at: [1, 2], n: 0 }, { value: 1 }),
      'near: p.at needs an array of 3, but got an array with a length of 2',
    ],
    [() => shader.near({ at: [1, 2, '3'], n: 0 }, { value: 1 }), 'near: p.at[2] needs a number, but got "3"'],
    [() => shader.near({ at: [1, 2, 3], n: 0 }, 1), 'near: q needs an object with a value'],
  ])('%# names it, and nothing is written', (attempt, message) => {
    expect(attempt).toThrow(message)
    expect(out[0]).toBe(0)
  })

  test('is not a binding that the shader lacks, a view at an odd offset, or a missing one that is not used', () => {
    const bytes = new Uint8Array(5)
    shader
      .default({ bindings: { '0:0': bytes.subarray(1), '0:1': all.params.buffer, other: 1 }, overrides: { 7: 1 } })
      .dispatch('main')
    expect([...bytes]).toEqual([0, 9, 0, 0, 0])
  })
})

test('variables that share a slot are checked only when they are used', () => {
  const source = group(
    1,
    'out[0] = 1;',
    '@group(0) @binding(0) var<uniform> big: mat4x4f; fn corner() -> f32 { return big[0].x; }',
  )
  const out = new Uint32Array(1)
  const shader = load(source).default({ bindings: { '0:0': out } })
  shader.dispatch('main')
  expect(out[0]).toBe(1)
  expect(shader.functions.corner).toThrow("'big' (0:0) needs at least 64 bytes")
})

test('an override is baked by compile, or else given to instantiate', () => {
  const source = group(
    'n',
    'tile[i] = k; workgroupBarrier(); out[i] = tile[n - 1 - i] + i;',
    'override n = 2u; override k = n * 10; var<workgroup> tile: array<u32, n>;',
  )
  expect(run(source, 3)).toEqual([20, 21, 0])
  expect(run(source, 3, { overrides: { n: 3 } })).toEqual([30, 31, 32])
  expect(() => load(source, { overrides: { n: 3 } }).default({ overrides: { n: 4 } })).toThrow("'n' was baked in as 3")
})

test.each([
  [
    'override n: u32; var<workgroup> bytes: buffer<n>; fn f() -> u32 { return bufferLength(&bytes); }',
    'untyped buffer',
  ],
  ['fn f() -> f32 { var a: array<array<f32, 30000>, 30000>; return a[0][0]; }', 'scalars'],
])('refuses %s', (source, words) =>
  expect(failure(() => codeOf(source, 'js'))).toMatchObject({
    code: 'unsupported-on-target',
    message: expect.stringContaining(words),
  }),
)

test('a default that is not finite is an error only where it is used', () => {
  const source = 'override size = 0.0; override step = 1 / size; fn f() -> f32 { return step; }'
  const shader = load(source, { js: { strict: true } })
  expect(shader.f).toThrow("the default of the override 'step' is Infinity")
  expect(shader.default({ overrides: { step: 2 } }).functions.f()).toBe(2)
})

test('the output has only the helpers that it uses, and only what must wait is a generator', () => {
  const plain = codeOf('fn twice(x: i32) -> i32 { return 2 * x; }', 'js')
  expect(plain).not.toMatch(/\b(import|eval|require)\b|texture|Half|yield|\$dispatch|\$draw|\$race/)
  const mixed = codeOf('fn wait() { let d = dpdx(1f); } fn calls() { wait(); pure(); } fn pure() {}', 'js')
  expect(mixed.match(/function\* \w+/g)).toEqual(['function* wait', 'function* calls'])
})

test('the map leads from each statement and closing brace to its line, and from no helper', () => {
  const source = `fn f(a: f32) -> f32 { // }
  var sum = 0.0; /* { /* } */ */
  for (var i = 0; i < 3; i++) {
    if a > 1 {
      sum += a;
    } else {
      break;
    }
  }
  return sum;
}`
  const { code, map } = compile(source, { target: 'js', sourceMap: true })
  expect(code).toBe(codeOf(source, 'js'))
  const traced = new TraceMap(map)
  const lines = code
    .split('\n')
    .map((text, i) => originalPositionFor(traced, { line: i + 1, column: Math.max(text.search(/\S/), 0) }).line)
  expect(lines.filter(Boolean)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])
})
