import { describe, expect, test } from 'vitest'
import { codeOf } from './helpers.js'
import { group, load, OUT, run } from './js-helpers.js'

const TILE = 'var<workgroup> tile: array<u32, 4>;'
const STRICT = { js: { strict: true } }

describe('barriers', () => {
  const SCAN = `tile[i] = i + 1 + group.x; WAIT;
    for (var d = 1u; d < 4; d *= 2) { var v = 0u; if i >= d { v = tile[i - d]; } WAIT; tile[i] += v; WAIT; }
    out[4 * group.x + i] = tile[i];`

  test.each([
    [SCAN, [1, 3, 6, 10, 2, 5, 9, 14]],
    ['id += i; var v = twice(i); v = v + twice(i); out[i] = 100 * v.x + v.y;', [223, 425, 627, 829]],
    [
      'var a = array(i, 7); var v = vec2(i, 1); WAIT; a[1] += v.x; v.y = 5; WAIT; out[i] = a[0] + a[1] + v.y;',
      [12, 14, 16, 18],
    ],
    [
      'var n = 0u; loop { tile[i] += i; WAIT; n++; continuing { break if n == 3; } } out[i] = tile[3 - i];',
      [9, 6, 3, 0],
    ],
    ['if group.x == 0 { return; } tile[i] = i; WAIT; if i == 1 { return; } out[i] = tile[3 - i];', [3, 0, 1, 0]],
    ['var n = 1u; var m = 0u; WAIT; if i == 2 { n = 5; } WAIT; m = n; WAIT; out[i] = m;', [1, 1, 5, 1]],
    ['var n = 1u; WAIT; n += 2; out[i] = n;', [3, 3, 3, 3]],
    ['var n = 1u; WAIT; bump(&n); out[i] = n; WAIT;', [2, 2, 2, 2]],
    [
      'for (var d = 0u; d < 2; d++) { out[i] += d; WAIT; } for (var d = 5u; d < 6; d++) { out[i] += d; WAIT; }',
      [12, 12, 12, 12],
    ],
    [
      'if i == 3 { tile[0] = 2; } for (var n = workgroupUniformLoad(&tile[0]); n > 0; n--) { WAIT; out[i] += n; }',
      [6, 6, 6, 6],
    ],
  ])('%s', (body, words) => {
    const declarations = `${TILE} var<private> id = 10u;
      fn wait() { workgroupBarrier(); }
      fn bump(n: ptr<function, u32>) { *n += 1; }
      fn mirrored(i: u32, a: array<u32, 2>) -> vec2u { tile[i] = a[0]; WAIT; let v = tile[3 - i]; WAIT; return vec2(v, a[1]); }
      fn twice(i: u32) -> vec2u { id++; return mirrored(i, array(mirrored(i, array(i, 0)).x + 1, id)); }`
    // A switch cannot be cut into phases, so its function is a generator.
    for (const wait of ['workgroupBarrier()', 'wait()', 'switch 0 { default { workgroupBarrier(); } }']) {
      const source = group(4, body, declarations).replaceAll('WAIT', wait)
      expect(codeOf(source, 'js').includes('function* ')).toBe(wait.startsWith('switch'))
      expect(run(source, words.length, { workgroups: 2 })).toEqual(words)
    }
  })

  test('each invocation keeps its own private variables and arrays', () => {
    const declarations = `var<private> id = 10u;
      fn pair(n: u32) -> array<u32, 2> { var a = array(n, id); workgroupBarrier(); return a; }`
    expect(run(group(3, 'id += i; let a = pair(i); out[i] = a[0] * 100 + a[1];', declarations), 3)).toEqual([
      10, 111, 212,
    ])
  })

  test('a function with a barrier can be called alone', () => {
    const shader = load(
      `fn a(x: f32) -> vec2f { workgroupBarrier(); return vec2(x, 1); } fn b() -> bool { return a(2).x > 1; }`,
    )
    expect([shader.a(3), shader.b()]).toEqual([[3, 1], true])
  })

  test('an entry point can be called as one invocation', () => {
    const out = new Uint32Array(4)
    load(group(4, 'tile[i] = 8; workgroupBarrier(); out[i] = tile[i];', TILE))
      .default({ bindings: { out } })
      .functions.main(2, [0, 0, 0])
    expect([...out]).toEqual([0, 0, 8, 0])
  })
})

