// Programs that a careless minifier breaks. Dawn runs each before and after, in the `minified/hazards` suites.

const PRELUDE = `@group(0) @binding(0) var<storage, read_write> out: array<i32, 4>;
var<private> counter = 0;
fn bump() -> i32 { counter += 1; return counter; }
fn peek() -> i32 { return counter; }
fn put(p: ptr<function, i32>) -> i32 { *p = 50; return 1; }
`

/** `three` and `yes` are not known before the shader runs. */
const run = (id, body, declarations = '', overrides = undefined) => ({
  id,
  overrides,
  source: `${PRELUDE}${declarations}
@compute @workgroup_size(1) fn main(@builtin(num_workgroups) groups: vec3u) {
  let three = i32(groups.x) + 2;
  let yes = three == 3;
  ${body}
}`,
})

export const RUN_HAZARDS = [
  run('load before store', 'var a = three; let old = a; a = 9; out[0] = old; out[1] = a;'),
  run('load before call', 'let old = counter; let next = bump(); out[0] = old + 10 * next;'),
  run('load before call in one expression', 'let old = counter; out[0] = bump() * 10 + old;'),
  run('reading call before store', 'let old = peek(); counter = 7; out[0] = old + 1;'),
  run(
    'load before store through a pointer',
    'var a = three; let p = &a; let old = a; *p = 9; out[0] = old; out[1] = *p;',
  ),
  run('load before pointer argument', 'var a = three; let old = a; out[0] = put(&a) + old;'),
  run('load before loop', 'var a = three; let old = a; for (var i = 0; i < 3; i++) { out[i] = old; a++; }'),
  run('load before continuing', 'var a = 0; loop { let old = a; a++; continuing { out[old] = a; break if a > 2; } }'),
  run(
    'index before store',
    'var a = array(1, 2); var i = 0; let p = &a[i]; i = 1; *p = 7; out[0] = a[0]; out[1] = a[1];',
  ),
  run(
    'pointer before call on the right',
    'let p = &out[counter]; *p = bump(); let q = &out[counter]; *q += bump() + 4;',
  ),
  run('index before call on the right', 'let i = counter; out[i] = bump();'),
  run(
    'base before index',
    'let old = pair; out[0] = old[spoil()]; pair = vec2(4); out[1] = vec2i(pair)[spoil()];',
    'var<private> pair = vec2(1, 2); fn spoil() -> i32 { pair = vec2(8); return 1; }',
  ),
  run('call stays out of a short circuit', 'let hit = bump() > 0; out[0] = i32(!yes && hit); out[1] = counter;'),
  run('unused call stays', 'let unused = bump(); out[0] = counter;'),
  run('update with a call', 'counter = counter + bump(); out[bump()] = out[bump()] + 5; out[0] = counter;'),
  run('declaration that reads itself', 'var a: i32; a = a + three; out[0] = a;'),
  run(
    'zero in a loop',
    'for (var i = 0; i < 3; i++) { var sum = i32(); var v = vec2i(0); sum += three; v.x++; out[i] = sum + v.x; }',
  ),
  run(
    'shadowed by an inner name',
    'let a = three * 2; let b = a + counter; { let a = 100 + three; let counter = a * a; out[0] = b + counter + a; }',
  ),

  run('constant divisor', 'let zero = 0; out[0] = three / zero + three % zero; var a = 8; a /= zero; out[1] = a;'),
  run('constant index', 'var a = array(1, 2); let far = 7; out[0] = 1; if !yes { out[0] = a[far]; }'),
  run('constant shift', 'let far = 33u; out[0] = three << far;'),
  run('constant overflow', 'let big = 2147483647; let one = 1; out[0] = big + one; out[1] = -big - 2;'),
  run(
    'constant domain',
    'let low = 2.0; let high = 1.0; let minus = -1.0; out[0] = 1; if !yes { out[0] = i32(clamp(f32(three), low, high) + sqrt(minus)); }',
  ),
  run('constant in a decided short circuit', 'out[0] = i32(false && 1 / 0 == 0) + i32(true || 1u << 40u == 0u);'),

  run(
    'let makes a number concrete',
    'let third = 1.0 / 3.0; let big = 16777216.0; out[0] = i32(big + 1.0 - big) + i32(third * 9.0);',
  ),
  run(
    'typed const stays concrete',
    'out[0] = i32(BIG + 1.0 - BIG) + i32(ONE / 2 * 4.0) + 5;',
    'const BIG: f32 = 16777216; const ONE: f32 = 1;',
  ),
  run('float division', 'out[0] = i32(7.0 / 2.0 * f32(three)); out[1] = i32(select(7.0, 9.0, yes) / 2.0 * 4.0);'),
  run(
    'unsigned literals',
    'out[0] = i32((1u << u32(three + 28)) >> 31u); out[1] = i32((select(0u, 1u, !yes) - 1u) >> 30u); out[2] = i32(~0u >> 28u);',
  ),
  run(
    'bits of literals',
    'out[0] = bitcast<i32>(1.0); out[1] = bitcast<i32>(-0.0f); out[2] = bitcast<i32>(0.1f); out[3] = bitcast<i32>(f32(three - 2) * 3.4028234663852886e38f);',
  ),
  run(
    'lowest integer',
    'let low: i32 = -2147483648; out[0] = low; out[1] = i32(-2147483648) + three; out[2] = three + -2147483647i;',
  ),
  run(
    'annotation that converts',
    'let a: u32 = 1; var b: f32 = 1; let v: vec2f = vec2(1, 3); b /= 2; out[0] = i32((a - 2) >> 31) + i32(b * 4 + v.y / 2 * 2);',
  ),
  run(
    'array of abstract numbers',
    'let a: array<f32, 2> = array(1, 3); let b = array<f32, 2>(1, 3); out[0] = i32(a[three - 2] / 2 * 4 + b[three - 2] / 2 * 4);',
  ),
  run(
    'baked override',
    'out[0] = i32(select(16777216.0, 1.0, flag) + 1.0 - 16777216.0) + 5; out[1] = i32(array(1.0, 16777216.0)[n] + 1.0 - 16777216.0) + low;',
    'override flag: bool; override n: i32; override low: i32;',
    { flag: 0, n: 1, low: -2147483648 },
  ),

  run(
    'comparisons as a template',
    'let a = three; let b = a + 1; out[0] = i32(all(vec2((a < b), b > a))) + i32(a < (b >> 1u)) + select(1, 2, vec2((a < b), b >= a).y); out[1] = select(vec2(i32(a < b), a >> 1u).y, b, a > b);',
  ),
  run(
    'comparison in a template',
    'var a: array<i32, (8 >> 1)>; var b: array<i32, select(1, N, (N > 2))> = array(1, 2, 3); a[three] = b[three - 1]; out[0] = a[3];',
    'const N = 3;',
  ),
  run(
    'fused tokens',
    'var k = three; k++; out[0] = k - -k; out[1] = - -k; out[2] = divide(&k); out[3] = k - (-1);',
    'fn divide(p: ptr<function, i32>) -> i32 { return 12 / *p + (7 & *p); }',
  ),
  run(
    'grouping',
    'let a = three + 1; let b = three & 1; let c = -three; out[0] = 9 - a; out[1] = b | 4; out[2] = 100 / (three * 5) + (vec2(c, 1) + 1).x; out[3] = i32((yes || !yes) && !yes);',
  ),
  run(
    'hidden predeclared names',
    'let vec2i = vec2<i32>(three, 1); let u32 = min(vec2i.x); out[0] = u32 + vec2i.y + wide(2);',
    'fn min(a: i32) -> i32 { return a + 1; } fn wide(vec3i: i32) -> i32 { var v = vec3<i32>(1, 2, 3); v.x = vec3i; return v.x + v.z; }',
  ),
  run(
    'members named as lanes',
    'var s = Lanes(1, three); s.y = s.x; let f = frexp(f32(three)); out[0] = vec2(s.x, s.y).y + f.exp + Other(4).exp;',
    'struct Lanes { y: i32, x: i32 } struct Other { exp: i32 }',
  ),
  run(
    'lanes',
    'var v = vec4(1, 2, three, 4); let old = v; v.x = 9; let w = vec4(old.z, old.x, v.x, v.x); out[0] = dot(w.wzyx.yz, vec2(10, 1)) + (w * vec4(three, three, three, three)).x;',
  ),
  run(
    'else after a jump',
    'for (var i = 0; i < 4; i++) { if i == 0 { continue; } else if i == 3 { break; } else { let a = i * three; out[i] = a * a; } out[0] += i; }',
  ),
  run(
    'empty branch',
    'if three < 2 {} else { out[0] = 1; } if !yes {} else { out[1] = 1; } if f32(three) > 2 {} else { out[2] = 1; }',
  ),
  run('names outside ASCII', 'var größe = three; größe++; out[0] = größe + π;', 'const π = 3;'),
]

