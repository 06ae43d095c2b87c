import type { Breakage, RenderCase } from '../render-case.js'
import { cover, floats, onePass, painting, resources } from './parts.js'

const data = { words: floats(64) }

const reading = (id: string, type: string, structs: string, colour: string, broken: Breakage): RenderCase =>
  onePass(
    id,
    { wgsl: painting(`return ${colour};`, structs + resources(`var<uniform> data: ${type}`)), bindings: { data } },
    broken,
  )

/** Leaves the layout to std140: declares the block with these members, and reads this colour from it. */
const asStd140 = (members: string, colour: string): Breakage => ({
  fragment: [
    /layout\(std140\)[\s\S]*/,
    `layout(std140) uniform wgsl_block_0_0 { ${members} }; out vec4 colour; void main() { colour = ${colour}; }`,
  ],
  report: { blockSizes: { wgsl_block_0_0: 256 } },
})

const HALVES = [0x38003400, 0x3c003a00]

export const uniformCases: RenderCase[] = [
  reading(
    'a struct that std140 lays out alike',
    'Data',
    'struct Data { tint: vec3f, gain: f32, turn: mat3x3f, steps: array<vec4f, 2> }',
    'vec4f(data.turn * data.tint / 3, data.gain) * data.steps[pixel.x % 2]',
    { skip: 'bufferSubData' },
  ),
  reading(
    'matrices with two rows',
    'Data',
    'struct Data { m: mat3x2f, after: vec2f }',
    'vec4f(data.m[2], data.after)',
    asStd140('mat3x2 m; vec2 after;', 'vec4(m[2], after)'),
  ),
  reading(
    'an array of scalars',
    'array<f32, 8>',
    '',
    'vec4f(data[pixel.x / 2])',
    asStd140('float data[8];', 'vec4(data[int(gl_FragCoord.x) / 2])'),
  ),
  reading(
    '@size and @align',
    'Data',
    'struct Data { @size(20) a: f32, b: f32, @align(32) c: vec2f }',
    'vec4f(data.a, data.b, data.c)',
    asStd140('float a; float b; vec2 c;', 'vec4(a, b, c)'),
  ),
  reading(
    'a small struct in a struct',
    'Data',
    'struct Inner { a: vec2f } struct Data { inner: Inner, b: vec2f }',
    'vec4f(data.inner.a, data.b)',
    asStd140('vec2 a[1]; vec2 b;', 'vec4(a[0], b)'),
  ),
  reading('arrays of arrays', 'array<array<vec4f, 3>, 2>', '', 'data[pixel.y % 2][pixel.x % 3]', {
    fragment: [/\.items/, ''],
    rejected: /ERROR/,
  }),
  reading(
    'structs that nest deeper than WebGL allows',
    'S5',
    `struct S1 { v: vec4f } ${[2, 3, 4, 5].map((n) => `struct S${n} { v: vec4f, s: S${n - 1} }`).join(' ')}`,
    'data.s.s.s.s.v',
    {
      fragment: [/layout\(std140\)/, 'struct A{int v;};struct B{A v;};struct C{B v;};struct D{C v;};struct E{D v;};$&'],
      rejected: /nesting/,
    },
  ),
  onePass(
    'a block whose size is no multiple of 16',
    {
      wgsl: painting('return vec4f(fades[pixel.x % 5]);', resources('var<uniform> fades: array<f32, 5>')),
      bindings: { fades: { words: floats(5) } },
    },
    { report: { blockSizes: { wgsl_block_0_0: 20 } }, rejected: /GL error 0x502/ },
  ),
  onePass(
    'two blocks, one a range of a buffer',
    {
      wgsl: painting('return vec4f(a.xy, b.zw);', resources('var<uniform> a: vec4f', 'var<uniform> b: vec4f')),
      bindings: { a: data, b: { words: floats(128), offset: 256 } },
    },
    { skip: 'uniformBlockBinding' },
  ),
  onePass(
    'f16, widened',
    {
      wgsl: painting('return vec4f(tint * 0.5h);', `enable f16; ${resources('var<uniform> tint: vec4h')}`),
      reference: painting(
        'return vec4f(unpack2x16float(tint.x), unpack2x16float(tint.y)) * 0.5;',
        resources('var<uniform> tint: vec2u'),
      ),
      compile: { glsl: { widenF16: true } },
      bindings: { tint: { words: HALVES } },
    },
    { fragment: [/unpackHalf2x16/g, 'unpackUnorm2x16'] },
  ),
  onePass(
    'immediate data in both stages',
    {
      wgsl: painting('return vec4f(in.position.z, data.yzw);', 'var<immediate> data: vec4f;', cover('data.x')),
      reference: painting(
        'return vec4f(in.position.z, data.yzw);',
        resources('var<uniform> data: vec4f'),
        cover('data.x'),
      ),
      bindings: { data, '@immediates': data },
    },
    { skip: 'bufferSubData' },
  ),
]
