import { describe, expect, test } from 'vitest'
import { reflect } from '../src/index.js'

const byName = (items, pick = (item) => item) => Object.fromEntries(items.map((item) => [item.name, pick(item)]))
const compute = (body = '', name = 'main') => `@compute @workgroup_size(1) fn ${name}() { ${body} }`
const layoutsOf = (source, options?) => byName(reflect(source, options).bindings, ({ layout }) => layout)

describe('cases from the field', () => {
  test('a uniform block has one size for WebGPU and another for WebGL2', () => {
    const { bindings } = reflect(`
      struct Fade { amount: f32 }
      @group(0) @binding(0) var<uniform> fade: Fade;
      @fragment fn paint() -> @location(0) vec4f { return vec4f(fade.amount); }`)
    expect(bindings).toMatchObject([{ size: 4, webgl2Size: 16 }])
  })

  test('a resource may be declared after its use, used through a helper, or shadowed', () => {
    const source = `
      @vertex fn place() -> @builtin(position) vec4f { return corner(); }
      @fragment fn shade() -> @location(0) vec4f { let lens = ink; return lens; }
      fn corner() -> vec4f { return lens[3]; }
      @group(0) @binding(0) var<uniform> lens: mat4x4f;
      @group(0) @binding(1) var<uniform> ink: vec4f;`
    const used = byName(reflect(source).entryPoints, ({ resources }) => resources.map(({ name }) => name))
    expect(used).toEqual({ place: ['lens'], shade: ['ink'] })
    expect(layoutsOf(source)).toMatchObject({ lens: { visibility: 1 }, ink: { visibility: 2 } })
  })

  test('a struct, an alias and a count may be declared after their use', () => {
    const { structs, bindings } = reflect(`
      @group(0) @binding(0) var<uniform> rig: Rig;
      struct Rig { bones: array<vec4f, PAIRS * 2>, tint: Colour, weight: f32 }
      alias Colour = vec3f;
      const PAIRS = 7 / 2;
      ${compute('_ = rig.weight;')}`)
    expect(bindings[0].size).toBe(112)
    expect(structs[0].members).toMatchObject([
      { name: 'bones', type: 'array<vec4<f32>, 6>', offset: 0, size: 96, shape: { length: 6, stride: 16 } },
      { name: 'tint', type: 'vec3<f32>', offset: 96, size: 12, align: 16 },
      { name: 'weight', offset: 108 },
    ])
  })

  test('a bare return and inferred constructors are no obstacle', () => {
    const reflection = reflect(`
      fn skip(n: u32) { if n > 2u { return; } }
      @vertex fn main(@builtin(vertex_index) n: u32) -> @builtin(position) vec4f {
        skip(n);
        let spots = array(vec2(0., 1.), vec2(1., 0.), vec2(1.));
        return vec4(spots[n], 0, 1);
      }`)
    expect(reflection).toMatchObject({ entryPoints: [{ name: 'main', stage: 'vertex' }], bindings: [] })
    expect(reflection.vertexBuffers).toEqual({})
  })

  test('a binding need not be a struct', () => {
    const { bindings } = reflect(`
      @group(0) @binding(0) var<uniform> palette: array<vec4f, 5>;
      @group(0) @binding(1) var<uniform> speed: f32;
      @group(0) @binding(2) var<storage, read_write> trail: array<vec3f>;
      ${compute('trail[0] = palette[4].rgb * speed;')}`)
    expect(bindings.map(({ size }) => size)).toEqual([80, 4, 16])
    expect(bindings[2].shape).toEqual({
      kind: 'array',
      stride: 16,
      element: { kind: 'vector', scalar: 'f32', length: 3 },
    })
  })

  test('constants and overrides give the size of a workgroup', () => {
    const source = 'const ROWS = 2 * 2; override lanes: u32 = 16; @compute @workgroup_size(lanes, ROWS) fn main() {}'
    expect(reflect(source)).toMatchObject({
      constants: [{ name: 'ROWS', value: 4 }],
      overrides: [{ name: 'lanes', type: 'u32', default: 16 }],
      entryPoints: [
        { workgroupSize: [null, 4, 1], defaultWorkgroupSize: [16, 4, 1], workgroupSizeOverrides: [['lanes'], [], []] },
      ],
    })
    expect(reflect(source, { overrides: { lanes: 8 } })).toMatchObject({
      constants: [{ name: 'ROWS' }, { name: 'lanes', value: 8 }],
      overrides: [],
      entryPoints: [{ workgroupSize: [8, 4, 1] }],
    })
  })

  test("a struct may have a built-in type's name, and attributes take expressions", () => {
    const { structs } = reflect(`
      struct S { @size(A * 2) a: vec2<f32,>, @align(A * 4) b: vec2f }
      struct vec2f { x: f32, y: f32, z: f32 }
      const A = 8;`)
    expect(structs[0]).toMatchObject({ size: 64, members: [{ size: 16 }, { offset: 32, shape: { name: 'vec2f' } }] })
  })
})

