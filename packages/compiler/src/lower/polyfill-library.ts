import { saturationRange } from '../builtins/numbers.js'
import { componentCount, Scalar, type Type } from '../ir/types.js'

/**
 * Polyfills, as the parameters and body of a WGSL function. `T` is the type of the first operand and
 * `S` its scalar; `U`, `I` and `F` have its shape in u32, i32 and f32.
 *
 * An operator in a polyfill is the target's own. A built-in function is lowered like any other, so a
 * polyfill may lean on others, but never on itself.
 */
export type Polyfill = string | ((type: Type, result: Type) => string)

const perLane = (type: Type, lane: (name: string) => string): string =>
  componentCount(type) === 1
    ? lane('')
    : `T(${[...'xyzw'.slice(0, componentCount(type))].map((name) => lane(`.${name}`)).join(', ')})`

const wrapping = (operator: string): string =>
  `(a: T, b: T) -> T { return bitcast<T>(bitcast<U>(a) ${operator} bitcast<U>(b)); }`

const safeDivisor = ({ scalar }: Type): string =>
  `let divisor = select(b, T(1), ${scalar === Scalar.I32 ? '(b == T(0)) | ((a == T(-2147483648)) & (b == T(-1)))' : 'b == T(0)'});`

const fieldRange = 'let start = min(offset, 32u); let width = min(count, 32u - start);'

function fields(count: number): { readonly width: number; readonly shifts: string } {
  const width = 32 / count
  return { width, shifts: `vec${count}u(${Array.from({ length: count }, (_, i) => i * width).join(', ')})` }
}

function pack(count: number, bits: string): string {
  const { width, shifts } = fields(count)
  const lanes = [...'xyzw'.slice(0, count)].map((name) => `fields.${name}`)
  return `(x: T) -> u32 { let fields = (vec${count}u(${bits}) & vec${count}u(${2 ** width - 1})) << ${shifts}; return ${lanes.join(' | ')}; }`
}

function unpacked(word: string, count: number, sign: 'i' | 'u'): string {
  const { width, shifts } = fields(count)
  return `(vec${count}${sign}(vec${count}u(${word}) << (${32 - width}u - ${shifts})) >> vec${count}u(${32 - width}))`
}

const packNormalized = (count: number, scale: number, low: number): string =>
  pack(count, `I(floor(0.5 + ${scale}.0 * clamp(x, T(${low}), T(1))))`)

const unpackNormalized = (count: number, scale: number, sign: 'i' | 'u'): string =>
  `(x: u32) -> vec${count}f { return max(vec${count}f(${unpacked('x', count, sign)}) / ${scale}.0, vec${count}f(-1)); }`