test.each([
  ['for (var n = 0u; n < 4; n++) { if n == i { continue; } out[i] += subgroupAdd(1u); }', [9, 9, 9, 9]],
  ['for (var n = 0u; n < i; n++) { out[i] += subgroupAdd(1u); } out[i] += 10 * subgroupAdd(1u);', [40, 43, 45, 46]],
  ['if i < 1 { out[i] = count(); } else { out[i] = count(); } out[i] += 10 * count();', [41, 43, 43, 43]],
])('a subgroup parts and meets again in %s', (body, words) => {
  const head = 'enable subgroups; diagnostic(off, subgroup_uniformity); fn count() -> u32 { return subgroupAdd(1u); }'
  expect(run(group(4, body, head), 4)).toEqual(words)
})

describe('draw', () => {
  const shade = (parameters, body, declarations = '') =>
    load(`${declarations} @fragment fn shade(${parameters}) -> @location(0) vec4f { ${body} }`).default
  const P = '@builtin(position) p: vec4f'

  test('gives a vec2f input the uv, and other inputs what the caller says', () => {
    const shader = shade('@location(0) uv: vec2f, @location(1) a: f32, @location(2) b: f32', 'return vec4(uv, a, b);')()
    const pixels = shader.draw('shade', { width: 2, height: 1, inputs: { a: 7, b: (x) => 2 * x } })
    expect(pixels).toEqual(Float32Array.of(0.25, 0.5, 7, 1, 0.75, 0.5, 7, 3))
  })

  test("takes inputs from the shader's own vertex stage", () => {
    const vertex = `struct V { @builtin(position) p: vec4f, @location(0) at: vec2f }
      @vertex fn quad(@builtin(vertex_index) i: u32) -> V { let at = vec2f(vec2(i & 1, i >> 1)) * 2 - 1; return V(vec4(at, 0.5, 1), at); }`
    const pixels = shade('v: V', 'return vec4(v.at, v.p.zw);', vertex)().draw('shade', { width: 1, height: 2 })
    expect(pixels).toEqual(Float32Array.of(0, 0.5, 0.5, 1, 0, -0.5, 0.5, 1))
  })

  test('fills quads at an odd edge with helpers, which write nothing', () => {
    const out = new Uint32Array(4)
    const shader = shade(
      P,
      'out[u32(p.x)] += 1; if p.x < 1 { discard; } return dpdx(p * p);',
      OUT,
    )({ bindings: { out } })
    const reds = shader.draw('shade', { width: 3, height: 1 }).filter((_, i) => i % 4 === 0)
    expect([[...reds], [...out]]).toEqual([
      [0, 2, 6],
      [1, 1, 1, 0],
    ])
  })
})

test.each([
  ['rgba8unorm-srgb', Uint8Array.of(0, 255, 188, 51), [0, 1, 0.5029, 0.2]],
  ['bgra8unorm', Uint8Array.of(0, 51, 255, 255), [1, 0.2, 0, 1]],
  ['rg8snorm', Int8Array.of(-128, 127), [-1, 1, 0, 1]],
  ['r16float', Uint16Array.of(0xc100), [-2.5, 0, 0, 1]],
  ['rgb10a2unorm', Uint32Array.of(1023 + (341 << 20) + 2 ** 31), [1, 0, 0.3333, 0.6667]],
  ['rg11b10ufloat', Uint32Array.of((15 << 6) + (16 << 17) + 14.5 * 2 ** 27), [1, 2, 0.75, 1]],
  ['rgb9e5ufloat', Uint32Array.of(256 + (128 << 9) + 16 * 2 ** 27), [1, 0.5, 0, 1]],
])('a texel of %s is read', (format, data, texel) => {
  const { first } = load('fn first(t: texture_2d<f32>) -> vec4f { return textureLoad(t, vec2(0), 0); }')
  expect(first({ width: 1, height: 1, format, data })).toEqual(texel.map((value) => expect.closeTo(value, 3)))
})

