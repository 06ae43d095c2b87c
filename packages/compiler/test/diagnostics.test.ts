import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { EXAMPLES } from '../../../scripts/diagnostic-examples.js'
import { diagnosticsPage } from '../../../scripts/diagnostics-page.js'
import { analyze, validate } from '../src/index.js'
import { codesOf, kernel } from './helpers.js'

const notesOf = (source) =>
  validate(source)[0]
    .notes.map(({ message }) => message)
    .join('\n')

test('the docs page is the one that the catalogue generates', async () => {
  const page = await diagnosticsPage()
  expect(readFileSync(new URL('../../../docs/diagnostic-codes.md', import.meta.url), 'utf8')).toBe(page)
  for (const code of Object.keys(EXAMPLES)) expect(page).toContain(`[${code}]`)
})

test('an error holds the place and a code frame', () => {
  expect(() => analyze('fn f() {\n\tlet a: f32 = 1u;\n}', { filename: 'sky.wgsl' })).toThrow(
    "sky.wgsl:2:15: error: expected 'f32', found 'u32' [type-mismatch]\n  2 | \tlet a: f32 = 1u;\n    | \t             ^^\n  note: WGSL converts nothing silently; write 'f32(...)'",
  )
})

describe('recovery', () => {
  const linesOf = (source) => validate(source).map(({ line }) => line)

  test('reports each syntax error once', () => {
    expect(
      linesOf('#define A 1\nfn f() {\n  let a = ;\n  if true { let b = ); }\n  let c = 1;\n}\nconst d = ;'),
    ).toEqual([1, 3, 4, 7])
  })

  test('reports independent faults, and none that follow from them', () => {
    const source = `struct S { a: nope }
      fn f(s: S) -> i32 { return s.a; }
      fn g() -> i32 {
        let a = missing;
        let b = a + f(S());
        if 1 { let c: u32 = -1; }
        return b;
      }`
    expect(linesOf(source)).toEqual([1, 4, 6, 6])
  })
})

test.each([
  ['fn f(colour: f32) -> f32 { return color; }', "did you mean 'colour'?"],
  ['fn lamp() {} struct Lampen { a: f32 } var<private> a: lampe;', "did you mean 'Lampen'?"],
  ['fn f(size: f32) -> f32 { return sine; }', "did you mean 'size'?"],
  ['fn f(size: f32) -> f32 { return sine(1.0); }', "did you mean 'sin'?"],
  ['const a = normalise(vec2f(1));', "did you mean 'normalize'?"],
  ['struct S { position: f32 } const a = S().positon;', "did you mean 'position'?"],
  ['fn f(a: float) {}', "WGSL spells it 'f32'"],
  ['const a = float4x4();', "WGSL spells it 'mat4x4f'"],
  ['const a = lerp(0.0, 1.0, 0.5);', "WGSL spells it 'mix'"],
  ['fn f() { vec3 v = vec3(1); }', "'var v: vec3f'"],
  ['const float PI = 3.14;', "'const PI: f32'"],
  ['void main() {}', "'fn main(...)'"],
  ['fn f(a: vec3) {}', undefined],
  ['const a = true ? 1 : 2;', 'select(ifFalse, ifTrue, condition)'],
  ['#define PI 3.14', "write 'const'"],
  ['const a = 1h;', "add 'enable f16;'"],
  ['const a = mat2x2f() * vec3f();', '(matCxR<T>, vecC<T>) -> vecR<T>'],
])('%j gets a way forward', (source, hint) =>
  expect(hint ? notesOf(source) : validate(source)[0].message).toContain(hint ?? "'vec3f'"),
)

describe('uniformity', () => {
  const compute = (body, declarations = '') =>
    `${declarations} var<workgroup> shared_value: u32; @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) id: u32, @builtin(workgroup_id) group: vec3u) { ${body} }`

  test.each([
    ['if group.x == 0 { workgroupBarrier(); }', ''],
    ['if id == 0 { shared_value = 1; } workgroupBarrier();', ''],
    ['var a = id; a = 0; if a == 0 { workgroupBarrier(); }', ''],
    ['if workgroupUniformLoad(&shared_value) == 0 { workgroupBarrier(); }', ''],
    ['var a = id; reset(&a); if a == 0 { workgroupBarrier(); }', 'fn reset(p: ptr<function, u32>) { *p = 0; }'],
  ])('accepts %s', (body, declarations) => expect(validate(compute(body, declarations))).toEqual([]))

  test.each([
    ['if id == 0 { return; } workgroupBarrier();', ''],
    ['if shared_value == 0 { workgroupBarrier(); }', ''],
    ['var a = 0u; loop { if a == 1 { break; } workgroupBarrier(); a = id; }', ''],
    ['var a = vec2(id); a.x = 0; if a.x == 0 { workgroupBarrier(); }', ''],
    ['_ = id == 0 && wait();', 'fn wait() -> bool { workgroupBarrier(); return true; }'],
  ])('rejects %s', (body, declarations) =>
    expect(codesOf(compute(body, declarations))).toEqual(['non-uniform-control-flow']),
  )

  test('shows the chain from the value to the call', () => {
    const [{ line, notes }] = validate(`fn wait() { workgroupBarrier(); }
      @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) id: u32) {
        var a = id;
        if a == 0 {
          wait();
        }
      }`)
    expect(line).toBe(5)
    expect(notes.map(({ location, message }) => `${location.line}: ${message}`)).toEqual([
      "2: the input 'id' differs between invocations",
      "3: 'a' gets its value here",
      '4: control flow depends on it here',
      "1: 'wait' needs that for 'workgroupBarrier'",
    ])
  })

  test('takes its severity from the nearest filter', () => {
    const severities = (outer, inner) =>
      validate(
        `diagnostic(${outer}, derivative_uniformity); @fragment fn f(@location(0) x: f32) { if x > 0 ${inner} { _ = dpdx(x); } }`,
      ).map(({ severity }) => severity)
    expect(severities('off', '')).toEqual([])
    expect(severities('off', '@diagnostic(warning, derivative_uniformity)')).toEqual(['warning'])
    expect(severities('info', '')).toEqual(['info'])
  })
})

describe('warnings', () => {
  const unreachable = 'fn f() -> i32 { var x = 0; return x; x = 2; }'
  const unused = kernel('var x = 9; if out[0] > 0 { x = 1; } else { x = 2; } out[1] = x;')

  test('are switched by option', () => {
    expect(codesOf(unreachable)).toEqual(['unreachable-code'])
    expect(codesOf(unreachable, { warnings: { 'unreachable-code': false } })).toEqual([])
    expect(codesOf(unused)).toEqual([])
    expect(codesOf(unused, { warnings: { 'unused-value': true } })).toEqual(['unused-value'])
    expect(() => validate('', { warnings: { unused: true } })).toThrow(
      'expected one of: unreachable-code, unused-value',
    )
  })

  test('are switched by a filter, which beats the option', () => {
    expect(
      codesOf(`diagnostic(off, polyshade.unreachable_code); ${unreachable}`, {
        warnings: { 'unreachable-code': true },
      }),
    ).toEqual([])
    expect(codesOf(`diagnostic(warning, polyshade.unused_value); ${unused}`)).toEqual(['unused-value'])
  })
})