const fragment = (id, body, declarations = '') => ({
  id,
  source: `@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
@group(0) @binding(2) var<uniform> tint: vec4f;
${declarations}
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f { ${body} }`,
})

const SAMPLE = 'textureSample(image, linear, uv)'
const FETCH = `fn fetch(uv: vec2f) -> vec4f { return ${SAMPLE}; }`

export const VALID_HAZARDS = [
  fragment('sample before a branch', `let c = ${SAMPLE}; if uv.x > 0 { return c; } return tint;`),
  fragment('sample before a return', `let c = ${SAMPLE}; if uv.x > 0 { return tint; } return c;`),
  fragment(
    'sample before else if',
    `let c = ${SAMPLE}; if uv.x > 0 { return tint; } else if c.x > 0 { discard; } return tint;`,
  ),
  fragment('sample before a short circuit', `let c = ${SAMPLE}; return vec4f(f32(uv.x > 0 && c.x > 0));`),
  fragment('sample in a function', 'let c = fetch(uv); if uv.x > 0 { return c; } return tint;', FETCH),
  fragment(
    'sample under a filter',
    `if uv.x > 0 { @diagnostic(off, derivative_uniformity) { return ${SAMPLE}; } } return tint;`,
  ),
  fragment(
    'filter on an inner if',
    `if uv.x > 0 { discard; } else { @diagnostic(off, derivative_uniformity) if ${SAMPLE}.x > 0 { discard; } } return tint;`,
  ),
  fragment(
    'filter on an if that returns',
    `@diagnostic(off, derivative_uniformity) if uv.x > 0 { return tint; } else { return ${SAMPLE}; }`,
  ),
  fragment(
    'uniform copy of a variable',
    `var a = tint.x; let old = a; a = uv.x; if old > 0 { return ${SAMPLE}; } return vec4f(a);`,
  ),
  fragment('bindings that are only mentioned', 'let unused = tint; _ = image; let chain = linear; return vec4f();'),
  fragment('binding behind a dead chain', 'let a = tint.x; let b = a; var c = b * 2; let d = c; return vec4f();'),
  fragment('binding in an unused call', 'let unused = fetch(uv); return vec4f();', FETCH),
  fragment('binding behind false', 'let lit = tint.x > 0; return vec4f(f32(false && lit));'),
  fragment(
    'unused overrides',
    'return tint;',
    'const BASE = 2; @id(BASE) override a = BASE * 2; override b: f32; override c = a + 1;',
  ),
  fragment(
    'long chain of lets',
    `let a0 = uv.x; ${Array.from({ length: 600 }, (_, i) => `let a${i + 1} = 1 - sin(a${i});`).join(' ')} return vec4f(a600);`,
  ),
  fragment(
    'chain of lets in deep blocks',
    `${'if uv.x > 0 {'.repeat(30)} let a0 = uv.x; ${Array.from({ length: 200 }, (_, i) => `let a${i + 1} = sin(a${i});`).join(' ')} return vec4f(a200); ${'}'.repeat(30)} return tint;`,
  ),
  fragment(
    'more names than letters',
    `${Array.from({ length: 4000 }, (_, i) => `var v${i} = uv.x; v${i} += 1;`).join(' ')} return vec4f(abs(v0) + f32(v1));`,
  ),
  {
    id: 'arrays that one expression sizes',
    source: `override n = 2; alias Row = array<i32, n * 2>; var<workgroup> row: Row;
fn first(p: ptr<workgroup, Row>) -> i32 { return (*p)[0]; }
@compute @workgroup_size(n, 1, 1) fn main() { row[1] = first(&row); }`,
  },
]
