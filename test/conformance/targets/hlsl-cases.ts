// Shaders that FXC or DXC would reject or miscompile in their plain spelling.

import { rowOf } from '../suites/execution.js'

/** `out` starts as 0 to 7, so that `out[n]` is an `n` that no compiler can fold. */
function run(id, body, after, declarations = '') {
  const source = `${declarations}
    @group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
    @compute @workgroup_size(1) fn main() { ${body} }`
  return rowOf(id, source, [0, 1, 2, 3, 4, 5, 6, 7], after)
}

const COPY_OUT = 'for (var i = 0; i < 4; i++) { out[i] = w[i]; }'
const FILL = 'out[0] = 6; out[1] = 7; out[2] = 3; out[3] = 5;'

// biome-ignore format: a row for each case
export const RUN_CASES = [
  run('continue in a switch', 'var n = 0u; for (var i = 0u; i < out[4]; i++) { switch i { case 1, 2: { continue; } default: { n += 10; } } n++; } out[0] = n;', [22]),
  run('a switch with one body', 'var n = 0u; for (var i = 0u; i < out[4]; i++) { switch i { case 7, default: { if i == 1 { continue; } if i == 2 { break; } n += 10; } } n++; } out[0] = n;', [23]),
  run('negative labels', 'out[0] = pick(-1); out[1] = pick(-2147483647 - 1); out[2] = pick(1); out[3] = pick(0); out[4] = pick(3 - i32(out[4]));', [7, 8, 9, 7, 7], 'fn pick(n: i32) -> u32 { switch n { case 0, -1: { return 7; } case -2147483648: { return 8; } default: { return 9; } } }'),
  run('a dead loop in nested switches', 'switch out[3] % 3 { default: {} case 0: { switch out[1] % 3 { case 1, default: { idle(); } case 2, 0: {} } } }', [0], 'fn idle() { var i = 0; loop { if i == 1 { continue; } continuing { i++; break if i >= 3; } } }'),
  run('a struct that continuing uses', 'var n = 0u; loop { let s = S(out[2], 1); if n == 0 { continue; } continuing { n += s.a; break if n > 4; } } out[0] = n;', [6], 'struct S { a: u32, b: u32 }'),
  run('a run-time column as an argument', 'var m = mat3x2f(); let n = put(&m[out[2]]); out[0] = u32(m[2].y) + n;', [6], 'fn put(p: ptr<function, vec2f>) -> u32 { p.y = 5; return 1; }'),
  run('a run-time component', 'var v = vec3u(7); v[out[1]] = 9; out[0] = v.x; out[1] = v.y;', [7, 9]),
  run('a run-time column and row', 'var m = mat3x2f(); m[out[2]] = vec2f(3, 4); m[out[2]][out[1]] = 5; out[0] = u32(m[2].x); out[1] = u32(m[2].y);', [3, 5]),
  run('a run-time component through a pointer', 'put(&v, out[2]); out[0] = v.z;', [9], 'var<private> v: vec4u; fn put(p: ptr<private, vec4u>, i: u32) { p[i] = 9; }'),
  run('an array in a struct', 'var s: array<S, 2>; s[out[1]].a[out[2]] = 9; out[0] = s[out[1]].a[2];', [9], 'struct S { n: u32, a: array<u32, 3> }'),
  run('a struct in an array', 'var s: array<S, 3>; s[out[2]].v[out[1]] = 9; out[0] = s[2].v.y;', [9], 'struct S { n: u32, v: vec2u }'),
  run('nested arrays', 'var a: array<array<u32, 3>, 3>; a[out[2]][out[1]] = 9; out[0] = a[2][1];', [9]),
  run('a run-time column in workgroup memory', 'm[out[2]][out[1]] = 5; out[0] = u32(m[2].y);', [5], 'var<workgroup> m: mat4x2f;'),
  run('trunc of extremes', 'let big = f32(out[3]) * 1e30; out[0] = u32(trunc(big) == big); out[1] = u32(trunc(-f32(out[7]) / 2) == -3);', [1, 1]),
  run('keywords in another case', 'let Pass = out[1]; let TECHNIQUE = out[2]; let Asm = out[3]; let Decl = out[4]; out[0] = Pass + TECHNIQUE + Asm + Decl;', [10]),
  run('no short circuit', 'if out[1] == 0 && bump() { out[2] = 0; } if out[1] == 1 || bump() { out[1] = 9; }', [0, 9, 2], 'fn bump() -> bool { out[0]++; return true; }'),
  run('a store over a store', 'out[0] = 6; out[1] = 7; out[2] = 3; out[3] = 5; out[2] = 8; out[0] = 9;', [9, 7, 8, 5]),
  run('a store over a store in a callee', 'fill(); out[2] = 8; out[0] = 9;', [9, 7, 8, 5], 'fn fill() { out[0] = 6; out[1] = 7; out[2] = 3; out[3] = 5; }'),
  run('a load between neighbouring stores', 'out[4] = out[1] + 8; out[0] = out[4]; out[7] = 2; out[6] = out[2]; out[3] = 4;', [9, 1, 2, 4, 9, 5, 2, 2]),
  run('a store in both arms, and a load in one', 'let n = out[7]; if n == 7 { out[1] = n; out[3] = out[1] + 1; } else { out[1] = 2; }', [0, 7, 2, 8]),
  run('a store in both arms, which return', 'pick(out[7]);', [0, 7, 2, 8], 'fn pick(n: u32) { if n == 7 { out[1] = n; out[3] = out[1] + 1; return; } else { out[1] = 2; return; } }'),
  run('a store in both arms, at an index that folds', 'pick(out[7], 1);', [0, 7, 2, 8], 'fn pick(n: u32, i: u32) { if n == 7 { out[i] = n; out[3] = out[i] + 1; } else { out[1] = 2; } }'),
  run('a store in both arms of a switch', 'switch out[0] { case 0, 2 { out[3] += put(); } default { out[1] ^= 4; } }', [0, 7, 2, 10], 'fn put() -> u32 { out[1] = 7; return out[1]; }'),
  run('a store in each of three arms', 'if out[1] == 0 { out[0] = 3; } else if out[2] == 2 { out[0] = 6; out[2] = out[out[1] - 1]; } else { out[0] = 4; }', [6, 1, 6]),
  run('one callee in both arms', 'if out[0] == 0 { put(out[7]); out[2] = out[1] + 1; } else { put(3); }', [0, 7, 8], 'fn put(n: u32) { out[1] = n; }'),
  run('a store over one in an arm that returns', 'fill(true); out[2] = 8; out[0] = 9;', [9, 7, 8, 5], `fn fill(c: bool) { if c { ${FILL} return; } }`),
  run('a store over one in a case that returns', 'fill(1); out[2] = 8; out[0] = 9;', [9, 7, 8, 5], `fn fill(n: u32) { switch n { case 1 { ${FILL} return; } default {} } }`),
  run('a store over one in an arm that continues', `for (var i = 0; i < 1; i++) { if i == 0 { ${FILL} continue; } } out[2] = 8; out[0] = 9;`, [9, 7, 8, 5]),
  run('a store in continuing over one in an arm that continues', `var i = 0; loop { if i == 0 { ${FILL} continue; } continuing { out[2] = 8; out[0] = 9; i++; break if i > 0; } }`, [9, 7, 8, 5]),
  run('a store over one of the lap before', `for (var i = 0; i < 2; i++) { if i == 1 { out[2] = 8; out[0] = 9; } else { ${FILL} } }`, [9, 7, 8, 5]),
  run('a store over one before a barrier that a return skips', 'fill(true); out[2] = 8; out[0] = 9;', [9, 7, 8, 5], `fn fill(c: bool) { ${FILL} if c { return; } storageBarrier(); }`),
  run('a store over one before a barrier that a break skips', `var i = 0; switch i { default { ${FILL} if i == 0 { break; } storageBarrier(); } } out[2] = 8; out[0] = 9;`, [9, 7, 8, 5]),
  run('a store in an arm that returns, and after it', 'pick(out[7]);', [0, 7, 2, 8], 'fn pick(n: u32) { if n == 7 { out[1] = n; out[3] = out[1] + 1; return; } out[1] = 2; }'),
  run('workgroup constants out of order', `w[1] = 7; w[3] = 5; w[2] = 8; w[0] = 9; ${COPY_OUT}`, [9, 7, 8, 5], 'var<workgroup> w: array<u32, 4>;'),
  run('workgroup components over a vector', `w = vec4u(6, 7, 3, 5); w.z = 8; w.x = 9; ${COPY_OUT}`, [9, 7, 8, 5], 'var<workgroup> w: vec4u;'),
]

