// Kernels as people write them, each with the path that it must take. WebGPU gives the right results.
import { Dice } from '../random/dice.js'

export const base64 = (array) => Buffer.from(array.buffer).toString('base64')

const dice = new Dice('kernels')
const randomly = (Type, length, most) => ({ data: base64(Type.from({ length }, () => dice.between(0, most))) })
/** Small whole numbers, so that no sum or product is rounded. */
const floats = (length, most = 15) => randomly(Float32Array, length, most)
const words = (length, most = 2 ** 32 - 1) => randomly(Uint32Array, length, most)
const given = (...values) => ({ data: base64(Uint32Array.from(values)), asBytes: true })

function texture(format, size, view?) {
  const count = size.reduce((a, b) => a * b) * (format.startsWith('rgba32') ? 4 : 1)
  return { format, size, view, ...(format.endsWith('float') ? floats(count) : words(count)) }
}

const declared = (declarations) => declarations.map((text, i) => `@group(0) @binding(${i}) ${text};`).join('\n')
const bound = (names) => Object.fromEntries(names.map((name, i) => [`0:${i}`, name]))

const kernel = (declarations, size, body, rest = '') => `${rest}\n${declared(declarations)}
@compute @workgroup_size(${size}) fn main(
  @builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u,
  @builtin(local_invocation_index) index: u32, @builtin(num_workgroups) groups: vec3u,
) { ${body} }`

const step = (shader, names, workgroups, more = {}) => ({ shader, bindings: bound(names), workgroups, ...more })

/** One dispatch, whose resources are named `r0`, `r1` and so on. */
function once(id, path, resources, size, workgroups, body, rest = '', more = {}) {
  const named = resources.map(([, resource], i) => [`r${i}`, resource])
  const shader = kernel(
    resources.map(([declaration]) => declaration),
    size,
    body,
    rest,
  )
  return {
    id,
    path,
    buffers: Object.fromEntries(named.filter(([, { format }]) => !format)),
    textures: Object.fromEntries(named.filter(([, { format }]) => format)),
    steps: [
      step(
        shader,
        named.map(([name]) => name),
        workgroups,
        more,
      ),
    ],
  }
}

const out = (type, data, name = 'out') => [`var<storage, read_write> ${name}: ${type}`, data]
const input = (type, data, name = 'src') => [`var<storage> ${name}: ${type}`, data]
const uniform = (type, data) => [`var<uniform> p: ${type}`, data]
const image = (kind, access, spec, name = 'image') => [
  `var ${name}: texture_storage_${kind}<${spec.format}, ${access}>`,
  spec,
]

const pingPong = (shader, count, workgroups, others = []) =>
  Array.from({ length: count }, (_, i) => step(shader, [...(i % 2 ? ['b', 'a'] : ['a', 'b']), ...others], workgroups))

const PARTICLE = 'struct Particle { position: vec2f, velocity: vec2f, age: u32 }'
const PARTICLES = kernel(
  ['var<storage> before: array<Particle>', 'var<storage, read_write> after: array<Particle>'],
  64,
  `if id.x >= arrayLength(&before) { return; }
  var p = before[id.x];
  for (var i = 0u; i < arrayLength(&before); i += 17) { p.velocity += sign(before[i].position - p.position) / 16; }
  p.position += p.velocity / 4;
  p.age++;
  after[id.x] = p;`,
  PARTICLE,
)

const LIFE = kernel(
  ['var<storage> before: array<u32>', 'var<storage, read_write> after: array<u32>', 'var<uniform> size: vec2u'],
  '8, 8',
  `if any(id.xy >= size) { return; }
  var around = 0u;
  for (var i = 0u; i < 9; i++) { around += before[cell((id.xy + size + vec2(i % 3, i / 3) - 1) % size)]; }
  after[cell(id.xy)] = u32(around == 3 || (around == 4 && before[cell(id.xy)] == 1));`,
  'fn cell(at: vec2u) -> u32 { return at.y * size.x + at.x; }',
)

