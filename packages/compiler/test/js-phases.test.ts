// Random kernels with barriers. Strict code runs them as generators, and would throw if one had a race.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { validate } from '../src/index.js'
import { codeOf } from './helpers.js'
import { group, run } from './js-helpers.js'

const filled = (templates: string[], ...parts) =>
  fc
    .tuple(fc.constantFrom(...templates), ...parts)
    .map(([template, ...values]) => template.replace(/@(\d)/g, (_, i) => values[i]))

const value = fc.constantFrom('i', 'a', 'b', 'v.y', 'list[1]', 'own', 'group.x', 'tile[i]', 'a + 1', '3u')
const condition = fc.constantFrom('a % 2 == 0', 'a > 2', 'b < 4', 'group.x == 1', 'group.x == 0', 'i == 1')

const SIMPLE = [
  'workgroupBarrier();',
  'workgroupBarrier();',
  'workgroupBarrier(); b += tile[(i + 1) % 4]; workgroupBarrier();',
  'a += 1;',
  'a = a * 3 + 1;',
  'b += @0;',
  'b = a;',
  'v = v.yx + @0;',
  'list[1] += @0;',
  'own += @0;',
  'tile[i] += @0;',
  'out[at] = out[at] * 3 + @0;',
  'v.x += swap(i, @0);',
  'a += workgroupUniformLoad(&tile[0]) % 3;',
  'if @1 { return; }',
]

const { block } = fc.letrec((tie) => {
  const deeper = { maxDepth: 3, depthIdentifier: 'block' }
  const nested = [
    'if @1 { @2 } else { @3 }',
    '{ let old = b; var b = old + @0; @2 out[at] += b; }',
    'for (var n = 0u; n < 2; n++) { @2 a += n; }',
    'for (var n = 0u; n < 3; n++) { @2 if @1 { break; } @3 }',
    'for (var n = 0u; n < 2; n++) { @2 if @1 { continue; } @3 }',
    '{ var n = 0u; loop { let last = n > 0; @2 continuing { n++; break if last; } } }',
  ]
  const simple = filled(SIMPLE, value, condition)
  const statement = fc.oneof(
    deeper,
    { arbitrary: simple, weight: 3 },
    filled(nested, value, condition, tie('block'), tie('block')),
  )
  return { block: fc.array(statement, { minLength: 1, maxLength: 5 }).map((statements) => statements.join(' ')) }
})

const programOf = (body: string) =>
  group(
    4,
    `let at = 4 * group.x + i; var a = 1u; var b = 2u; var v = vec2(i, 5); var list = array(1, i); ${body}
    out[at] += a + 7 * b + 11 * v.x + 13 * v.y + 17 * list[1] + 19 * own;`,
    `var<workgroup> tile: array<u32, 4>; var<private> own = 1u;
    fn swap(i: u32, x: u32) -> u32 { tile[i] = x; own++; workgroupBarrier(); let y = tile[3 - i]; workgroupBarrier(); return y; }`,
  )

test('a kernel gives the same in phases as in generators', () => {
  const sources = fc
    .sample(block, { seed: 1, numRuns: 80 })
    .map(programOf)
    .filter((source) => validate(source).every(({ severity }) => severity !== 'error'))
    .filter((source) => !codeOf(source, 'js').includes('function*'))
  expect(sources.length).toBeGreaterThan(30)
  for (const source of sources)
    expect(run(source, 8, { workgroups: 2 }), source).toEqual(run(source, 8, { workgroups: 2, js: { strict: true } }))
})