const barrierIn = (id, statement) => ({
  id: `a barrier ${id}`,
  source: `
    @group(0) @binding(0) var<uniform> count: u32;
    @group(0) @binding(1) var<storage> given: array<u32>;
    @group(0) @binding(2) var<storage, read_write> out: array<u32>;
    var<workgroup> shared_count: u32;
    fn limit() -> u32 { return count; }
    fn step(lane: u32) { if lane == 0 { shared_count = out[0]; } workgroupBarrier(); out[lane] += shared_count; }
    @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) lane: u32) { ${statement} }`,
})

const sampling = (id, body) => ({
  id,
  source: `
    @group(0) @binding(0) var image: texture_2d<f32>;
    @group(0) @binding(1) var filtering: sampler;
    @group(0) @binding(2) var<storage> counts: array<u32>;
    @diagnostic(off, derivative_uniformity) fn look(at: vec2f) -> vec4f { return textureSample(image, filtering, at); }
    @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f { var sum = vec4f(); ${body} return sum; }`,
})

// biome-ignore format: a row for each case
export const COMPILED_CASES = [
  barrierIn('in a for', 'for (var i = 0u; i < count; i++) { step(lane); }'),
  barrierIn('in a loop that tests first', 'var i = 0u; loop { if i >= count { break; } step(lane); continuing { i++; } }'),
  barrierIn('in a loop with break if', 'var i = 0u; loop { step(lane); continuing { i++; break if i >= count; } }'),
  barrierIn('after a continue', 'var i = 0u; loop { if i == 2 { continue; } step(lane); continuing { i++; break if i >= count; } }'),
  barrierIn('after a varying loop', 'var i = 0u; loop { if i >= count { break; } var j = lane; loop { if j >= arrayLength(&out) { break; } out[j]++; j += 8; } step(lane); i++; }'),
  barrierIn('under arrayLength', 'for (var i = 0u; i < arrayLength(&given); i++) { step(lane); }'),
  barrierIn('under the length of writable storage', 'for (var i = 0u; i < arrayLength(&out); i++) { step(lane); }'),
  barrierIn('under read-only storage', 'for (var i = 0u; i < given[0]; i++) { step(lane); }'),
  barrierIn('under a call', 'for (var i = 0u; i < 9 && i < limit(); i++) { step(lane); }'),
  barrierIn('under workgroupUniformLoad', 'step(lane); if workgroupUniformLoad(&shared_count) > 0 { step(lane); }'),
  barrierIn('in a loop under workgroupUniformLoad', 'while workgroupUniformLoad(&shared_count) < 9 { step(lane); }'),
  barrierIn('in a switch', 'switch count { case 1: { step(lane); } default: {} }'),
  barrierIn('in a switch with one body', 'switch count { default: { step(lane); } }'),
  sampling('a sample in a varying loop', 'while sum.x < uv.x { sum += look(sum.xy); }'),
  sampling('a sample in a loop of stored length', 'for (var i = 0u; i < counts[0]; i++) { sum += look(uv * f32(i)); }'),
  sampling('a sample in a long loop', 'for (var i = 0; i < 2000; i++) { sum += look(sum.xy); if sum.x > uv.x { break; } }'),
  sampling('a sample after a discard', 'if uv.x > 0.5 { discard; } sum = look(uv);'),
  {
    id: 'normalised storage textures, passed to functions',
    source: `
      @group(0) @binding(0) var given: texture_storage_2d<rgba8snorm, read>;
      @group(0) @binding(1) var changed: texture_storage_2d_array<rgba8unorm, read_write>;
      fn fetch(image: texture_storage_2d<rgba8snorm, read>, at: vec2u) -> vec4f { return textureLoad(image, at); }
      fn add(image: texture_storage_2d_array<rgba8unorm, read_write>, at: vec2u, more: vec4f) { textureStore(image, at, 0, textureLoad(image, at, 1) + more); }
      @compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) { add(changed, id.xy, fetch(given, id.xy)); }`,
  },
  {
    id: 'a promise about depth, with the position',
    source: 'requires fragment_depth; @fragment fn main(@builtin(position) at: vec4f) -> @builtin(frag_depth, less) f32 { return at.z / 2; }',
  },
  {
    id: 'every fragment input',
    source: `enable primitive_index;
      @fragment fn main(@builtin(sample_mask) mask: u32, @builtin(front_facing) front: bool, @location(3) a: vec2f, @builtin(sample_index) sample: u32,
        @builtin(primitive_index) primitive: u32, @builtin(position) at: vec4f, @location(1) @interpolate(flat) b: u32) -> @location(2) vec4f {
        return at * a.x * f32(mask + sample + primitive + b + u32(front));
      }`,
  },
  {
    id: 'subgroups in several rows',
    source: `enable subgroups;
      @group(0) @binding(0) var<storage, read_write> out: array<u32>;
      @compute @workgroup_size(8, 8) fn main(@builtin(subgroup_id) id: u32, @builtin(num_subgroups) count: u32) { out[id] = count; }`,
  },
]