describe('strict', () => {
  test.each([
    ['var a: array<u32, 2>;\nout[0] = a[i32(i) - 1];', 'sim.wgsl:5: the index -1 is out of bounds for a length of 2'],
    ['out[i + 7] = 1;', 'sim.wgsl:4: the index 8 is out of bounds for a length of 8'],
    ['let v = vec2(i); out[i] = v[i + 1];', 'sim.wgsl:4: the index 2 is out of bounds'],
    ['let x = f32(i);\nlet y = 1 +\n1 / x;', 'sim.wgsl:6: an infinity'],
    ['let n = normalize(vec2f(f32(i)));', 'sim.wgsl:4: a NaN'],
    [
      'tile[i] = i;\nout[i] = tile[1 - i];',
      "sim.wgsl:4: data race on 'tile': invocation (1, 0, 0) of workgroup (0, 0, 0) writes what invocation (0, 0, 0) of workgroup (0, 0, 0) read at sim.wgsl:5",
    ],
    [
      'let v = tile[0]; workgroupBarrier(); let w = tile[0];\nif i == 1 { tile[0] = 1; }',
      /sim.wgsl:5: .* read at sim.wgsl:4/,
    ],
    [
      'out[i] = 1; workgroupBarrier();\nlet v = out[1 - i];',
      /sim.wgsl:5: .* wrote at sim.wgsl:4, and no storageBarrier/,
    ],
    [
      'if i == 0 { out[0] += 1; } storageBarrier();',
      /workgroup \(1, 0, 0\) writes what .* workgroup \(0, 0, 0\) wrote/,
    ],
  ])('throws at %s', (body, message) => {
    expect(() => run(group(2, body, TILE), 8, { ...STRICT, workgroups: 2 })).toThrow(message)
    expect(() => run(group(2, body, TILE), 8, { workgroups: 2 })).not.toThrow()
  })

  test('passes barriers, atomics, an infinity that was given, and a second dispatch', () => {
    const body = `tile[i] = i; atomicAdd(&count, 1); workgroupBarrier();
      let at = 2 * group.x; out[at + i] = tile[1 - i]; storageBarrier();
      let other = out[at + 1 - i]; storageBarrier();
      out[at + i] = other + atomicLoad(&count) + u32(bitcast<f32>(0x7f800000u + i * 0) * 2 > 0);`
    const out = new Uint32Array(4)
    const shader = load(group(2, body, `${TILE} var<workgroup> count: atomic<u32>;`), STRICT).default({
      bindings: { out },
    })
    for (const workgroups of [2, 1]) shader.dispatch('main', workgroups)
    expect([...out]).toEqual([3, 4, 3, 4])
  })

  test('finds a texel out of bounds, and a race between pixels', () => {
    const source = `${OUT}\nfn at(t: texture_2d<f32>) -> vec4f { return textureLoad(t, vec2(0, 1), 0); }
      @fragment fn shade() { out[0] = 1; }`
    const { at, default: instantiate } = load(source, STRICT)
    expect(() => at({ width: 1, height: 1, format: 'r8unorm', data: new Uint8Array(1) })).toThrow(
      /sim.wgsl:2: the texel \(0, 1/,
    )
    const shader = instantiate({ bindings: { out: new Uint32Array(1) } })
    expect(() => shader.draw('shade', { width: 2, height: 1 })).toThrow(/pixel \(1, 0\) writes .* pixel \(0, 0\) wrote/)
  })
})
