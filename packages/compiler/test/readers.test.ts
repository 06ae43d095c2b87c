import { describe, expect, test } from 'vitest'
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js'
import { compile, validate } from '../src/index.js'
import { READERS, readBoth } from './readers.js'

/** The reader must find `fact` in the source, and all that it finds there in the minified text too. */
function expectKept(reader, source, fact) {
  const { before, lost } = readBoth(compile, READERS[reader], source)
  expect(before.join('\n')).toContain(fact)
  expect(lost).toEqual([])
  const { code } = compile(source, { target: 'wgsl', minify: 'safe' })
  expect(validate(code).filter(({ severity }) => severity === 'error')).toEqual([])
}

describe('Pixi reads', () => {
  const sprite = (inputs, declarations = '') => `${declarations}
    struct Frame { toClip: mat3x3<f32>, tint: vec4<f32> }
    @group(0) @binding(0) var<uniform> frame: Frame;
    @binding(0) @group(1) var picture: texture_2d<f32>;
    @group(1) @binding(1) var pictureSampler: sampler;
    @group(2) @binding(0) var<storage, read> frames: array<Frame>;
    @vertex fn place(${inputs}) -> @builtin(position) vec4f { return frame.tint; }
    @fragment fn shade() -> @location(1) vec4f { return textureSample(picture, pictureSampler, vec2f()); }`

  test.each([
    'binding: {"group":0,"binding":0,"name":"frame","accessMode":"uniform","type":"Frame"}',
    'binding: {"group":1,"binding":0,"name":"picture","type":"texture_2d<f32>"}',
    'binding: {"group":2,"binding":0,"name":"frames","accessMode":"storage","type":"array<Frame>"}',
    'member of Frame: ["toClip","mat3x3<f32>"]',
    'outputs of shade: 2',
  ])('%s', (fact) => expectKept('pixi', sprite(''), fact))

  test.each([
    ['parameters', sprite('@location(0) aPosition: vec2<f32>, @location(1) aUV: vec2f')],
    ['a struct', sprite('given: Given', 'struct Given { @location(0) aPosition: vec3f, @location(1) aUV: vec2<f32> }')],
  ])('attributes from %s', (_, source) => {
    expectKept('pixi', source, 'attribute of place: ["aUV",{"location":1,"format":"float32x2"')
  })
})

const kernel = (body) => `
    struct Grid { cells: array<u32, 4> }
    const TABLE = array(1u, 2u, 3u);
    const b = 1;
    override level = 1u;
    var<private> grid: Grid;
    @group(0) @binding(0) var<storage, read_write> out: array<vec4u>;
    @group(0) @binding(1) var<uniform> pick: u32;
    @group(0) @binding(2) var<uniform> a: u32;
    fn picked() -> u32 { return pick; }
    @compute @workgroup_size(1) fn main(@builtin(local_invocation_index) i: u32) { ${body} }`

describe.each(['wgsl_reflect', 'webgpu-utils'])('%s', (reader) => {
  const PICK = reader === 'wgsl_reflect' ? 'resource of main: "pick"' : 'resource of main: {"name":"pick"'

  // biome-ignore format: a row for each case
  test.each([
    ['a second index', 'let n = pick; out[0].x = out[i][n];'],
    ["a member's index", 'let n = pick; out[0].x = grid.cells[n];'],
    ["a target's index", 'let n = pick; grid.cells[n] = 1;'],
    ["a constant's index", 'let n = pick; out[0].x = TABLE[n];'],
    ['an index, through a call', 'let n = picked(); out[0].x = out[i][n];'],
    ['an index, through a pointer', 'let p = &pick; out[0].x = out[i][*p];'],
    ['an index, through two values', 'let n = pick; let m = n + 1; out[0].x = out[i][m];'],
    ['the index of a value', 'let row = out[i]; grid.cells[0] = row[pick];'],
    ['the index of a pointer', 'let row = &out[i]; row[pick] = 1;'],
    ['the index of a local constant', 'const T = vec2(1u, 2u); out[0].x = T[pick];'],
    ['the index of a local that could be named as a constant', 'var u = out[0]; var v = out[1]; u.x++; v[pick] = u.x; out[0] = v;'],
    ['the index of a path in parentheses', 'if (((grid.cells)[pick] > 1)) { (grid.cells)[pick]++; }'],
    ['a selector', 'let n = pick; switch n { default { out[0].x = 1; } }'],
    ['a break if', 'var n = 0u; loop { continuing { n++; let most = pick; break if n > most; } }'],
    ['a long case', 'switch i { default { let n = pick; grid.cells[0]++; grid.cells[1]++; out[0].x = n; } }'],
    ['a case with a block', 'switch i { default { { out[0].x++; out[1].x++; out[2].x = pick; } } }'],
    ['a case with an else', 'switch i { default { if i > 1 { return; } else { out[0].x++; out[1].x = pick; } } }'],
    ['an if that starts with a parenthesis', 'if ((pick & 1) == 0) { out[0].x = 1; }'],
    ['such an else if', 'if i > 1 { out[0].x = 2; } else { if ((out[0] + out[1]).x > pick) { out[0].x = 1; } }'],
    ['such a loop', 'for (; (out[0].x | 1) < pick;) { out[0].x++; }'],
    ['such a selector', 'switch ((i + 1) * 2) { default { out[0].x = pick; } }'],
    ['such a break if', 'loop { out[0].x += pick; continuing { break if ((i & 1) == 0); } }'],
    ['a subtraction after an index', 'out[0].x = grid.cells[i] - 1 + u32(vec2f(out[i].xy)[i] - 0.5 * f32(pick));'],
  ])('finds a resource in %s', (_, body) => expectKept(reader, kernel(body), PICK))
})

test.each([
  ['override of main: "level"', 'let n = level + i; out[0].x = grid.cells[n];'],
  ['in use: "Grid"', 'var spare: Grid;'],
  ['in use: "Grid"', 'let copy: Grid = grid; out[0].x = copy.cells[i];'],
  ['in use: "Grid"', 'let spare = array<Grid, 1>()[0].cells[i];'],
])('wgsl_reflect finds %s in %s', (fact, body) => expectKept('wgsl_reflect', kernel(body), fact))

test('no local takes the name of a resource, which wgsl_reflect would list as used', () => {
  const { code } = compile(kernel('var n = pick; if i > 1 { n++; } out[0].x = n;'), { target: 'wgsl', minify: 'safe' })
  expect(new WgslReflect(code).entry.compute[0].resources.map(({ name }) => name)).toEqual(['pick', 'out'])
})
