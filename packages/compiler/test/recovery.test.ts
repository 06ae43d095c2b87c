import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { check } from '../src/check/check.js'
import { validate } from '../src/index.js'
import { parse } from '../src/syntax/parse.js'
import { nodesAt } from '../src/syntax/walk.js'
import { faultOfTree, faultsOfSlips, splices } from './broken-text.js'

const SAMPLES = ['aurora', 'histogram', 'mesh', 'pearls'].map((name) =>
  readFileSync(new URL(`../../../examples/playground/src/samples/${name}.wgsl`, import.meta.url), 'utf8'),
)

const report = (source) => validate(source).map(({ line, code }) => `${line} ${code}`)

describe('a syntax error hides no other error, and brings none', () => {
  const OTHER = 'fn other() -> f32 { let a: f32 = 1u; return first(1.0) + LATER; }\nconst LATER = 1.0;'

  test.each([
    'let b = a * ;\n  return b;',
    'let b = a\n  return b;',
    'let = a;\n  return b;',
    'lett b = a;\n  return b;',
    'let b = a + ; a;\n  return b;',
    'let b = max(a, 1;\n  return b;',
    'let b = vec2f(a). == 0;\n  return b;',
    'let b = 012;\n  return b;',
    'let a2: = 1; let b = a2;\n  return b;',
    'if a > { return 1; } else { return 2; }',
    'fi (a > 0) { return 1; } else { return 2; }',
    'if a > 0 { return 1; } els { return 2; }',
    'if a > 0 return 1; }\n  var b = a;\n  return b;',
    'for (var i = 0 i < 2; i++) { break; }\n  return a;',
    'fro (var i = 0; i < 2; i++) { break; }\n  return a;',
    'loop { brek; }\n  return a;',
    'switch 1 { cas 1: { return 1; } default: { return 2; } }',
    'fn inner() {}\n  return a;',
    'lett first = a;\n  return first;',
  ])('%j', (body) => {
    const source = `${OTHER}\nfn first(a: f32) -> f32 {\n  ${body}\n}`
    const [syntax, ...rest] = report(source)
    expect(syntax).toMatch(/^[45] (unexpected-token|invalid-number)/)
    expect(rest).toEqual(['1 type-mismatch'])
  })

  test.each([
    ['an open body', 'fn first(a: f32) -> f32 {\n  if a > 0 { return a;\n  return 1;\n}\nconst B = 1;'],
    ['an open body on one line', 'fn first(a: f32) -> f32 { return a;'],
    ['a brace too many', 'fn first(a: f32) -> f32 {\n  var b = a; }\n  var c = b;\n  return c;\n}'],
    ['a body with no start', 'fn first(a: f32) -> f32\n  var b = a;\n  return b;\n}'],
    ['a signature', 'fn first(a f32) -> f32 { return a; }'],
    ['a keyword', 'func first(a: f32) -> f32 { return a; }'],
    ['an attribute', '@must_use( fn first(a: f32) -> f32 { return a; }'],
    ['a struct', 'struct S { a: f32 b: f32 };\nfn first(a: f32) -> f32 { return S(a, a).b; }'],
    ['an open struct', 'struct S {\n  a: f32,\n@must_use fn first(a: f32) -> f32 { return S(a).a; }'],
    ['a directive', 'enable f16\nfn first(a: f32) -> f32 { return f32(1h); }'],
    ['a macro', '#define ONE 1\nfn first(a: f32) -> f32 { return ONE; }'],
  ])('%s', (_, broken) =>
    expect(validate(`${broken}\n${OTHER}`).map(({ code }) => code)).toEqual([
      expect.stringMatching(/unexpected-token|invalid-character/),
      'type-mismatch',
    ]),
  )

  test('in its own function', () =>
    expect(report('fn f() {\n  let a: f32 = 1u;\n  let b = ;\n  let c = b;\n  let d: u32 = 1.5;\n}')).toEqual([
      '3 unexpected-token',
      '2 type-mismatch',
      '5 type-mismatch',
    ]))

  test('nor does a duplicate or a cycle at module scope', () =>
    expect(report('const a = 1;\nconst a = 2.5;\nfn f() { g(); _ = a; }\nfn g() { f(); }\nconst b: u32 = -1;')).toEqual(
      ['2 duplicate-name', '3 cyclic-declaration', '5 not-representable'],
    ))

  test('in nearly all random slips', () => {
    const faults = SAMPLES.flatMap((source) => faultsOfSlips(validate, source, 60, 1))
    expect(faults.length).toBeGreaterThan(150)
    expect(faults.filter(Boolean).length / faults.length).toBeLessThan(0.05)
  })
})

