import { expect, test } from 'vitest'
import { compile } from '../src/index.js'
import { codeOf, TARGETS } from './helpers.js'
import { lines, main } from './hostile-inputs.js'
import { lowerVerified } from './lowering.js'
import { chainOf, largeConstants } from './multiplying-inputs.js'

test.each([...TARGETS, 'spirv'])('a chain of functions with a private variable each grows in line in %s', (target) => {
  const [short, long] = [100, 400].map((length) => codeOf(chainOf('private', length), target).length)
  expect(long).toBeLessThan(4.5 * short)
})

test('MSL passes a few private variables one by one, and many in a struct', () => {
  expect(codeOf(chainOf('private', 2), 'msl')).toContain('void f0(thread int& p0, thread int& p1)')
  expect(codeOf(chainOf('private', 100), 'msl')).toContain('void f0(thread Privates& privates)')
  lowerVerified(chainOf('private', 100), { target: 'msl' })
})

test('a constant keeps its shared parts shared, from the checker to SPIR-V', () => {
  const source = largeConstants(20)
  const distinct = new Set()
  const visit = (value) =>
    typeof value === 'object' && !distinct.has(value) && distinct.add(value) && value.forEach(visit)
  for (const { initializer } of lowerVerified(source, { target: 'spirv' }).globals) visit(initializer?.detail)
  expect(distinct.size).toBe(16 + 20 * 17)
  expect(codeOf(source, 'spirv').length).toBeLessThan(source.length)
})

test('an operand is read before a later call that writes hundreds of variables', () => {
  const source = `${lines(300, (i) => `var<private> p${i} = 0.0;`)}
    fn all() -> f32 { ${lines(300, (i) => `p${i} += 1;`)} return 1; } ${main('out = i32(p299 + all());')}`
  expect(codeOf(source, 'glsl')).toMatch(/float tmp = p299;\n\s*float all_result = /)
})

test.each(['msl', 'hlsl', 'spirv'])('each of 100 entry points gets just its own variables in %s', (target) => {
  const source = lines(
    100,
    (i) => `@group(0) @binding(${i % 10}) var<storage, read_write> b${i}: i32; var<workgroup> w${i}: i32;
      @compute @workgroup_size(1) fn e${i}() { b${i} = w${i}; }`,
  )
  const { entryPoints } = compile(source, { target })
  expect(entryPoints.map(({ resources }) => resources.map(({ name }) => name))).toEqual(
    entryPoints.map((_, i) => [`b${i}`]),
  )
  lowerVerified(source, { target })
})
