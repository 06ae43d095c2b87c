// What `keepOverrides` reports and refuses. The suites `kept-overrides/` of the conformance run judge what it computes.
import { describe, expect, test } from 'vitest'
import { compile } from '../src/index.js'
import { lowerVerified } from './lowering.js'
import { OVERRIDE_EXAMPLES } from './override-examples.js'

const TARGETS = ['spirv', 'msl', 'hlsl', 'glsl']

const OUT = '@group(0) @binding(0) var<storage, read_write> out: u32;'
const TUNED = `${OUT}
  override first = 1u; @id(0) override numbered = 2u; override twice = first * 2; override idle: f32;
  @compute @workgroup_size(1) fn main() { out = numbered + twice; }
  @compute @workgroup_size(1) fn other() { out = numbered; }`

const kept = (source, target, options = {}) => compile(source, { target, keepOverrides: true, ...options })
const slotsOf = ({ overrides }) => overrides.map(({ name, slot }) => `${name} ${slot}`).join(', ')

function refusal(source, target, options = {}) {
  try {
    kept(source, target, options)
  } catch ({ diagnostics: [{ code, message, notes }] }) {
    return `${code}: ${message}; ${notes[0].message}`
  }
  return 'accepted'
}

describe.each(TARGETS)('%s', (target) => {
  const listed = (options) => slotsOf(kept(TUNED, target, { entryPoint: 'main', ...options }).entryPoints[0])

  test('the examples lower to valid IR', () => {
    for (const source of new Set(OVERRIDE_EXAMPLES.map(({ source }) => source)))
      expect(() => lowerVerified(source, { target, keepOverrides: true })).not.toThrow()
  })

  test('an entry point lists what it uses, at slots that no option moves', () => {
    expect(listed()).toBe('first 1, numbered 0, twice 2')
    expect(listed({ entryPoint: 'other' })).toBe('numbered 0')
    expect(listed({ keepOverrides: ['twice', '0'] })).toBe('numbered 0, twice 2')
    expect(listed({ overrides: { twice: 5 } })).toBe('numbered 0')
    expect(listed({ keepOverrides: [] })).toBe('')
  })

  test('a default that is not kept still follows one that is', () => {
    expect(listed({ keepOverrides: ['first'] })).toBe('first 1')
  })

  test('with nothing kept, the output is as without the option', () => {
    const plain = compile(TUNED, { target, entryPoint: 'main' })
    expect(plain.entryPoints[0]).not.toHaveProperty('overrides')
    expect(kept(TUNED, target, { entryPoint: 'main', keepOverrides: false })).toEqual(plain)
    expect(kept(TUNED, target, { entryPoint: 'main', keepOverrides: [] }).code).toEqual(plain.code)
  })

  test('a name must exist, and one that is left out needs a value', () => {
    expect(refusal(TUNED, target, { keepOverrides: ['frist'] })).toMatch(/^unknown-override: .* 'frist'/)
    const needy = `${OUT} override a: u32; override b = 1u; @compute @workgroup_size(1) fn main() { out = a + b; }`
    expect(refusal(needy, target)).toBe('accepted')
    expect(refusal(needy, target, { keepOverrides: ['b'] })).toMatch(/^missing-override: the override 'a'/)
  })

  test.each([
    ['u32(scale * 4) + n', /a floating-point value, while the override 'scale' is kept; bake 'scale' in/],
    ['countOneBits(n + half)', /a call to 'countOneBits', while the overrides 'n' and 'half' are kept/],
    ['vec2(n, 1).x', /a part of a composite value, while the override 'n' is kept/],
  ])('a length of %s says what to bake', (length, message) => {
    const source = `override scale = 1.0; override n = 4u; override half = n / 2; var<workgroup> cells: array<u32, ${length}>;
      @compute @workgroup_size(1) fn main() { cells[0] = 1; }`
    expect(refusal(source, target)).toMatch(message)
    expect(refusal(source, target)).toMatch(/^unsupported-on-target/)
    expect(refusal(source, target, { overrides: { scale: 2, n: 6, half: 1 } })).toBe('accepted')
  })

  test('an untyped buffer cannot have an open size', () => {
    const source = `override n = 16u; var<workgroup> bytes: buffer<n>;
      @compute @workgroup_size(1) fn main() { *bufferView<u32>(&bytes, 0) = 1; }`
    expect(refusal(source, target)).toMatch(/the size of the buffer 'bytes', while the override 'n' is kept/)
  })

  test('a long chain of defaults, each used twice, gives an output in proportion', () => {
    const chain = Array.from({ length: 200 }, (_, i) => `override n${i + 1} = n${i} / n${i};`).join('')
    const source = `override n0 = 1; ${chain} var<workgroup> cells: array<u32, n200>;
      @compute @workgroup_size(1) fn main() { cells[0] = 1; }`
    expect(kept(source, target).code.length).toBeLessThan(200_000)
  })
})

