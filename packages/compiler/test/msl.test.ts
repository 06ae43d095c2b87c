import { describe, expect, test } from 'vitest'
import { compile } from '../src/index.js'
import { codeOf, failure, kernel } from './helpers.js'

const toMsl = (source, msl = {}, options = {}) => compile(source, { target: 'msl', msl, ...options })
const reportOf = (source, msl = {}) => toMsl(source, msl).entryPoints[0].msl
const slotsOf = ({ resources }) => Object.fromEntries(resources.map((each) => [each.name ?? each.purpose, each.slot]))
const refusal = (source, msl = {}) => {
  const { code, message, line } = failure(() => toMsl(source, msl))
  expect(code).toBe('unsupported-on-target')
  return `${line}: ${message}`
}

const RESOURCES = `@group(0) @binding(0) var<storage, read_write> data: array<f32>;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(1) @binding(0) var<uniform> gain: f32;
@group(1) @binding(1) var linear: sampler;
var<immediate> offset: f32;
@compute @workgroup_size(8, 4) fn all() { data[1] = textureSampleLevel(image, linear, vec2(gain), offset).x; }
@fragment fn some() -> @location(0) f32 { return gain; }`

describe('slots', () => {
  test('count from 0 in each table, and the added values follow the buffers', () => {
    const [all, some] = toMsl(RESOURCES).entryPoints
    expect(slotsOf(all)).toEqual({ data: 0, image: 0, gain: 1, linear: 0, 'buffer-sizes': 2, immediates: 3 })
    expect(slotsOf(some)).toEqual({ gain: 1 })
    expect([all.msl.bufferSizeCount, some.msl.bufferSizeCount]).toEqual([1, undefined])
  })

  test('a map moves what it names, and the size table follows the slots', () => {
    const { code, entryPoints } = toMsl(RESOURCES, {
      bindings: [
        { group: 0, binding: 0, slot: 9 },
        { group: 0, binding: 1, slot: 127 },
        { group: 5, binding: 5, slot: 1 },
        { purpose: 'buffer-sizes', slot: 30 },
        { purpose: 'immediates', slot: 0 },
      ],
    })
    const [all] = entryPoints
    expect(slotsOf(all)).toEqual({ data: 9, image: 127, gain: 1, linear: 0, 'buffer-sizes': 30, immediates: 0 })
    for (const { outputName, slot } of all.resources)
      expect(code).toMatch(RegExp(`${outputName} \\[\\[\\w+\\(${slot}\\)`))
    expect(all.msl.bufferSizeCount).toBe(10)
    expect(code).toContain('buffer_sizes[9]')
  })

  test.each([
    [{ group: 1, binding: 0, slot: 0 }, "3: MSL cannot express both 'data' and 'gain' at buffer slot 0 in 'all'"],
    [{ group: 1, binding: 0, slot: 2 }, "3: MSL cannot express both 'gain' and the added 'buffer-sizes' at buffer"],
    [{ purpose: 'immediates', slot: 1 }, "5: MSL cannot express both 'gain' and 'offset' at buffer slot 1"],
    [{ group: 0, binding: 0, slot: 31 }, "1: MSL cannot express 'data' at buffer slot 31, as there are only 31"],
    [{ group: 0, binding: 0, slot: 2 ** 32 - 1 }, "1: MSL cannot express 'data' at buffer slot 4294967295"],
    [{ group: 0, binding: 1, slot: 128 }, "2: MSL cannot express 'image' at texture slot 128"],
    [{ group: 1, binding: 1, slot: 16 }, "4: MSL cannot express 'linear' at sampler slot 16"],
    [{ purpose: 'buffer-sizes', slot: 31 }, "6: MSL cannot express the added 'buffer-sizes' at buffer slot 31"],
  ])('%j is refused', (entry, message) => expect(refusal(RESOURCES, { bindings: [entry] })).toContain(message))

  test('entry points may share a slot, so a map makes room for a file with many buffers', () => {
    const indices = [...Array(40).keys()]
    const source = indices
      .map((i) => `@group(0) @binding(${i}) var<uniform> b${i}: f32; @fragment fn e${i}() { _ = b${i}; }`)
      .join('\n')
    expect(refusal(source)).toContain("32: MSL cannot express 'b31' at buffer slot 31")
    const { entryPoints } = toMsl(source, { bindings: indices.map((binding) => ({ group: 0, binding, slot: 3 })) })
    expect(entryPoints.map(({ resources }) => resources[0].slot)).toEqual(indices.map(() => 3))
  })

  test.each([
    ['@vertex fn v(@location(31) p: vec4f) -> @builtin(position) vec4f { return p; }', 'a vertex input at location 31'],
    ['@fragment fn f() -> @location(8) f32 { return 1; }', 'a colour output at location 8'],
  ])('%s is refused', (source, message) => expect(refusal(source)).toContain(message))
})