describe('layouts', () => {
  const TEXTURES = `
    @group(0) @binding(0) var photo: texture_2d_array<f32>;
    @group(0) @binding(1) var heights: texture_3d<f32>;
    @group(0) @binding(2) var shadow: texture_depth_cube_array;
    @group(0) @binding(3) var ids: texture_multisampled_2d<i32>;
    @group(0) @binding(4) var video: texture_external;
    @group(0) @binding(5) var canvas: texture_storage_1d<rg8unorm, read_write>;
    @group(0) @binding(6) var soft: sampler;
    @group(0) @binding(7) var hard: sampler;
    @group(0) @binding(8) var against: sampler_comparison;
    fn look(t: texture_2d_array<f32>, s: sampler) { _ = textureSampleLevel(t, s, vec2f(), 0, 0); }
    ${compute('look(photo, soft); _ = textureLoad(heights, vec3i(), 0); _ = textureGather(shadow, hard, vec3f(), 0);')}
    ${compute('_ = textureLoad(photo, vec2i(), 0, 0);', 'load')}`

  test('textures and samplers have the types that their use needs', () => {
    const texture = (sampleType, viewDimension, multisampled = false) => ({
      texture: { sampleType, viewDimension, multisampled },
    })
    expect(Object.values(layoutsOf(TEXTURES))).toEqual(
      [
        { visibility: 4, ...texture('float', '2d-array') },
        { visibility: 4, ...texture('unfilterable-float', '3d') },
        { visibility: 4, ...texture('depth', 'cube-array') },
        { visibility: 0, ...texture('sint', '2d', true) },
        { visibility: 0, externalTexture: {} },
        { visibility: 0, storageTexture: { access: 'read-write', format: 'rg8unorm', viewDimension: '1d' } },
        { visibility: 4, sampler: { type: 'filtering' } },
        { visibility: 4, sampler: { type: 'non-filtering' } },
        { visibility: 0, sampler: { type: 'comparison' } },
      ].map((entry, binding) => ({ binding, ...entry })),
    )
  })

  test('chosen entry points have only their own bindings, as they use them', () => {
    expect(layoutsOf(TEXTURES, { entryPoint: 'load' })).toEqual({
      photo: expect.objectContaining({ texture: expect.objectContaining({ sampleType: 'unfilterable-float' }) }),
    })
  })

  test('a use that an override folds away still counts', () => {
    const source = `
      override on: bool;
      @group(0) @binding(0) var t: texture_2d<f32>;
      @group(0) @binding(1) var s: sampler;
      ${compute('_ = on && textureSampleLevel(t, s, vec2f(), 0).x > 0;')}`
    expect(layoutsOf(source, { overrides: { on: false } }).t.texture.sampleType).toBe('float')
  })

  test('an index is a group, and variables that share a binding share an entry', () => {
    const { bindGroupLayouts } = reflect(`
      @group(1) @binding(0) var<uniform> small: f32;
      @group(1) @binding(0) var<uniform> large: vec4f;
      @group(1) @binding(0) var unused: sampler;
      @vertex fn place() -> @builtin(position) vec4f { return vec4f(small); }
      @fragment fn paint() -> @location(0) vec4f { return large; }`)
    expect(bindGroupLayouts).toEqual([
      { group: 0, entries: [] },
      { group: 1, entries: [{ binding: 0, visibility: 3, buffer: { type: 'uniform', minBindingSize: 16 } }] },
    ])
    expect(reflect('@group(2000000000) @binding(0) var s: sampler;').bindGroupLayouts).toHaveLength(33)
  })

  test.each([
    ['array<vec3f>', '', 16],
    ['Tail', '', 32],
    ['buffer<40>', '', 40],
    ['buffer', '_ = *bufferView<vec3f>(&b, 64); _ = bufferView<Tail>(&b, 0).a;', 20],
  ])('the least size of %s', (type, body, size) => {
    const source = `struct Tail { a: vec4f, b: array<f32> } @group(0) @binding(0) var<storage> b: ${type}; ${compute(body)}`
    expect(layoutsOf(source).b.buffer).toEqual({ type: 'read-only-storage', minBindingSize: size })
  })

  test("a vertex shader's inputs are packed, and its struct keeps its own layout", () => {
    const { vertexBuffers, structs } = reflect(`enable f16;
      struct Corner { @location(2) place: vec3f, @builtin(vertex_index) n: u32, @location(3) uv: vec2i }
      @vertex fn main(corner: Corner, @location(0) a: f16, @location(1) b: vec3h) -> @builtin(position) vec4f { return vec4f(); }`)
    const summary = ({ arrayStride, attributes }) => [
      arrayStride,
      ...attributes.map((each) => Object.values(each).join(' ')),
    ]
    expect(summary(vertexBuffers.main)).toEqual([32, '0 0 float16', '1 4 float16x4', '2 12 float32x3', '3 24 sint32x2'])
    expect(summary(structs[0].vertexBuffer)).toEqual([32, '2 0 float32x3', '3 16 sint32x2'])
  })

  test('features come from enables and storage formats', () => {
    expect(reflect(compute()).features).toEqual([])
    expect(reflect(`enable f16, dual_source_blending; ${TEXTURES}`).features).toEqual([
      'dual-source-blending',
      'shader-f16',
      'texture-formats-tier1',
      'texture-formats-tier2',
    ])
  })

  test('an entry point gives the size of its immediates', () => {
    expect(reflect(`var<immediate> a: vec3f; ${compute('_ = a;')}`).entryPoints[0].immediateSize).toBe(12)
  })
})

