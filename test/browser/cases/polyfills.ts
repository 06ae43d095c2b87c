import type { Breakage, RenderCase } from '../render-case.js'
import { onePass, painting } from './parts.js'

/** `bits` differs in every pixel, is 0 in the first, and has leading and trailing zeros in most. */
const computing = (id: string, body: string, broken: Breakage, declarations = ''): RenderCase =>
  onePass(
    id,
    {
      wgsl: painting(
        `let bits = (((pixel.x + 16 * pixel.y) * 0x9e3779b1u) >> pixel.x) << (pixel.y % 4 * 3);
        let whole = i32(bits);
        ${body}`,
        declarations,
      ),
    },
    broken,
  )

/** Makes the polyfill return at once, with what GLSL's nearest operator would give. */
const naive = (name: string, value: string): Breakage => ({
  fragment: [new RegExp(`^\\w+ ${name}_\\w+\\(.*\\) \\{$`, 'm'), `$& return ${value};`],
})

const bytesOf = (word: string): string => `return vec4f((vec4u(u32(${word})) >> vec4u(0, 8, 16, 24)) % 256) / 255;`

export const polyfillCases: RenderCase[] = [
  computing(
    'counting bits',
    'return vec4f(vec4u(countOneBits(bits), countLeadingZeros(bits), countTrailingZeros(bits), u32(countOneBits(whole)))) / 32;',
    { fragment: [/1431655765u/g, '0u'] },
  ),
  computing(
    'finding bits',
    'return vec4f(vec4i(vec2i(firstLeadingBit(vec2u(bits, 1))).x, firstLeadingBit(-whole), firstTrailingBit(whole), 31) + 1) / 32;',
    naive('firstTrailingBit', '0'),
  ),
  computing(
    'the largest and the smallest normal float',
    bytesOf('bitcast<u32>(select(0x1.fffffep+127f, 0x1p-126f, pixel.x < 8))'),
    { fragment: [/3\.4028234e\+38/, '3.40282347e+38'] },
  ),
  computing('reversing bits', bytesOf('reverseBits(bits)'), naive('reverseBits', 'x')),
  computing(
    'bit fields that pass the end',
    bytesOf('insertBits(extractBits(whole, pixel.x * 3, pixel.y * 3), whole, pixel.y * 3, pixel.x)'),
    { fragment: [/min\(count, 32u - start\)/g, 'count'] },
  ),
  computing(
    'packing bytes',
    bytesOf('pack4x8unorm(vec4f(uv, uv * 3 - 1) + 0.001) ^ (pack4x8snorm(vec4f(uv * 3 - 1.501, -uv - 0.001)) << 2)'),
    naive('pack4x8snorm', 'packSnorm2x16(x.xy)'),
  ),
  computing('unpacking bytes', 'return unpack4x8unorm(bits) * 0.5 + unpack4x8snorm(bits).wzyx * 0.25 + 0.25;', {
    fragment: [/ivec4\(/g, 'uvec4('],
  }),
  computing(
    'packing halves',
    'return vec4f(unpack2x16float(pack2x16float(uv)).x, unpack2x16unorm(pack2x16unorm(uv)).y, unpack2x16snorm(bits) * 0.5 + 0.5);',
    { fragment: [/unpackSnorm2x16/, 'unpackUnorm2x16'] },
  ),
  computing(
    'integer dot products',
    bytesOf(
      'dot4I8Packed(bits, 0x81fe0307) + dot(vec2i(whole, 3), vec2i(pixel)) + i32(pack4xI8Clamp(unpack4xI8(bits) * 2))',
    ),
    naive('dot', 'int(dot(vec4(a.xyxy), vec4(b.xyxy)))'),
  ),
  computing(
    'frexp, ldexp and fma',
    'let parts = frexp(uv.x * 40); return vec4f(parts.fract, f32(parts.exp) / 8, ldexp(uv.y, i32(pixel.x) - 12), fma(uv.x, uv.y, 0.1));',
    naive('ldexp', 'x'),
  ),
  computing(
    'select and logic on vectors',
    'let picks = (pixel.xyxy > vec4u(3, 4, 9, 8)) & (pixel.yxyx < vec4u(9)); return vec4f(select(vec4i(1), vec4i(pixel.xyxy), picks)) / 16;',
    naive('select', 'pick.x ? yes : no'),
  ),
  computing(
    'division by zero, and signed remainders',
    'let d = i32(pixel.y) - 6; let n = i32(pixel.x) - 8; return vec4f(f32(n / d), f32(n % d), f32(n) % 2.5, round(f32(n) / 2)) / 16 + 0.5;',
    naive('float_rem', 'mod(a, b)'),
  ),
  computing(
    'local arrays of arrays, indexed at run time',
    'var grid: array<array<f32, 3>, 2>; grid[pixel.y % 2][pixel.x % 3] = 1; return vec4f(grid[0][0], grid[1][2], grid[0][1], 1);',
    { fragment: [/\.items/, ''], rejected: /ERROR/ },
  ),
  computing(
    'a loop that steps by a call',
    'var i = 0u; loop { if i >= pixel.x { break; } continuing { count(); i++; } } return vec4f(total / 16);',
    { fragment: [/count\(\);\s*(i \+= 1u;)/, 'count(), $1'], rejected: /sequence operator/ },
    'var<private> total: f32; fn count() { total += 1; }',
  ),
  computing('a sum of 400 terms', `return vec4f(uv, 0, 1) * (${Array(400).fill('uv.x').join(' + ')}) / 400;`, {
    fragment: [/= tmp /, `= tmp ${'+ uv.x '.repeat(300)}`],
    rejected: /too complex/,
  }),
  computing(
    'discard, put off for a derivative',
    'if pixel.x % 2 == 0 { discard; } return vec4f(dpdx(f32(pixel.x)) / 2, 0, 0, 1);',
    { fragment: [/if \(discarded\)/, 'if (false)'] },
  ),
]