describe('versions', () => {
  const WIDE = `enable atomic_vec2u_min_max;
    @group(0) @binding(0) var<storage, read_write> wide: atomic<vec2u>;
    @compute @workgroup_size(1) fn big() { atomicStoreMax(&wide, vec2u(1)); }
    @compute @workgroup_size(1) fn plain() {}`

  test('rise as the whole output needs', () => {
    const versions = (...args) => toMsl(WIDE, ...args).entryPoints.map(({ msl }) => msl.version)
    expect(versions()).toEqual(['2.4', '2.4'])
    expect(versions({}, { entryPoint: 'plain' })).toEqual(['2.3'])
    expect(versions({ version: '3.1' })).toEqual(['3.1', '3.1'])
  })

  test.each([
    [WIDE, '2.3', "2: MSL cannot express the 64-bit atomic in 'wide' in version 2.3"],
    [kernel('out[0] = quadSwapX(out[1]);', 'enable subgroups;'), '2.2', "3: MSL cannot express 'quadSwapX' in version"],
    ['enable subgroups; @fragment fn f(@builtin(subgroup_size) n: u32) {}', '2.2', '@builtin(subgroup_size)'],
    ['enable primitive_index; @fragment fn f(@builtin(primitive_index) n: u32) {}', '2.1', 'primitive_index'],
  ])('one that is too low is refused (%#)', (source, version, message) => {
    expect(refusal(source, { version })).toContain(message)
    expect(() => toMsl(source)).not.toThrow()
  })

  test('before 2.3, a discard waits until the derivatives are taken', () => {
    const source = '@fragment fn f(@location(0) x: f32) -> @location(0) f32 { if x < 0 { discard; } return dpdx(x); }'
    const order = (version) => toMsl(source, { version }).code.match(/discard_fragment|dfdx/g)
    expect(order('2.2')).toEqual(['dfdx', 'discard_fragment'])
    expect(order('2.3')).toEqual(['discard_fragment', 'dfdx'])
  })
})

test.each([
  [{ versoin: '2.3' }, "unknown option 'msl.versoin'"],
  [{ version: 2.3 }, 'unknown msl.version 2.3'],
  [{ depthRange: 'yes' }, "'msl.depthRange' must be true or false"],
  [{ bindings: [{ group: 0, binding: 0, slot: 1, space: 1 }] }, 'Metal has no spaces'],
  [{ bindings: [{ purpose: 'workgroup-count', slot: 1 }] }, "in 'msl.bindings'"],
])('the option %j is a TypeError', (msl, message) => {
  expect(() => toMsl('', msl)).toThrow(TypeError)
  expect(() => toMsl('', msl)).toThrow(message)
})

describe('the report', () => {
  test.each([
    ['f32', 16],
    ['array<bool, 17>', 32],
    ['array<vec3f, 3>', 48],
    ['array<mat3x2f, 3>', 80],
    ['array<S, 4>', 192],
  ])("counts %s in threadgroup memory by Metal's sizes", (type, bytes) => {
    const declarations = `struct S { a: bool, b: vec3f, c: f32 } var<workgroup> w: ${type}; var<workgroup> unused: u32;`
    expect(reportOf(kernel('_ = w;', declarations)).threadgroupBytes).toBe(bytes)
  })

  test('asks for invariance if any entry point of the output does', () => {
    const source = (attribute) =>
      `@fragment fn f() {} @vertex fn v() -> ${attribute} @builtin(position) vec4f { return vec4f(); }`
    expect(reportOf(source('@invariant'))).toEqual({ version: '2.3', preserveInvariance: true, threadgroupBytes: 0 })
    expect(reportOf(source('')).preserveInvariance).toBe(false)
  })
})

test('a written depth is clamped to 0 and 1, or to the added range', () => {
  const source = '@fragment fn f(@location(0) z: f32) -> @builtin(frag_depth) f32 { return z; } @fragment fn g() {}'
  expect(toMsl(source).code).toContain('= saturate(z)')
  expect(toMsl(source).entryPoints[0].resources).toEqual([])
  const { code, entryPoints } = toMsl(source, { depthRange: true })
  expect(code).toContain('= clamp(z, depth_range.x, depth_range.y)')
  expect(entryPoints.map(slotsOf)).toEqual([{ 'depth-range': 2 }, {}])
})

test('a kernel tells Metal its count of threads', () => {
  expect(toMsl(RESOURCES).code).toContain('[[max_total_threads_per_threadgroup(32)]]\nkernel')
})

