import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { format, ShaderError } from '../src/index.js'
import { faultOfFormat, piecesOf } from './formatting.js'

/** In the style already, at a width of 60. */
const PLAIN = `import package::a::{ b, c as d, e::{ f, g } };
@if(A && !B) import super::x::*;
public import package::filter::common;
enable f16, subgroups;
diagnostic(off, vendor.rule);
@!wildcardable;
struct Light {
  @location(0) @interpolate(flat) a: vec2<f32>,
  @if(A) b: array<vec2<f32>, (4 >> 1)>
};
@group(0) @binding(0) var<uniform> a: f32;
@group(0) @binding(1)
var<storage, read_write> lights: array<Light>;
@if(A) {
  private const a = 1;
} @elif(B) {} @else {
  alias T = ptr<function, f32>;
}
const turn = mat2x2f(
  cos(the_angle_in_radians), -sin(the_angle_in_radians),
  sin(the_angle_in_radians), cos(the_angle_in_radians)
);
const taps = array(
  1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0,
  12.0, -13.0
);
@compute @workgroup_size(8, 8)
fn main(
  @builtin(global_invocation_id) id: vec3u,
  @builtin(local_invocation_index) index: u32,
) -> @location(0) vec4f {
  let x = - -y + a--b + & &c * -*p / *q + - --z;
  let less: vec2<bool> = f(e >= g, a < b, (c > d)) || !h;
  _ = 1 .x + 1.0.x + package::a::b[i + 1];
  x <<= 1;
  x--;
  for (;;) {}
  for (var i = 0; i < 4; i++) {
    continue;
  }
  if (a < b) {} else if the_first_condition(x, y)
    && the_second_condition(x, y) > 2
  {
    return -1;
  } else {
    discard;
  }
  switch x {
    case 1, 2: {}
    @if(A) default {
      break;
    }
  }
  @diagnostic(off, a.b) loop {
    @if(A) continuing {
      break if x >= 2;
    }
    @else continuing {}
  }
  let total =
    the_first_function(first, second) * the_factor
    + the_last_term * (1.0 - blend);
  let v = select(
    the_first_function(first, second),
    the_factor + the_last_term,
    blend > 0.5
  ).xy;
  some_output.with_a_long_member_name =
    some_input.with_a_long_member_name;
  @if(A) *p = 1;
  @else (*p).x = 2;
}
`

const COMMENTED = `// Above.

/* Outer /* inner */
   outer. */
#include lighting/pbr; // Why.
struct A { // First.
  /* a */ a: f32, /* Last. */

  // Above b.
#ifdef X
  b: f32,
#endif
  #include "members.wgsl"
}

#ifdef A
fn f(a: i32) {
#else
fn f(/* none */) {
#endif
  if a { /* nothing */ }
  // Else.
  else {
    #include "statements.wgsl"
    // At the end.
  }
  g(a /* x */, /* y */ b);
  g(
    a, // First.

    b
  );
  let c =
    #include "value.wgsl"
    ;
}
// The end.
`

describe('the style', () => {
  test('does not depend on the blanks of the source', () => {
    expect(
      format(
        piecesOf(PLAIN)
          .join(' ')
          .replace(/> (?=[>=] [1g2])/g, '>'),
        { width: 60 },
      ),
    ).toBe(PLAIN)
    expect(format(PLAIN, { width: 60 })).toBe(PLAIN)
  })

  test('keeps comments, paragraphs and directives where they stand', () => {
    const messy = COMMENTED.replace(/^ +(?! |outer)/gm, '\t').replaceAll('\n\n', '\n\n \n\n')
    expect(format(`\n\n${messy}\n\n`)).toBe(COMMENTED)
  })

  test.each([
    ['', ''],
    [' \n', ''],
    ['// a', '// a\n'],
    ['fn f(){\n\nreturn;\n\n}', 'fn f() {\n  return;\n}\n'],
    ['\uFEFFconst a=1; // é\r\n\r\nconst 数=2;', '\uFEFFconst a = 1; // é\r\n\r\nconst 数 = 2;\r\n'],
    [
      'alias A=array<vec2<f32> >;const a:vec2<f32>=b>>c;',
      'alias A = array<vec2<f32>>;\nconst a: vec2<f32> = b >> c;\n',
    ],
    ['  #  ifdef   A\n  #endif', '#ifdef A\n#endif\n'],
    ['#include a\n;', '#include a\n;\n'],
    ['const m = mat2x2f(1, 0,\n 0, -1);', 'const m = mat2x2f(\n  1, 0,\n  0, -1\n);\n'],
    ['const m = Turn(\n 1,  0, 0,\n-1, 10, 0);', 'const m = Turn(\n   1,  0, 0,\n  -1, 10, 0\n);\n'],
    ['const a = array(vec2(0),\nvec2(1));', 'const a = array(\n  vec2(0),\n  vec2(1)\n);\n'],
    ['const a = max(1,\n2);', 'const a = max(1, 2);\n'],
  ])('%j', (source, formatted) => {
    expect(format(source)).toBe(formatted)
    expect(format(formatted)).toBe(formatted)
  })

  test('takes an indent', () => {
    expect(format('fn f(){return;}', { indent: 4 })).toBe('fn f() {\n    return;\n}\n')
    expect(format('fn f(){return;}', { indent: 'tab' })).toBe('fn f() {\n\treturn;\n}\n')
  })

  test.each([{ indent: 0 }, { indent: 17 }, { width: 1.5 }, { tabs: true }, null])(
    'refuses the options %j',
    (options) => expect(() => format('', options)).toThrow(/option/),
  )
})

