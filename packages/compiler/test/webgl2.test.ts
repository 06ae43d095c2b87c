// Which way a kernel is drawn, and what is refused. `webgl2/` among the conformance suites runs the output.
import { expect, test } from 'vitest'
import { checkTarget, compile } from '../src/index.js'

const DECLARATIONS = `struct Params { width: u32, count: u32, size: vec2f }
struct Body { position: vec3f, velocity: vec3f }
struct Cell { weight: f32, links: array<u32, 6> }
@group(0) @binding(0) var<uniform> p: Params;
@group(0) @binding(1) var<storage> order: array<u32>;
@group(0) @binding(2) var<storage, read_write> out: array<u32>;
@group(0) @binding(3) var<storage, read_write> cells: array<Cell>;
@group(0) @binding(4) var<storage, read_write> counts: array<atomic<u32>>;
@group(0) @binding(5) var image: texture_storage_2d<rgba8unorm, read_write>;
@group(0) @binding(6) var<storage, read_write> bodies: array<Body>;
var<workgroup> tile: array<u32, 64>;
fn at(cell: vec2u) -> u32 { return cell.y * p.width + cell.x; }
fn bump(value: ptr<function, u32>) { *value += order[0]; }
fn wait() { workgroupBarrier(); }
`
const FIRST_LINE = DECLARATIONS.split('\n').length

const kernel = (body, size = '64') =>
  `${DECLARATIONS}@compute @workgroup_size(${size}) fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) i: u32) { ${body} }`

const planOf = (body, size?) => compile(kernel(body, size), { target: 'webgl2' }).entryPoints[0].glsl.kernel

const refusalsOf = (source) =>
  checkTarget(source, { target: 'webgl2' }).map(({ line, message, notes }) => {
    expect(notes[0].message).toContain('?js')
    return `${line - FIRST_LINE}: ${message.replace('GLSL 300 es cannot express ', '')}`
  })

test.each([
  ['out[id.x] = 1;'],
  ['out[id.y * p.width + id.x] = 1;', '8, 8'],
  ['out[at(id.yx)] = 1;', '8, 8'],
  ['let size = vec2i(p.size); var cell = vec2i(id.xy); out[cell.y * size.x + cell.x] = 1;', '8, 8'],
  ['out[(id.x << 1) + order[0]] = 1; out[id.x * 2 + 1 + order[0]] = 2;'],
  ['cells[id.x].links[order[id.x]] = 1; cells[id.x].weight = 2;'],
  ['for (var k = 0u; k < p.count; k++) { out[id.x] += k; }'],
  ['for (var k = 0u; k < 4; k++) { out[id.x * 4 + k] = k; }'],
  ['textureStore(image, id.xy, vec4f());', '8, 8'],
  ['let next = out[id.x + 1]; wait(); out[id.x] = next;'],
])('gathers %s', (body, size) => expect(planOf(body, size).path).toBe('gather'))

test.each([
  ['var body = bodies[id.x]; body.position += body.velocity; bodies[id.x] = body;', 2, 0],
  ['bodies[id.x].velocity.y -= 1; bodies[id.x].position += bodies[id.x].velocity;', 2, 0],
  ['bodies[p.count - id.x].position = vec3f();', 1, 0],
  ['bodies[id.y * p.width + id.x].position += bodies[id.y * p.width + id.x].velocity;', 2, 1],
  ['if id.z == 1 { bodies[id.x].position = vec3f(); }', 1, 1],
  ['textureStore(image, id.xy, vec4f());', 0, 1],
  ['out[id.x] = 1;', 1, 1],
])('draws %s with %i fetches and %i loops', (body, fetches, loops) => {
  const { code } = compile(kernel(body), { target: 'webgl2' })
  expect([/texelFetch/g, /while/g].map((word) => code.match(word)?.length ?? 0)).toEqual([fetches, loops])
})

test.each([
  ['out[order[id.x]] = 1;', 1],
  ['out[id.x ^ 1] = 1;', 1],
  ['out[id.x + atomicLoad(&counts[0]) / 2] = 1;', 1],
  ['out[id.x * id.x] = 1;', 1],
  ['out[i] = 1;', 1],
  ['out[id.x] = 1; out[id.x + 1] = 2;', 2],
  ['out[id.x] = 1; out[id.x + p.count] = 2;', 2],
  ['out[id.x + out[0]] = 1;', 1],
  ['out[id.x + u32(p.size.x * 0.1)] = 1;', 1],
  ['var k = id.x; if p.count > 0 { k = 0; } out[k] = 1;', 1],
  ['var k = id.x; bump(&k); out[k] = 1;', 1],
  ['var k = id.x; for (var n = 0; n < 3; n++) { out[k] = 1; k *= 2; }', 3],
  ['if i > 0 { out[1] = 1; out[2] = 1; } else { out[3] = 1; }', 2],
  ['cells[0] = Cell();', 7],
  ['for (var k = i; k < 256; k += 64) { out[k] = 1; }', 4],
  ['for (var k = 0u; k < min(p.count, 9); k++) { out[k] = 1; }', 9],
  ['for (var k = 0u; k < p.count && k < 5; k++) { for (var n = 8u; n > 0; n /= 2) { out[k] = n; } }', 20],
  ['let first = order[i]; for (var k = first; k <= first + 2; k++) { out[k] = 1; }', 3],
  ['var k = 0; loop { out[k] = 1; k++; if k >= 3 { break; } }', 4],
])('scatters %s, in %i points', (body, points) =>
  expect(planOf(body)).toMatchObject({ path: 'scatter', outputs: [{ points }] }),
)