test("a ballot is masked by the SIMD-group's size", () => {
  const { code } = toMsl(
    kernel('out[0] = i32(vote().y);', 'enable subgroups; fn vote() -> vec4u { return subgroupBallot(true); }'),
  )
  expect(code).toMatch(/simd_ballot.* & ballot_mask/)
  expect(code).toMatch(
    /subgroup_size \[\[threads_per_simdgroup\]\].*ballot_mask = uint4\(4294967295u >> \(32u - min\(subgroup_size, 32u\)\)/s,
  )
})

test('a point size is written only on request', () => {
  const source = '@vertex fn main() -> @builtin(position) vec4f { return vec4f(); }'
  expect(codeOf(source, 'msl')).not.toContain('point_size')
  expect(codeOf(source, 'msl', { msl: { pointSize: true } })).toMatch(
    /float point_size \[\[point_size]];[^]*\.point_size = 1\.0f;/,
  )
})

describe("Apple's compiler", () => {
  const INPUTS =
    '@group(0) @binding(1) var<storage, read_write> u: vec4u; @group(0) @binding(2) var<storage> triples: array<array<u32, 3>>;'
  const mslOf = (body, options?) => codeOf(kernel(body, INPUTS), 'msl', options)
  const DIVISION = / [/%]=? /g

  test.each([
    'u.x = u.y / u.z;',
    'u.x = 4294967294u % u.z;',
    'u.x = u.y / 3;',
    'u.x = u.y % 10;',
    'u = u / u.wzyx;',
    'u = u % vec4u(2, 4, 8, 16);',
    'u = u.x / vec4u(4);',
    'u = u % u.x;',
    'u.x /= 7;',
    'u %= vec4u(7);',
    'var n = u.x; n /= u.y; u.x = n;',
    'for (var n = u.x; n > 0; n /= 10) { out[0]++; }',
    'u.x = arrayLength(&triples);',
    'u.x = triples[u.y][0];',
  ])('cannot see the dividend in %s', (body) => {
    const code = mslOf(body)
    expect(code).toContain('volatile constexpr constant uint volatile_zero = 0u;')
    expect(code.match(/ \+ volatile_zero\) [/%] /g)).toHaveLength(code.match(DIVISION).length)
  })

  test('gets no division by a power of two', () => {
    const code = mslOf('u.x /= 8; u.y = u.z % 0x80000000; u = u % 4;')
    expect(code).toMatch(/u\.x >>= 3u;\s*u\.y = u\.z & 2147483647u;\s*u &= uint4\(3u\);/)
    expect(code).not.toContain('volatile')
  })

  test.each([
    'switch u.x { case 1 { return; } default {} }',
    'switch u.x { case 1 { { let a = u.y; u.z = a * a; { return; } } } default {} }',
    'switch u.x { case 1 { if true { return; } } default {} }',
    'loop { switch u.x { case 1 { switch u.y { case 1 {} default { return; } } } default {} } if u.z > 0 { break; } }',
  ])('gets a condition around the return in %s', (body) => {
    expect(mslOf(`${body} out[0] = 1;`)).toMatch(/if \(volatile_zero == 0u\) {\s*return;\s*}[\s}]*break;/)
  })

  test('gets a last return after a switch whose cases all return', () => {
    const source =
      '@fragment fn f(@location(0) @interpolate(flat) n: i32) -> @location(0) f32 { switch n { default { return 1; } } }'
    expect(codeOf(source, 'msl')).toMatch(/volatile_zero == 0u[^]*break;[\s}]*return /)
  })

  test('needs no binding for the zero, and leaves its name to the user', () => {
    const { code, entryPoints } = toMsl(
      kernel('out[0] = i32(volatile_zero / 3);', '@group(0) @binding(1) var<uniform> volatile_zero: u32;'),
    )
    expect(slotsOf(entryPoints[0])).toEqual({ out: 0, volatile_zero: 1 })
    expect(code).toMatch(/\((volatile_zero \+ volatile_zero_1|volatile_zero_1 \+ volatile_zero)\) \/ 3u/)
  })

  test.each([
    ['f32', 'precise::tanh(x)'],
    ['vec3f', 'precise::tanh(x)'],
    ['f16', 'half(precise::tanh(float(x)))'],
    ['vec2h', 'half2(precise::tanh(float2(x)))'],
  ])('gets the precise tanh of %s', (type, call) => {
    expect(codeOf(`enable f16; fn f(x: ${type}) -> ${type} { return tanh(x); }`, 'msl')).toContain(`return ${call};`)
  })

  test.each('quad complex imaginary llong ullong LLONG_MAX LLONG_MIN ULLONG_MAX MAXDOUBLE'.split(' '))(
    'never meets the name %s',
    (name) => {
      const source = `struct S { ${name}: i32 } fn f(${name}: S) -> i32 { return ${name}.${name}; } @compute @workgroup_size(1) fn ${name}() { _ = f(S()); }`
      expect(codeOf(source, 'msl')).not.toMatch(RegExp(`\\b${name}\\b`))
    },
  )
})