describe('conditions and includes', () => {
  test.each([
    'const c =\n#ifdef A\na < b\n#else\na >= b\n#endif\n;',
    'fn f() { if a {\n#ifdef A\n}\n#else\nreturn; }\n#endif\n}',
    '#ifdef A\nfn f(a: f32) {\n#endif\n#ifdef B\nfn f() {\n#endif\n}',
    '#ifdef C\n#endif\n#ifdef A\nfn f(a: f32) {\n#endif\n#ifdef B\nfn f() {\n#endif\n}',
    '@if(A) { const a = 1; } @else { import package::b::a; }',
    '#include "a"\nconst a = 1;\nenable f16;',
    'struct A {\n#include "a"\n}',
    'struct A { a: f32,\n#include "a"\n@if(A) b: f32 }',
    'fn f(\n#include "a"\n, b: f32) { switch b {\n#include "cases"\n} }',
  ])('%j', (source) => expect(faultOfFormat(format, source)).toBeUndefined())

  test.each([
    ['fn f( {', '1:7 unexpected-token'],
    ['/* open', '1:1 unterminated-comment'],
    ['return;', '1:1 unexpected-token'],
    ['\uFEFFconst a = ;', '1:11 unexpected-token'],
    ['@if(A && !B) const a = ;', '1:24 unexpected-token'],
    ['#ifdef A\n#ifndef B\nconst a = ;\n#endif\n#endif', '3:11 unexpected-token'],
    ['#ifdef A\n#else\nconst a = ;\n#endif', '3:11 unexpected-token'],
    ['#ifdef A\n#endif\nconst a = ;', '3:11 unexpected-token'],
    ['#ifdef A\nconst a = 1;', '1:1 invalid-directive'],
    ['#define A 1', '1:1 invalid-character'],
    ['#include "a"\nslip', '2:1 unexpected-token'],
  ])('refuses %j', (source, expected) => expect(refusal(source)).toBe(expected))
})

function refusal(source, options?) {
  try {
    return format(source, options)
  } catch (thrown) {
    if (!(thrown instanceof ShaderError)) throw thrown
    const [{ line, column, code }] = thrown.diagnostics
    return `${line}:${column} ${code}`
  }
}

describe('limits', () => {
  test.each([
    ['brackets', `const a = ${'f(a || b < c + d * '.repeat(128)}1${')'.repeat(128)};`],
    ['switches', `fn f() { ${'switch a { default { '.repeat(127)}${'} }'.repeat(127)} }`],
    ['one sum', `const a = ${'b + '.repeat(20_000)}1;`],
    ['one chain', `const a = b${'.c[0]'.repeat(10_000)};`],
    ['comments', `const a = ${'/* a */'.repeat(20_000)} 1;`],
  ])('%s', (_, source) => expect(faultOfFormat(format, source)).toBeUndefined())

  test.each([
    ['brackets', `const a = ${'('.repeat(5000)}1${')'.repeat(5000)};`],
    ['blocks at module scope', `${'@if(A) {'.repeat(1000)}${'}'.repeat(1000)}`],
  ])('refuses deeper %s', (_, source) => expect(refusal(source)).toMatch(/limit-exceeded$/))
})

test('comments and blanks between any tokens are kept, and formatting again changes nothing', () => {
  const ALIGNED = 'const m = mat2x2f(\n   1,  0,\n  -1, 10\n);'
  const statements = `${PLAIN}${ALIGNED}`.split(/\n(?=struct|const|@compute)/)
  const bit = fc.constantFrom(
    ' ',
    '\t',
    '\n',
    '\n\n',
    '\r\n',
    '/*a*/',
    '/* /*b*/ */',
    '/*c\n d*/',
    '// e\n',
    '\n#ifdef A\n#endif\n',
  )
  const insertion = fc.tuple(fc.nat(), fc.array(bit, { minLength: 1, maxLength: 4 }))
  const style = fc.record({ indent: fc.constantFrom(1, 2, 8, 'tab'), width: fc.integer({ min: 1, max: 100 }) })
  const cases = fc.tuple(fc.constantFrom(...statements), fc.array(insertion, { maxLength: 30 }), style)
  fc.assert(
    fc.property(fc.noBias(cases), ([source, insertions, options]) => {
      const tokens = source.match(/\s*(?:\d+\.\d+|\w+|<<=|>>|>=|->|--|\+\+|&&|\|\||::|\S)/g)
      for (const [at, bits] of insertions) tokens[at % tokens.length] += ` ${bits.join('')}`
      expect(faultOfFormat(format, tokens.join(''), options)).toBeUndefined()
    }),
    { seed: 20, numRuns: 400 },
  )
})
