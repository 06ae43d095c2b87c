import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reportNonUniform } from '../src/analysis/uniformity/report.js'
import { isPlainlyUniform } from '../src/analysis/uniformity/screen.js'
import { check } from '../src/check/check.js'
import { validate } from '../src/index.js'
import { Needs } from '../src/ir/builtin.js'
import { parse } from '../src/syntax/parse.js'

// Mostly uniform programs with a few varying values, so that a verdict often hangs on one dependency.

const pick = (choices: string) => fc.constantFrom(...choices.split(' | '))
const spell = (strings: TemplateStringsArray, ...parts) =>
  fc.tuple(...parts).map((values) => String.raw(strings, ...values))

function body(calls: string) {
  const value = fc.oneof(
    {
      weight: 8,
      arbitrary: pick('1 | a | b | *p | v[0] | v[a] | same | x | x + a | pure(b) | workgroupUniformLoad(&w)'),
    },
    { weight: 1, arbitrary: pick('own | impure() | take(&a, own) | take(&b, a) | take(p, 1) | w') },
  )
  const condition = fc.oneof(spell`${value} > 0`, spell`${value} > 0 && ${value} > 1`)
  const simple = fc.oneof(
    spell`${pick('a | b | *p | v[0] | v[b]')} ${pick('= | +=')} ${value};`,
    spell`{ let c = ${value}; a = c; }`,
    spell`_ = ${value} + ${value};`,
    spell`${pick(calls)}(${value});`,
    fc.constant('workgroupBarrier();'),
  )
  const block = (depth: number, jumps: string) => {
    const jump = spell`if ${condition} { ${pick(jumps)}; }`
    const inner = (more: string) => block(depth - 1, jumps + more)
    const compound =
      depth === 0
        ? []
        : [
            spell`if ${condition} { ${inner('')} } else { ${inner('')} }`,
            spell`switch ${value} { case 1 { ${inner(' | break')} } default { ${inner(' | break')} } }`,
            spell`while ${condition} { ${inner(' | break | continue')} }`,
            spell`loop { ${inner(' | break | continue')} continuing { ${simple} break if ${condition}; } }`,
          ]
    return fc.array(fc.oneof(simple, simple, simple, jump, ...compound), { maxLength: 3 }).map((list) => list.join(' '))
  }
  return spell`var a = 0; var b = 0; var v = vec2i(); let p = &a; ${block(2, 'return')} ${block(1, 'return')}`
}

const program = spell`
  @group(0) @binding(0) var<uniform> same: i32;
  var<private> own: i32;
  var<workgroup> w: i32;
  fn pure(x: i32) -> i32 { return x; }
  fn impure() -> i32 { return own; }
  fn take(p: ptr<function, i32>, x: i32) -> i32 { let old = *p; *p = x; return old; }
  fn guard(x: i32) { if x > 0 { workgroupBarrier(); } }
  fn helper(x: i32) { ${fc.oneof(fc.constant(''), fc.constant(''), body('guard'))} }
  @compute @workgroup_size(8) fn main(@builtin(${pick('workgroup_id | workgroup_id | local_invocation_id')}) id: vec3u) {
    let x = i32(id.x);
    ${body('guard | helper')}
  }`

test('the screen passes no program in which the full analysis finds a fault', () => {
  const seen = { passed: 0, faulty: 0 }
  fc.assert(
    fc.property(program, (source) => {
      const problems = []
      const unit = parse(source)
      const { module, demanding, problems: faults } = check(unit)
      problems.push(...unit.problems, ...faults)
      expect(problems).toEqual([])
      const roots = module.functions.filter(({ callee }) => demanding.has(callee))
      reportNonUniform(module, roots, Needs.UniformGroup, [], problems)
      if (problems.length > 0) seen.faulty++
      if (!isPlainlyUniform(module, roots, Needs.UniformGroup, [])) return
      seen.passed++
      expect(problems).toEqual([])
    }),
    { seed: 1, numRuns: 1500 },
  )
  expect(seen.passed).toBeGreaterThan(300)
  expect(seen.faulty).toBeGreaterThan(300)
})

test.each([
  'let p = &a; a = own; if *p > 0 { workgroupBarrier(); }',
  'let p = &a; *p = own; if a > 0 { workgroupBarrier(); }',
  '_ = take(&a, own) + guarded(a);',
  '_ = take(&a, own) > 0 && guarded(a) > 0;',
  '_ = own > 0 && guarded(1) > 0;',
  'while a < 4 { workgroupBarrier(); a = b; b = own; }',
  'loop { workgroupBarrier(); if own > 0 { break; } }',
  'loop { if own > 0 { break; } a++; } _ = guarded(a);',
  'switch 1 { case 1 { if own > 0 { break; } return; } default {} } workgroupBarrier();',
])('reports %s', (statements) => {
  const source = `
    var<private> own: i32;
    fn take(p: ptr<function, i32>, x: i32) -> i32 { *p = x; return 0; }
    fn guarded(x: i32) -> i32 { if x > 0 { workgroupBarrier(); } return 0; }
    @compute @workgroup_size(8) fn main() { var a = 0; var b = 0; ${statements} }`
  expect(validate(source)).toMatchObject([{ code: expect.stringMatching(/^non-uniform-/) }])
})
