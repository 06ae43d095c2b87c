// Kernels that turn on what is particular to Metal. `before` holds the words of each buffer in group 0, and `after`
// those of the first once the kernel has run.

const OUT = '@group(0) @binding(0) var<storage, read_write> out: array<u32>;'
const KEPT = 0xaaaaaaaa
const ONE = 0x3f800000

const example = (id, declarations, body, before, after, size = 1) => ({
  id,
  source: `${declarations}
    @compute @workgroup_size(${size}) fn main(@builtin(local_invocation_index) me: u32) { ${body} }`,
  before,
  after,
})

const CHAIN = Array.from(
  { length: 100 },
  (_, i) => `var<private> p${i} = ${i}u; fn f${i}() -> u32 { p${i}++; return p${i} + f${i + 1}(); }`,
).join('\n')

export const MSL_EXAMPLES = [
  example(
    'private variables that travel in a struct start right in each invocation',
    `${OUT} ${CHAIN} var<private> turn: mat2x2f; var<private> trio = array(vec3u(1, 2, 3), vec3u());
     fn bump(p: ptr<private, vec3u>) { (*p).y += 5; }
     fn f100() -> u32 { bump(&trio[0]); return u32(turn[1].y); }`,
    'out[me] = f0() + p99 + trio[0].y;',
    [[0, 0]],
    [5157, 5157],
    2,
  ),
  example(
    'a packed member is copied back to the element that was passed',
    `struct P { v: vec3u }
     @group(0) @binding(0) var<storage, read_write> out: array<P, 2>;
     var<private> i = 0;
     fn bump(p: ptr<function, vec3u>) { i = 1; *p += vec3u(1, 2, 3); }`,
    'var local = out; bump(&local[i].v); out = local;',
    [[10, 10, 10, KEPT, 20, 20, 20, KEPT]],
    [11, 12, 13, KEPT, 20, 20, 20, KEPT],
  ),
  example(
    'each runtime-sized array has its own length',
    `${OUT} struct T { n: u32, items: array<vec2u> } @group(0) @binding(1) var<storage> other: T;`,
    'out[0] = arrayLength(&out); out[1] = arrayLength(&other.items); out[9] = other.items[9].y;',
    [
      [0, 0, 0],
      [0, 0, 1, 2, 3, 4],
    ],
    [3, 2, 4],
  ),
  example(
    'matrices in workgroup memory are zeroed and shared',
    `${OUT} struct S { flag: bool, m: array<mat3x3f, 2> } var<workgroup> s: S; var<workgroup> one: mat2x2f;`,
    `s.m[me][2] = vec3f(f32(me + 5)); workgroupBarrier();
     out[me] = u32(s.m[1 - me][2].z + s.m[me][0].x + one[1].y) + u32(s.flag);`,
    [[0, 0]],
    [6, 5],
    2,
  ),
  example(
    'workgroup memory of mixed layouts',
    `struct Host { a: vec3u, b: u32 } struct Own { a: bool, b: Host, c: vec3<bool>, d: vec3u, e: atomic<u32> }
     @group(0) @binding(0) var<storage, read_write> out: Host;
     var<workgroup> own: array<Own, 3>; var<workgroup> flags: array<bool, 17>;`,
    'own[2].b = out; own[2].b.a.y += atomicAdd(&own[1].e, 1) + 5 + u32(flags[16]); out = own[2].b;',
    [[1, 2, 3, 4]],
    [1, 7, 3, 4],
  ),
  example(
    'a matrix in a buffer is updated around its padding',
    '@group(0) @binding(0) var<storage, read_write> m: mat2x3f;',
    'm += mat2x3f(vec3f(1), vec3f(1));',
    [[0, 0, 0, KEPT, 0, 0, 0, KEPT]],
    [ONE, ONE, ONE, KEPT, ONE, ONE, ONE, KEPT],
  ),
  example(
    'lanes of a packed member',
    'struct P { v: vec3u, w: u32 } @group(0) @binding(0) var<storage, read_write> out: P;',
    'out.v.zx = out.v.xy; out.v[me + 1] *= 10; out.v += out.v.yyy;',
    [[1, 2, 3, 4]],
    [22, 40, 21, 4],
  ),
  example(
    'unsigned divisions, with and without a power of two',
    OUT,
    `let v = vec3(out[0], out[1], out[2]) % vec3(out[3], 0, 16) + 100 / vec3(out[3]) + vec3(out[1]) / 4;
     out[0] /= out[3]; out[1] %= 8; out[2] = v.x; out[3] = v.y; out[4] = v.z;`,
    [[0xfffffffe, 43, 21, 3, 0]],
    [0x55555554, 3, 45, 43, 48],
  ),
  example(
    'returns in a switch',
    `${OUT} fn pick(n: u32) -> u32 {
       loop { switch n { case 0 { return 5; } case 1 { { out[3]++; return 6; } } default { break; } } return 7; }
     }`,
    'for (var i = 0u; i < 9; i++) { switch i { case 3 { return; } default { out[i] = pick(i); } } }',
    [[0, 0, 0, 0]],
    [5, 6, 7, 1],
  ),
  example(
    'tanh of large numbers',
    `enable f16; ${OUT}`,
    'let x = f32(out[0]); out[0] = u32(tanh(x) + tanh(vec2(x)).y); out[1] = u32(tanh(f16(x)) + tanh(vec3h(f16(x))).z);',
    [[1000, 0]],
    [2, 2],
  ),
  example(
    "names that are Metal's",
    `${OUT} struct level { thread_: u32, half: u32, float3: u32 }
     fn rint(device: level) -> u32 { let kernel = device.half; return kernel + device.float3; }
     var<private> constant = 2.5;`,
    'let as_type = level(1, 2, 3); out[0] = rint(as_type) + u32(round(constant)) + bitcast<u32>(i32(me));',
    [[0]],
    [7],
  ),
]