describe.each(['msl', 'hlsl', 'glsl'])('the names in %s', (target) => {
  const source = `${OUT} override é = 1u; override e = 2u; struct S { OVERRIDE_e: u32 }
    @compute @workgroup_size(1) fn main() { let OVERRIDE_e_1 = S(é); out = OVERRIDE_e_1.OVERRIDE_e + e; }`

  test.each(['readable', 'mangled', 'minified'])('are distinct, and the same when %s', (names) => {
    const { code, entryPoints } = kept(source, target, { names, keepNames: ['OVERRIDE_e'] })
    expect(entryPoints[0].overrides.map(({ outputName }) => outputName)).toEqual(['OVERRIDE_e', 'OVERRIDE_e_1'])
    expect(code).not.toMatch(/\.OVERRIDE_|\bOVERRIDE_e_1 =/)
  })
})

const KERNELS = (second) => `override n = 8u;
  @compute @workgroup_size(n * 2) fn main() {} @compute @workgroup_size(${second}) fn other() {}`

test('before SPIR-V 1.6, the kernels of a module share an open workgroup size', () => {
  expect(refusal(KERNELS('n * 2'), 'spirv')).toBe('accepted')
  expect(refusal(KERNELS('16'), 'spirv')).toMatch(/different workgroup sizes.*bake 'n' in.*'1\.6'/)
  expect(refusal(KERNELS('16'), 'spirv', { entryPoint: 'main' })).toBe('accepted')
  expect(refusal(KERNELS('16'), 'spirv', { spirv: { version: '1.6' } })).toBe('accepted')
  expect(kept(KERNELS('n * 2'), 'spirv').entryPoints[0].workgroupSize).toEqual([null, 1, 1])
})

test('a subgroup size in SPIR-V is reported by its override', () => {
  const source = (size) => `enable subgroups, subgroup_size_control; override lanes = 8u;
    @compute @workgroup_size(32) @subgroup_size(${size}) fn main() {}`
  expect(kept(source('lanes'), 'spirv').entryPoints[0].spirv.subgroupSizeOverride).toBe('lanes')
  expect(refusal(source('lanes * 2'), 'spirv')).toMatch(/a subgroup size.*bake 'lanes' in/)
})

test('GLSL ES takes an override as a workgroup size, and no expression', () => {
  expect(refusal(KERNELS('n'), 'glsl', { entryPoint: 'other' })).toBe('accepted')
  expect(refusal(KERNELS('n'), 'glsl', { entryPoint: 'main' })).toMatch(/bake 'n' in.*; or choose GLSL 450$/)
})

test('a Metal host is told of the threadgroup memory to allot', () => {
  const source = `override n = 8u; var<workgroup> a: array<vec3f, n * 2>; var<workgroup> b: array<bool, n>;
    @compute @workgroup_size(1) fn main() { b[0] = true; } @compute @workgroup_size(1) fn other() { a[0].x = 1; }`
  expect(kept(source, 'msl').entryPoints.map(({ msl }) => msl.threadgroupArrays)).toEqual([
    [{ name: 'b', slot: 1, length: 'n', stride: 1 }],
    [{ name: 'a', slot: 0, length: 'n * 2', stride: 16 }],
  ])
})

test('a library keeps overrides, but has nowhere to start a private variable from one', () => {
  const library = 'override n = 2u; override m = n + 1; fn next() -> u32 { return m; }'
  expect(kept(library, 'hlsl').code).toContain('#ifndef OVERRIDE_m')
  expect(refusal(`${library} var<private> p = m;`, 'hlsl')).toMatch(/the initial value of 'p'.*bake 'm' in/)
})

test('WGSL stays as it is, and with `pipeline` bakes only the others', () => {
  expect(kept(TUNED, 'wgsl').code).toBe(TUNED)
  const { code } = kept(TUNED, 'wgsl', { keepOverrides: ['first'], pipeline: true })
  expect(code).toMatch(/override first = 1u;.*const numbered.*override twice = first \* 2/)
})

test('the option is checked', () => {
  expect(() => kept(TUNED, 'msl', { keepOverrides: 'first' })).toThrow(
    /'keepOverrides' must be true, false or an array/,
  )
})