export const POLYFILLS = {
  add: wrapping('+'),
  sub: wrapping('-'),
  mul: wrapping('*'),
  neg: '(a: T) -> T { return bitcast<T>(U(0) - bitcast<U>(a)); }',
  div: (type) => `(a: T, b: T) -> T { ${safeDivisor(type)} return a / divisor; }`,
  // Not `%`, which HLSL and GLSL leave undefined for negative operands.
  rem: (type) => `(a: T, b: T) -> T { ${safeDivisor(type)} return a - a / divisor * divisor; }`,
  float_rem: '(a: T, b: T) -> T { return a - b * trunc(a / b); }',
  saturate_to: (type, result) => {
    const [low, high] = saturationRange(type.scalar, result.scalar)
    return `(x: T) -> ${result.name} { return ${result.name}(clamp(x, T(${low}), T(${high}))); }`
  },

  abs: '(x: T) -> T { return select(x, bitcast<T>(U(0) - bitcast<U>(x)), x < T(0)); }',
  sign: '(x: T) -> T { return T(x > T(0)) - T(x < T(0)); }',
  dot: (type) =>
    `(a: T, b: T) -> S { let p = U(a) * U(b); return S(${[...'xyzw'.slice(0, componentCount(type))].map((name) => `p.${name}`).join(' + ')}); }`,
  select: (type) =>
    `(no: T, yes: T, pick: vec${componentCount(type)}<bool>) -> T { return ${perLane(type, (lane) => `select(no${lane}, yes${lane}, pick${lane})`)}; }`,
  smoothstep:
    '(low: T, high: T, x: T) -> T { let t = saturate((x - low) / (high - low)); return t * t * (3 - 2 * t); }',
  trunc: '(x: T) -> T { return select(floor(x), ceil(x), x < T(0)); }',
  asin: '(x: T) -> T { return atan2(x, sqrt((1 - x) * (1 + x))); }',
  asinh: '(x: T) -> T { return sign(x) * log(abs(x) + sqrt(x * x + 1)); }',
  acosh: '(x: T) -> T { return log(x + sqrt(x * x - 1)); }',
  atanh: '(x: T) -> T { return log((1 + x) / (1 - x)) * 0.5; }',
  quantizeToF16: (type) =>
    `(x: T) -> T { return ${perLane(type, (lane) => `unpack2x16float(pack2x16float(vec2f(x${lane}, 0))).x`)}; }`,
  // Two factors, because one cannot span the exponents that a result may need.
  ldexp: `(x: T, e: I) -> T {
    let total = clamp(e, I(-252), I(254));
    let first = total >> U(1);
    let scaled = F(x) * bitcast<F>(U(first + 127) << U(23)) * bitcast<F>(U(total - first + 127) << U(23));
    return T(scaled * F(e >= I(-252)));
  }`,
  frexp_fract: `(x: T) -> T {
    let bits = bitcast<U>(F(x));
    return select(T(bitcast<F>((bits & U(0x807fffff)) | U(0x3f000000))), T(0), (bits & U(0x7f800000)) == U(0));
  }`,
  frexp_exp: `(x: T) -> I {
    let biased = I((bitcast<U>(F(x)) >> U(23)) & U(255));
    return select(biased - 126, I(0), biased == I(0));
  }`,

  extractBits: `(x: T, offset: u32, count: u32) -> T {
    ${fieldRange}
    if width == 0 { return T(0); }
    return T(U(x) << U(32 - start - width)) >> U(32 - width);
  }`,
  insertBits: `(x: T, bits: T, offset: u32, count: u32) -> T {
    ${fieldRange}
    if width == 0 { return x; }
    let mask = U((0xffffffffu >> (32 - width)) << start);
    return T((U(x) & ~mask) | ((U(bits) << U(start)) & mask));
  }`,
  countOneBits: `(x: T) -> T {
    let pairs = U(x) - ((U(x) >> U(1)) & U(0x55555555));
    let nibbles = (pairs & U(0x33333333)) + ((pairs >> U(2)) & U(0x33333333));
    return T((((nibbles + (nibbles >> U(4))) & U(0x0f0f0f0f)) * U(0x01010101)) >> U(24));
  }`,
  reverseBits: `(x: T) -> T {
    var v = U(x);
    ${['55555555', '33333333', '0f0f0f0f', '00ff00ff', '0000ffff'].map((mask, i) => `v = ((v >> U(${1 << i})) & U(0x${mask})) | ((v & U(0x${mask})) << U(${1 << i}));`).join('\n')}
    return T(v);
  }`,
  countLeadingZeros: '(x: T) -> T { return T(U(31) - firstLeadingBit(U(x))); }',
  countLeadingZeros_by_count: `(x: T) -> T {
    var v = U(x);
    ${[1, 2, 4, 8, 16].map((shift) => `v = v | (v >> U(${shift}));`).join('\n')}
    return T(countOneBits(~v));
  }`,
  countTrailingZeros: '(x: T) -> T { return T(countOneBits(~U(x) & (U(x) - U(1)))); }',
  firstLeadingBit: '(x: T) -> T { return T(U(31) - countLeadingZeros(U(select(x, ~x, x < T(0))))); }',
  firstLeadingBit_signed: '(x: T) -> T { return T(firstLeadingBit(U(select(x, ~x, x < T(0))))); }',
  firstTrailingBit: '(x: T) -> T { return select(countTrailingZeros(x), ~T(0), x == T(0)); }',

  dot4I8Packed: `(a: u32, b: u32) -> i32 { return dot(${unpacked('a', 4, 'i')}, ${unpacked('b', 4, 'i')}); }`,
  dot4U8Packed: `(a: u32, b: u32) -> u32 { return dot(${unpacked('a', 4, 'u')}, ${unpacked('b', 4, 'u')}); }`,
  pack4xI8: pack(4, 'x'),
  pack4xU8: pack(4, 'x'),
  pack4xI8Clamp: pack(4, 'clamp(x, T(-128), T(127))'),
  pack4xU8Clamp: pack(4, 'min(x, T(255))'),
  unpack4xI8: `(x: u32) -> vec4i { return ${unpacked('x', 4, 'i')}; }`,
  unpack4xU8: `(x: u32) -> vec4u { return ${unpacked('x', 4, 'u')}; }`,
  pack4x8snorm: packNormalized(4, 127, -1),
  pack4x8unorm: packNormalized(4, 255, 0),
  pack2x16snorm: packNormalized(2, 32767, -1),
  pack2x16unorm: packNormalized(2, 65535, 0),
  unpack4x8snorm: unpackNormalized(4, 127, 'i'),
  unpack4x8unorm: unpackNormalized(4, 255, 'u'),
  unpack2x16snorm: unpackNormalized(2, 32767, 'i'),
  unpack2x16unorm: unpackNormalized(2, 65535, 'u'),
} satisfies Record<string, Polyfill>

export type PolyfillName = keyof typeof POLYFILLS
