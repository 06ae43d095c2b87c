// Programs at the edges of the guards that we drop, of untyped buffers and of SPIR-V's control flow. Each runs once on
// the words `before`, at group 0, binding 0, and must leave `after`. The values are worked out from the specification.

const main = (body) => `@compute @workgroup_size(1) fn main() { ${body} }`
const MAX = 2 ** 31 - 1
const MIN = -(2 ** 31)

/** A missing clamp on `a` overwrites `guard`. `n` starts as given. */
const guarded = ([body, n, after, declarations = '']) => ({
  id: body,
  source: `struct Out { n: i32, a: array<i32, 4>, guard: i32 }
@group(0) @binding(0) var<storage, read_write> o: Out;
${declarations}
${main(body)}`,
  before: [n, 0, 0, 0, 0, 77],
  after: [...after, 77],
})

// biome-ignore format: a table
const GUARDED = [
  ['for (var i = 0; i < 4; i++) { o.a[i] = i; }', 0, [0, 0, 1, 2, 3]],
  ['for (var i = 0; i <= 4; i++) { o.a[i] = i; }', 0, [0, 0, 1, 2, 4]],
  ['for (var i = -1; i < 0; i++) { o.a[i] = 5; }', 0, [0, 0, 0, 0, 5]],
  ['for (var i = 4; i > 2; i--) { o.a[i] += i; }', 0, [0, 0, 0, 0, 7]],
  ['for (var i = 0; i < 4; i++) { i += o.n; o.a[i] = 9; }', 4, [4, 0, 0, 0, 9]],
  ['for (var i = 0; i < 4; i++) { add(&i); o.a[i] = 9; }', 4, [4, 0, 0, 0, 9], 'fn add(p: ptr<function, i32>) { *p += o.n; }'],
  ['for (var i = 0; i < 4; i++) { let p = &i; *p += o.n; o.a[i] = 9; }', 4, [4, 0, 0, 0, 9]],
  ['{ var i = 0; while i < 4 { i++; o.a[i] = i; } }', 0, [0, 0, 1, 2, 4]],
  ['{ var i = 0; loop { if i >= 4 { break; } continuing { i++; o.a[i] = i; } } }', 0, [0, 0, 1, 2, 4]],
  ['loop { var i = 0; while i < 4 { i++; } continuing { o.a[i] = 6; break if true; } }', 0, [0, 0, 0, 0, 6]],
  ['for (var i = 0; i < 2; i++) { let k = 2 * i + 2; o.a[k] = k; }', 0, [0, 0, 0, 2, 4]],
  ['for (var i = 2147483646; i < 2147483647; i++) { o.n = i + 2; }', 0, [MIN, 0, 0, 0, 0]],
  ['for (var i = 2147483640; i < o.n; i += 10) { o.a[0] = i; if i < 0 { break; } }', MAX, [MAX, MIN + 2, 0, 0, 0]],
  ['for (var i = -2; i < 2; i++) { o.a[i + 2] = o.n / i + i % 2; }', MIN, [MIN, 2 ** 30, MAX, MIN, MIN + 1]],
  ['for (var i = 30u; i < 34u; i++) { o.a[i - 30u] = o.n << i; }', 1, [1, 2 ** 30, MIN, 1, 2]],
  ['let k = o.n % 4; o.a[k] = 1;', -1, [-1, 0, 0, 0, 1]],
  ['let k = min(o.n, 3); o.a[k] = 1;', -1, [-1, 0, 0, 0, 1]],
  ['while o.n != 1 { o.n = select(o.n / 2, 3 * o.n + 1, o.n % 2 == 1); o.a[0]++; }', 27, [1, 111, 0, 0, 0]],
  ['let p = &v; *p += 1; o.n = v + peek();', 0, [14, 0, 0, 0, 0], 'override k = 3; var<private> v = 2 * k; fn peek() -> i32 { return v; }'],
  ['o.a[0] = firstLeadingBit(o.n) + 100000; o.a[1] = i32(firstTrailingBit(u32(o.n - 8)) >> 4); o.a[2] = countOneBits(o.n) << 20;', 8, [8, 100003, 2 ** 28 - 1, 2 ** 20, 0]],
  ['o.a[0] = i32(unpack2x16float(u32(o.n)).x * 100001.0); o.a[1] = i32(unpack4x8unorm(u32(o.n)).y * 2550000.0 + 0.5);', 0x3c00, [0x3c00, 100001, 600000, 0, 0]],
  ['o.n = find();', 3, [8, 0, 0, 0, 0], 'fn find() -> i32 { var x = 1; loop { x *= 2; if x > 2 * o.n { return x; } } }'],
  ['var s = array(vec2i(1, 2), vec2i(3, 4)); swap(&s[o.n]); o.a[0] = s[1].x;', 1, [1, 4, 0, 0, 0], 'fn swap(p: ptr<function, vec2i>) { *p = (*p).yx; }'],
  ['let m = array(array(1, 2), array(3, o.n)); for (var i = 0; i < 4; i++) { o.a[i] = m[i / 2][i % 2]; }', 8, [8, 1, 2, 3, 8]],
  ['loop { switch o.n { case 0 { break; } default { o.n--; continue; } } o.a[0] = 1; continuing { o.a[1]++; break if o.a[0] > 0; } }', 2, [0, 1, 3, 0, 0]],
].map(guarded)

