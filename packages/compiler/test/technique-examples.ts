// Programs whose results depend on evaluation order and on buffer addressing. The unit tests check
// their lowered form, and the conformance run executes them.

const ORDER_PRELUDE = `
var<private> i = 0;
var<private> a = array(10, 20, 30, 40);
fn next() -> i32 { i += 1; return i; }
fn digits(x: i32, y: i32, z: i32) -> i32 { return 100 * x + 10 * y + z; }
fn ignore(p: ptr<private, i32>) { i = 5; }
fn first(p: ptr<function, i32>, q: ptr<function, i32>, r: ptr<function, i32>) { *q = 9; }
fn double(p: ptr<function, i32>) -> i32 { *p *= 2; return *p; }
`

/** `after` is `i` and then `a`, once `body` has run. */
export const ORDER_EXAMPLES = [
  { body: 'a[next()] = next();', after: [2, 10, 2, 30, 40] },
  { body: 'a[next()] += 5;', after: [1, 10, 25, 30, 40] },
  { body: 'a[i] = next();', after: [1, 1, 20, 30, 40] },
  { body: 'i += next();', after: [1, 10, 20, 30, 40] },
  { body: 'let p = &a[i]; i = 2; *p = 7;', after: [2, 7, 20, 30, 40] },
  { body: 'let b = i > 0 && next() > 0; a[0] = i32(b);', after: [0, 0, 20, 30, 40] },
  { body: 'a[0] = digits(i, next(), i);', after: [1, 11, 20, 30, 40] },
  { body: 'var x = 3; a[0] = digits(x, double(&x), x);', after: [0, 366, 20, 30, 40] },
  { body: 'ignore(&i);', after: [5, 10, 20, 30, 40] },
  { body: 'var x = 3; first(&x, &x, &x); a[0] = x;', after: [0, 9, 20, 30, 40] },
  { body: 'if i == 0 { a[0] = 1; } else if next() > 0 { a[0] = 2; }', after: [0, 1, 20, 30, 40] },
  { body: 'while next() < 4 { a[i] += 1; }', after: [4, 10, 21, 31, 41] },
  { body: 'for (var k = 0; k < 3; k += next()) { if k == 0 { continue; } a[k] = 0; }', after: [2, 10, 0, 30, 40] },
  {
    body: 'loop { let n = next(); if n == 1 { continue; } a[n] = 0; continuing { break if n == 3; } }',
    after: [3, 10, 20, 0, 0],
  },
].map(({ body, after }) => ({
  body,
  after,
  source: `${ORDER_PRELUDE}
@group(0) @binding(0) var<storage, read_write> out: array<i32, 5>;
@compute @workgroup_size(1) fn main() {
  ${body}
  out = array(i, a[0], a[1], a[2], a[3]);
}`,
}))

const BUFFER_PRELUDE = `
struct S { n: i32, v: vec3f, w: f32, m: mat2x2f, xs: array<u32> }
@group(0) @binding(0) var<storage, read_write> s: S;
var<private> i = 0;
fn bump() -> i32 { s.n = 100; return 1; }
fn next() -> i32 { i += 1; return i; }
`

const bitsOf = (value) => new Uint32Array(Float32Array.of(value).buffer)[0]

/** 80 bytes: `n` is 5, `m` holds 8 to 11, and every other word is its own index. */
export const BUFFER_BEFORE = Array.from({ length: 20 }, (_, word) =>
  word === 0 ? 5 : word >= 8 && word < 12 ? bitsOf(word) : word,
)

/** `changes` are the words that differ afterwards, by byte offset. */
export const BUFFER_EXAMPLES = [
  { body: 's.n += bump();', changes: { 0: 6 } },
  { body: 'let t = bump() + s.n; s.n = t;', changes: { 0: 101 } },
  { body: 's.v = vec3f(1);', changes: { 16: bitsOf(1), 20: bitsOf(1), 24: bitsOf(1) } },
  { body: 'let c = s.xs[0]; let r = s.xs[0] - 12; let e = s.m[c][r]; s.w = e;', changes: { 28: bitsOf(10) } },
  { body: 's.xs[next()]++; s.n = i;', changes: { 0: 1, 52: 14 } },
  { body: 's.n = i32(arrayLength(&s.xs));', changes: { 0: 8 } },
].map(({ body, changes }) => ({
  body,
  after: BUFFER_BEFORE.map((word, i) => changes[4 * i] ?? word),
  source: `${BUFFER_PRELUDE}@compute @workgroup_size(1) fn main() { ${body} }`,
}))