const BITONIC = kernel(
  ['var<storage, read_write> keys: array<u32>', 'var<uniform> p: vec2u'],
  32,
  `let other = id.x ^ p.y;
  if other > id.x && (keys[id.x] > keys[other]) == ((id.x & p.x) == 0) {
    let key = keys[id.x];
    keys[id.x] = keys[other];
    keys[other] = key;
  }`,
)
const PHASES = [2, 4, 8, 16, 32, 64, 128].flatMap((k) =>
  [64, 32, 16, 8, 4, 2, 1].filter((j) => j < k).map((j) => [k, j]),
)

const CORNERS = kernel(
  ['var<storage, read_write> corners: array<vec2f>'],
  3,
  'corners[id.x] = (vec2f(vec2(group.x % 4, group.x / 4)) * 2 + vec2(f32(index & 1) * 2, f32(index >> 1) * 1.75)) / 4 - 1;',
)
const PAINT = `struct Out { @builtin(position) at: vec4f, @location(0) @interpolate(flat, either) triangle: u32 }
@fragment fn paint(in: Out) -> @location(0) vec4f { return unpack4x8unorm(colours[in.triangle]); }`
const drawing = (id, vertex, names, vertices?) => ({
  id,
  path: 'gather',
  buffers: { corners: floats(96), colours: words(16) },
  textures: { picture: texture('rgba8unorm', [32, 32]) },
  steps: [
    step(CORNERS, ['corners'], [16]),
    step(`${vertex}\n${PAINT}`, names, undefined, { draw: { count: 48, target: 'picture', vertices } }),
  ],
})

const U32S = 'array<u32>'

/** Items of whole texels, each with its words. A `vec3` leaves padding, which must stay as it is. */
const ITEMS = [
  ['a: vec2u, b: vec2u', 4],
  ['a: vec3u, b: vec3u', 8],
  ['a: vec3u, more: vec4u, b: vec3u', 12],
  ['more: array<u32, 5>, a: vec4u, b: vec4u', 16],
] as const

/** There are enough of them to fill a row of the texture, and the last few have no invocation. */
const updatedItems = ([members, size], header) =>
  once(
    `items of ${4 * size} bytes, updated in place${header ? ' after a header' : ''}`,
    'gather',
    [out('List', words(header + size * 2100))],
    64,
    [32, 2],
    `let i = id.y * 2048 + id.x; if i >= 2090 { return; } let item = &out.items[i];
    item.a[i % 2] += i; if i % 3 > 0 { item.b += item.a; } if i % 5 == 0 { var copy = *item; copy.a.y++; *item = copy; }`,
    `struct Item { ${members} } struct List { ${header ? `header: array<u32, ${header}>,` : ''} items: array<Item> }`,
  )

/** The last few items are never written, so that any invocation may load them. */
const onPairs = (name, body, workgroups = [2], p = 0, size = '8') =>
  once(
    `items of two texels: ${name}`,
    'gather',
    [out('array<Pair>', words(8 * 50, 5)), uniform('u32', given(p))],
    size,
    workgroups,
    `_ = p; ${body}`,
    'struct Pair { a: vec4u, b: array<u32, 4> } fn first(i: u32) -> u32 { return out[i].a.x; }',
  )