const viewed = ([body, after, declarations = '']) => ({
  id: body,
  source: `${declarations}\n@group(0) @binding(0) var<storage, read_write> b: buffer;\n${main(body)}`,
  before: [0, 1, 2, 3, 4, 5, 6, 7],
  after,
})

const first = '*bufferView<u32>(&b, 0)'

// biome-ignore format: a table
const VIEWED = [
  [`${first} = bufferLength(&b);`, [32, 1, 2, 3, 4, 5, 6, 7]],
  ['*bufferView<vec2u>(&b, 0) = *bufferView<vec2u>(&b, 24);', [6, 7, 2, 3, 4, 5, 6, 7]],
  ['*bufferView<vec3f>(&b, 16) = vec3f(1);', [0, 1, 2, 3, 0x3f800000, 0x3f800000, 0x3f800000, 7]],
  [`let at = 23 + ${first}; *bufferView<vec2i>(&b, at) = vec2i(-1, 9);`, [0, 1, 2, 3, -1, 9, 6, 7]],
  [`*bufferView<vec2u>(&b, ${first}) = vec2u(8, 9);`, [8, 9, 2, 3, 4, 5, 6, 7]],
  ['let p = bufferView<array<vec2u>>(&b, 8); p[1].y = arrayLength(p);', [0, 1, 2, 3, 4, 3, 6, 7]],
  ['let p = bufferArrayView<S>(&b, 4, 12); p.r[p.n] = 10 * arrayLength(&p.r);', [0, 1, 2, 20, 4, 5, 6, 7], 'struct S { n: u32, r: array<u32> }'],
  ['*bufferView<S>(&b, 0) = S(8, array(vec2u(9), vec2u(10)));', [8, 1, 9, 9, 10, 10, 6, 7], 'struct S { n: u32, r: array<vec2u, 2> }'],
  [`let s = *bufferView<S>(&b, 8); ${first} = s.n + 10 * s.r[1].y;`, [72, 1, 2, 3, 4, 5, 6, 7], 'struct S { n: u32, r: array<vec2u, 2> }'],
  ['raise(bufferView<u32>(&b, 4)); raise(&bufferView<array<u32, 2>>(&b, 8)[1]);', [0, 11, 2, 13, 4, 5, 6, 7], 'fn raise(p: ptr<storage, u32, read_write>) { *p += 10; }'],
  [`${first} = 100 * small(&w) + any_size(&w);`, [1664, 1, 2, 3, 4, 5, 6, 7], `var<workgroup> w: buffer<64>;
    fn any_size(p: ptr<workgroup, buffer>) -> u32 { return bufferLength(p); }
    fn small(p: ptr<workgroup, buffer<16>>) -> u32 { return any_size(p); }`],
  [`*bufferView<f32>(&w, 4) = 2; ${first} = workgroupUniformLoad(bufferView<vec2u>(&w, 0)).y + *bufferView<u32>(&w, 8);`, [0x40000000, 1, 2, 3, 4, 5, 6, 7], 'var<workgroup> w: buffer<16>;'],
  ['*bufferView<f16>(&b, 6) = 1;', [0, 0x3c000001, 2, 3, 4, 5, 6, 7], 'enable f16;'],
  ['let p = bufferView<vec3h>(&b, 8); *p = vec3h(1, 2, 3); *bufferView<f32>(&b, 0) = f32(p.y + p.z);', [0x40a00000, 1, 0x40003c00, 0x4200, 4, 5, 6, 7], 'enable f16;'],
  ['*bufferView<array<u32, 1>>(&b, 4) = array(9u);', [0, 9, 2, 3, 4, 5, 6, 7]],
].map(viewed)

const ONE_ELEMENT = {
  id: 'a constant array of one element is stored',
  source: `@group(0) @binding(0) var<storage, read_write> g: array<i32, 1>; ${main('g = array(6);')}`,
  before: [0],
  after: [6],
}

export const SEMANTIC_EXAMPLES = [...GUARDED, ...VIEWED, ONE_ELEMENT]