test('any text gives a tree whose nodes nest and, with its comments, cover it', () => {
  const wesl = `import a::{b, c as d, *}; @diagnostic(off, wildcard_shadow) public import m::n;\n#include "e"\n@!wildcardable; enable f16;;
/* f */ @must_use public fn g() { a::h(package::i<j>(k::l)); } private const o = 1;`
  const property = fc.property(splices([...SAMPLES, wesl]), fc.constantFrom('wgsl', 'wesl'), (source, dialect) => {
    expect(faultOfTree(source, dialect)).toBeUndefined()
    validate(source)
  })
  fc.assert(property, { seed: 1, numRuns: 600 })
})

test.each([
  ["import { fade, ease } from './lib/easing.wgsl';", "JavaScript's", 'import super::lib::easing::{ fade, ease };'],
  ["import * as easing from '../easing.wgsl'", "JavaScript's", 'import super::super::easing;'],
  ['import "./easing.wgsl";', "JavaScript's", '#include "./easing.wgsl"'],
  ['#import easing::fade', "'#import'", 'import package::easing::fade;'],
  ['#import easing::{\n  fade,\n}', "'#import'", 'import package::easing::{ ... };'],
  ['#import "shaders/easing.wgsl"::fade', "'#import'", '#include "shaders/easing.wgsl"'],
])('%j is named, with the way out', (line, cause, wayOut) => {
  const source = `${line}\n\n@fragment fn shade() -> @location(0) vec4f { return vec4f(fade(0.5)); }`
  expect(validate(source)).toMatchObject([
    {
      code: 'foreign-import',
      line: 1,
      message: expect.stringContaining(cause),
      notes: [{ message: expect.stringContaining(wayOut) }],
    },
  ])
  expect(parse(source, 'wesl').problems.map(({ code }) => code)).toEqual(['foreign-import'])
})

describe('the model', () => {
  const source = `struct Light { colour: vec3f }
    const SCALE = 2;
    fn shade(light: Light) -> vec3f {
      let tint = light.colour * SCALE;
      let broken = tint. ;
      { let tint = 1u; _ = tint; }
      return normalize(tint;
    }`
  const unit = parse(source)
  const { model } = check(unit)
  const nodeAt = (text) => nodesAt(unit, source.indexOf(text) + text.length).at(-1)

  test.each([
    ['= light', 'Light'],
    ['light.colour', 'vec3<f32>'],
    ['* SCALE', 'abstract-int'],
    ['-> vec3f', 'vec3<f32>'],
    ['broken = tin', 'vec3<f32>'],
    ['_ = tint', 'u32'],
    ['normalize(tin', 'vec3<f32>'],
  ])('knows the type at the end of %j, in broken text too', (text, type) =>
    expect(model.typeOf(nodeAt(text)).name).toBe(type),
  )

  test.each([
    ['light: Light', 'Light {'],
    ['* SCALE', 'SCALE = 2'],
    ['= light', 'light: Light'],
    ['_ = tint', 'tint = 1u'],
    ['normalize(tin', 'tint = light'],
  ])('knows where the name at the end of %j is declared', (text, declaration) =>
    expect(model.declaredAt(nodeAt(text).name)).toBe(source.indexOf(declaration)),
  )
})