export const KERNEL_CASES = [
  {
    id: 'ten steps of particles',
    path: 'gather',
    buffers: { a: floats(6 * 150), b: floats(6 * 150) },
    steps: pingPong(PARTICLES, 10, [3]),
  },
  {
    id: 'a game of life',
    path: 'gather',
    buffers: { a: words(29 * 19, 1), b: words(29 * 19), size: given(29, 19) },
    steps: pingPong(LIFE, 6, [4, 3], ['size']),
  },
  {
    id: 'a bitonic sort',
    path: 'scatter',
    buffers: { keys: words(128), ...Object.fromEntries(PHASES.map((phase) => [phase, given(...phase)])) },
    steps: PHASES.map((phase) => step(BITONIC, ['keys', String(phase)], [4])),
  },
  drawing(
    'a draw that reads the result as a storage',
    `${declared(['var<storage> colours: array<u32>', 'var<storage> corners: array<vec2f>'])}
    @vertex fn place(@builtin(vertex_index) i: u32) -> Out { return Out(vec4(corners[i], 0, 1), i / 3); }`,
    ['colours', 'corners'],
  ),
  drawing(
    'a draw that reads the result as vertices',
    `${declared(['var<storage, read_write> colours: array<u32>'])}
    @vertex fn place(@location(0) at: vec2f, @builtin(vertex_index) i: u32) -> Out { return Out(vec4(at, 0, 1), i / 3); }`,
    ['colours'],
    'corners',
  ),
  once(
    'a matrix product, summed in place',
    'gather',
    [
      input('array<f32>', floats(13 * 7), 'a'),
      input('array<f32>', { ...floats(7 * 11), asBytes: true }, 'b'),
      out('array<f32>', floats(13 * 11)),
      uniform('vec3u', given(13, 7, 11, 0)),
    ],
    '4, 4',
    [3, 4],
    'if id.y >= p.x || id.x >= p.z { return; } out[id.y * p.z + id.x] = 0; for (var k = 0u; k < p.y; k++) { out[id.y * p.z + id.x] += a[id.y * p.y + k] * b[k * p.z + id.x]; }',
  ),
  once(
    'a matrix product that also stores its size',
    'scatter',
    [input('Matrix', floats(27, 5)), out('Matrix', floats(27))],
    '8, 8',
    [1, 1],
    'if any(id.xy >= vec2(5)) { return; } out.size = vec2(5); var sum = 0.0; for (var k = 0u; k < 5; k++) { sum += src.items[id.y * 5 + k] * src.items[k * 5 + id.x]; } out.items[id.y * 5 + id.x] = sum;',
    'struct Matrix { size: vec2f, items: array<f32> }',
  ),
  once(
    'a transpose',
    'gather',
    [
      input(U32S, words(21 * 10)),
      out(U32S, words(21 * 10)),
      uniform('vec2f', { ...given(), data: base64(Float32Array.of(21, 10)) }),
    ],
    '8, 4',
    [3, 3],
    'let size = vec2u(p); if all(id.xy < size) { out[id.x * size.y + id.y] = src[id.y * size.x + id.x]; }',
  ),
  once(
    'a reversal',
    'gather',
    [input('array<vec3u>', words(4 * 50)), out('array<vec3u>', words(4 * 50))],
    16,
    [4],
    'if id.x < 50 { out[arrayLength(&out) - 1 - id.x] = src[id.x]; }',
  ),
  once(
    'a width that wraps the address around',
    'gather',
    [out(U32S, words(40)), uniform('u32', given(2 ** 32 - 8))],
    '8, 1',
    [1, 5],
    'out[32 + id.y * p + id.x] = id.y * 10 + id.x;',
  ),
  once(
    'a width of zero',
    'gather',
    [out(U32S, words(9)), uniform('u32', given(0))],
    '8, 1',
    [1, 5],
    'if id.y == 3 { out[id.y * p + id.x] = id.x; }',
  ),
  once(
    'an index that ignores a dimension of the dispatch',
    'gather',
    [out(U32S, words(9))],
    8,
    [1, 3, 4],
    'if id.y == 1 && id.z == 2 { out[id.x] = id.z; }',
  ),
  ...ITEMS.flatMap((item) => [updatedItems(item, 0), updatedItems(item, 4)]),
  onPairs('only one is loaded', 'out[id.x].b[id.x % 4] = first(id.x) + 9;'),
  onPairs('none is loaded', 'if id.x % 3 > 0 { out[id.x].a = id.xxxx; }'),
  onPairs(
    'returns between stores',
    'if id.x == 1 { return; } out[id.x].a.x = 7; if id.x > 9 { return; } out[id.x].a.y = 8; if id.x == 4 { return; } else { out[id.x].b[0] = 9; } out[id.x].a.z = 6;',
  ),
  onPairs('backwards', 'out[p - id.x].a += id.x;', [2], 20),
  onPairs('every third', 'out[id.x * 3 + 1].a += id.x;'),
  onPairs(
    'a grid that is narrower than the dispatch',
    'if id.x < p { out[id.y * p + id.x].a += id.xyxy; }',
    [2, 2],
    5,
    '4, 4',
  ),
  onPairs('a step that is a uniform', 'out[id.x * p].a += id.x;', [2], 3),
  onPairs('a step of zero', 'if id.x == 3 { out[id.x * p].a += 7; }'),
  onPairs('two invocations share one', 'if id.y == 0 { out[id.x].a += 7; } else { out[id.x].b[1] += 9; }', [2, 2]),
  onPairs('workgroups that differ only in a dimension of no index', 'if group.z == 2 { out[id.x].a += 7; }', [2, 1, 3]),
  onPairs('workgroups that all do the same', 'out[id.x].a = id.xxxx;', [2, 3, 2]),
  onPairs('an index that wraps around', 'if id.x > 3 { out[id.x + p].a += id.x; }', [2], 2 ** 32 - 4),
  {
    ...onPairs('an index that is far out of bounds', 'out[id.x + p].a = vec4(7);', [1], 2 ** 29),
    // WebGPU moves the store to the last item.
    ignored: { r0: 8 },
  },
  onPairs('another is loaded in a function', 'out[id.x].a.y = first(id.x) * 10 + first(id.x + 30);'),
  onPairs(
    "another is loaded in a loop's condition",
    'var n = 0.0; while n < f32(first(id.x + 30)) { n += 1; } out[id.x].a.y = u32(n);',
  ),
  onPairs("another is loaded in a variable's index", 'var v = vec4u(); v[first(id.x + 30) % 4] = 9; out[id.x].a = v;'),
  onPairs(
    'another is loaded on the way out of a loop',
    'var k = 0u; var v = 0u; loop { if k >= 30 { v = first(id.x + k); break; } k += 30; } out[id.x].a.y = v;',
  ),
  onPairs('an index past the end of a member', 'var k = 9; out[id.x].a.y = out[id.x].b[k];'),
  once(
    'items in an array of a fixed length',
    'gather',
    [out('List', words(8 * 7))],
    8,
    [1],
    'if id.x < 5 { out.items[id.x][1] += out.items[id.x][0]; }',
    'struct List { items: array<array<vec4u, 2>, 5>, rest: array<u32> }',
  ),
  once(
    'every built-in value',
    'gather',
    [out('array<array<vec3u, 5>>', words(20 * 144))],
    '3, 2, 2',
    [2, 3, 2],
    'out[((group.z * groups.y + group.y) * groups.x + group.x) * 12 + index] = array(id, group, local, groups, vec3(index));',
  ),
  once(
    'a chunk for each invocation',
    'gather',
    [out(U32S, words(61))],
    4,
    [3],
    'let end = min(id.x * 6 + 6, arrayLength(&out)); for (var i = id.x * 6; i < end; i++) { out[i] += i; }',
  ),
  once(
    'a thousand stores',
    'scatter',
    [out(U32S, words(1001))],
    1,
    [1],
    'for (var i = 0u; i < 1000; i++) { out[i * 7 % 1000] = i; }',
  ),
  once(
    'a prefix sum in one invocation',
    'scatter',
    [out(U32S, words(100))],
    1,
    [1],
    'for (var i = 1; i < 100; i++) { out[i] += out[i - 1]; }',
  ),
  once(
    'stores that overwrite parts of each other',
    'scatter',
    [out('array<vec4u>', words(32))],
    8,
    [1],
    'let at = &out[id.x ^ 5]; at.y = 1; *at = vec4(id.x); at[id.x % 4] = 9; if id.x > 3 { *at += 1; }',
  ),
  once(
    'a NaN and a denormal keep their bits',
    'gather',
    [input(U32S, given(0x7fc01234, 1, 0x80000000, 0xff800001)), out(U32S, words(4))],
    4,
    [1],
    'out[id.x] = src[id.x];',
  ),
  once(
    'a barrier that no data crosses',
    'gather',
    [out(U32S, words(8))],
    8,
    [1],
    'let next = out[(id.x + 1) % 8]; storageBarrier(); scratch[index] += next; out[id.x] = scratch[index];',
    'var<workgroup> scratch: array<u32, 8>;',
  ),
  once(
    'a kept workgroup size',
    'gather',
    [out(U32S, words(40))],
    'size',
    [3],
    'out[group.x * size + index] = gain * id.x;',
    'override size = 4u; override gain: u32;',
    { constants: { size: 12, gain: 3 } },
  ),
  once(
    'a kept workgroup size, scattered',
    'scatter',
    [out(U32S, words(40))],
    'size, 2',
    [3],
    'out[(group.x * size * 2 + index) ^ 1] = id.x;',
    '@id(3) override size = 4u;',
    { constants: { 3: 6 } },
  ),
  once(
    'a histogram',
    'scatter',
    [input(U32S, words(1000)), out('Counts', words(19))],
    64,
    [1100],
    'let word = src[id.x % 1000]; atomicAdd(&out.bins[word % 17], word); atomicSub(&out.total, 1); if id.x == 5 { out.mark = word; }',
    'struct Counts { total: atomic<i32>, mark: u32, bins: array<atomic<u32>> }',
  ),
  once(
    'atomic loads and stores',
    'gather',
    [out('array<atomic<u32>>', words(9))],
    8,
    [1],
    'atomicStore(&out[id.x], atomicLoad(&out[id.x]) * 3);',
  ),
  once(
    'an image',
    'gather',
    [image('2d', 'write', texture('rgba8unorm', [21, 13]))],
    '8, 8',
    [3, 2],
    'if id.x != id.y { textureStore(image, id.xy, vec4f(vec4(id.xy * 9, textureDimensions(image))) / 255); }',
  ),
  once(
    'an image, scattered',
    'scatter',
    [image('2d', 'write', texture('rgba8unorm', [16, 8])), ['var src: texture_2d<f32>', texture('rgba8unorm', [8, 4])]],
    '8, 4',
    [1, 1],
    'for (var i = 0; i < 3; i++) { textureStore(image, vec2i(id.xy) * 2 + vec2(i & 1, i >> 1), textureLoad(src, id.xy, 0).bgra); }',
  ),
  ...['', ' ^ vec2(1)'].map((mixing) =>
    once(
      `images of three types, and a buffer${mixing && ', scattered'}`,
      mixing ? 'scatter' : 'gather',
      [
        image('2d', 'write', texture('rgba32float', [6, 4]), 'a'),
        image('2d', 'write', texture('rgba32sint', [4, 6]), 'b'),
        image('2d', 'write', texture('r32uint', [4, 4]), 'c'),
        out(U32S, words(16)),
      ],
      '4, 4',
      [1, 1],
      `let at = id.xy${mixing}; textureStore(a, at, vec4f(id.xyxy) / 4); textureStore(b, at.yx, -vec4i(id.xyzz)); textureStore(c, at, vec4(index)); out[id.y * 4 + id.x] = 5;`,
    ),
  ),
  once(
    'an image that is read and written',
    'gather',
    [image('2d', 'read_write', texture('r32float', [8, 5])), image('2d', 'read', texture('rgba32uint', [8, 5]), 'src')],
    '8, 4',
    [1, 1],
    'textureStore(image, id.xy, textureLoad(image, id.xy) * 2); let now = textureLoad(image, id.xy); textureStore(image, id.xy, now + now.a + now.g + f32(textureLoad(src, id.xy).z % 9));',
  ),
  once(
    'a volume',
    'gather',
    [image('3d', 'read_write', texture('r32uint', [5, 4, 3], '3d'))],
    '2, 2, 2',
    [3, 2, 2],
    'if all(id < textureDimensions(image)) { textureStore(image, id, textureLoad(image, id) + id.z); }',
  ),
  once(
    'the layers of an array',
    'scatter',
    [image('2d_array', 'write', texture('rgba32uint', [4, 4, 3], '2d-array'))],
    '4, 4',
    [1, 1],
    'textureStore(image, id.xy, index % textureNumLayers(image), vec4(id, index));',
  ),
]