test.each([
  'for (var k = 0u; k < p.count; k++) {',
  'for (var k = 0u; k < 4; k++) { k -= order[k];',
  'for (var k = 0u; k < 4; k++) { bump(&k);',
  'for (var k = 3u; k >= 0; k--) {',
  'for (var k = 0u; k != 5; k += 2) {',
  'for (var k = 0u; k < 4; k *= 2) {',
  'for (var k = 0u; k < 4 || order[k] > 0; k++) {',
  'var k = 0u; while k < 4 { if order[k] > 0 { continue; } k++;',
  'var k = 0u; while k < 4 { if order[k] > 0 { k++; }',
  'for (var k = 0u; ; k++) { if order[k] > 0 { continue; } if k > 3 { break; }',
  'var end = 4u; for (var k = 0u; k < end; k++) { end += order[k];',
])('finds no bound on %s', (head) =>
  expect(refusalsOf(kernel(`${head}\nout[k] = 1; }`))).toEqual(["1: stores to 'out' in a loop with no static bound"]),
)

test.each([
  ['\nout[atomicAdd(&counts[0], 1)] = 1;', '1: the result of atomicAdd'],
  ['\natomicMax(&counts[0], i);', '1: atomicMax'],
  [
    'atomicAdd(&counts[0], 1);\nout[i] = atomicLoad(&counts[0]);',
    "1: atomicLoad on 'counts', which the kernel also adds to",
  ],
  ['tile[i] = 1;\nworkgroupBarrier();\nout[i] = tile[0];', "1: data in 'tile' that crosses this barrier"],
  ['out[i] = 1;\nstorageBarrier();\nout[i + 1] = 2;', "1: data in 'out' that crosses this barrier"],
  [
    'for (var k = 0; k < 2; k++) { let v = tile[0];\nworkgroupBarrier();\ntile[i] = v; }',
    "1: data in 'tile' that crosses this barrier",
  ],
  ['tile[i] = 1; wait(); out[i] = tile[0];', "-1: data in 'tile' that crosses this barrier"],
  [
    'for (var k = 0; k < 200; k++) { for (var n = 0; n < 200; n++) {\nout[k] = 1; } }',
    "1: 40000 stores to 'out' from one invocation, where the most is 16384",
  ],
  ['for (var k = 0; k < 2000; k++) { out[k] =\nout[0]; }', "1: a load from 'out' after more than 1024 stores to it"],
  [
    'textureStore(image, id.xy, vec4f());\nlet texel = textureLoad(image, id.xy);',
    "1: a load from 'image' after a store to it, in rgba8unorm",
  ],
])('refuses %s', (body, expected) => expect(refusalsOf(kernel(body))).toEqual([expected]))

test("a gather's first guards need no early return", () => {
  const guards = (count) => Array.from({ length: count }, (_, k) => `if id.x == order[${k}] { return; }`).join(' ')
  const returnsWith = (count) =>
    compile(kernel(`${guards(count)} out[id.x] = 1;`), { target: 'webgl2' }).code.split('return;').length - 1
  expect([1, 3, 200].map(returnsWith)).toEqual([0, 0, 197])
})

test('a workgroup of one invocation may use barriers', () =>
  expect(refusalsOf(kernel('tile[0] = 1; wait(); out[id.x] = tile[0];', '1'))).toEqual([]))

test('a fragment shader may load, and not store', () => {
  const fragment = (body) => `${DECLARATIONS}@fragment fn paint() { ${body} }`
  expect(refusalsOf(fragment('let v = out[order[0]] + atomicLoad(&counts[0]);'))).toEqual([])
  expect(
    refusalsOf(fragment('out[0] = 1;\natomicAdd(&counts[0], 1);\ntextureStore(image, vec2(0), vec4f());')),
  ).toEqual(['out', 'counts', 'image'].map((name, line) => `${line}: a store to '${name}' from a fragment shader`))
})

test('a shader with no storage is as the glsl target gives it, whatever the version', () => {
  const source = `${DECLARATIONS}@fragment fn paint() -> @location(0) vec4f { return vec4f(p.size, 0, 1); }`
  expect(compile(source, { target: 'webgl2', glsl: { version: '450' } })).toEqual(compile(source, { target: 'glsl' }))
})

test('reports every storage that it uses, by its own kind', () => {
  const source = kernel('_ = &cells; out[id.x] = order[p.count]; textureStore(image, id.xy, vec4f());')
  const [{ resources, glsl }] = compile(source, { target: 'webgl2' }).entryPoints
  expect(resources.map(({ name, kind, outputName }) => [name, kind, glsl.blockEnds[outputName]])).toEqual([
    ['p', 'uniform-buffer', 16],
    ['order', 'read-only-storage-buffer', 4],
    ['out', 'storage-buffer', 4],
    ['cells', 'storage-buffer', 28],
    ['image', 'storage-texture', undefined],
  ])
})

test('a chain of values that doubles at each step takes no time', () => {
  const chain = (step) =>
    Array.from({ length: 200 }, (_, k) => `let v${k + 1} = ${step.replaceAll('V', `v${k}`)};`).join(' ')
  for (const step of ['V * V + V', 'V / V', 'max(V, V + 1)'])
    expect(planOf(`let v0 = p.count; ${chain(step)} out[id.x + v200] = 1;`).outputs).toHaveLength(1)
})