describe('values', () => {
  test("a default may follow another's, and there is none where it cannot be worked out", () => {
    const { overrides } = reflect(`
      override twice = 2 * base; @id(3) override base = 4; override needed: f32; override follows = needed + 1;
      override zero = 0; override broken = 1 / zero; override guarded = zero != 0 && 1 / zero > 0;`)
    expect(byName(overrides, (override) => override.default)).toEqual({ twice: 8, base: 4, zero: 0, guarded: false })
    expect(overrides[1]).toEqual({ name: 'base', id: 3, type: 'i32', default: 4 })
  })

  test('constants are plain JSON, however large', () => {
    const reflection = reflect(`
      struct P { on: bool, m: mat2x2f }
      const list = array(vec2(1, 2), vec2(3, 4)); const zeroed = P(); const minus = -0.0;
      const big = 9007199254740993; const vast = array<array<f32, 1000>, 1000>();`)
    expect(byName(reflection.constants, ({ value }) => value)).toEqual({
      list: [
        [1, 2],
        [3, 4],
      ],
      zeroed: { on: false, m: [0, 0, 0, 0] },
      minus: 0,
      big: '9007199254740993',
      vast: null,
    })
    expect(JSON.parse(JSON.stringify(reflection))).toStrictEqual(reflection)
  })
})

describe('comments', () => {
  const SOURCE = `// A licence.

/**
 * A light.
 * /* Nested. */
 */
struct Light { // Of nothing.
  /// Linear.
  // Not sRGB.
  @align(16) colour: vec3f, // In lux.
  power: f32, /* Before. */ range: f32 /* Last. */
}
const A = 1; // Of A.
const B = 2;
// Paints.
@fragment
fn paint() {} // a /* b`

  test.each([
    ['LF', SOURCE],
    ['CRLF and a byte-order mark', `\uFEFF${SOURCE.replaceAll('\n', '\r\n')}`],
  ])('belong to what is below them or before them on the line, with %s', (_, source) => {
    const { structs, constants, entryPoints } = reflect(source, { comments: true })
    expect(byName([...structs, ...structs[0].members, ...constants, ...entryPoints], ({ comment }) => comment)).toEqual(
      {
        Light: 'A light.\n/* Nested. */',
        colour: 'Linear.\nNot sRGB.\nIn lux.',
        range: 'Before.\nLast.',
        A: 'Of A.',
        paint: 'Paints.\na /* b',
      },
    )
  })

  test('are left out unless asked for', () => {
    expect(JSON.stringify(reflect(SOURCE))).not.toContain('comment')
  })
})
