import { expect, test } from 'vitest'
import { compile, reflect, validate } from '../src/index.js'
import { joined, linkError, linked, placeOf } from './linking.js'

const USE = { 'main.wesl': 'import constants::X;\nconst a = X;' }

test.each([
  [4, '4'],
  [-0, '0'],
  [-3, '-3'],
  [0.5, '0.5'],
  [1e-7, '1e-7'],
  [2 ** 53 - 1, '9007199254740991'],
  [2 ** 53, '9007199254740992.0'],
  [1e21, '1e+21'],
  [false, 'false'],
  ['2.0', '2.0'],
  [' vec3<f32>(1, /* g */ 0.5,\n0) // tint', 'vec3<f32>(1, 0.5, 0)'],
])('%j is %s', async (X, text) => {
  const source = await linked(USE, { constants: { X } })
  expect(source.text).toContain(`const X = ${text};`)
  expect([validate(source), source.files]).toEqual([[], ['/app/main.wesl']])
})

test('a value stays one operand, and is declared once for all the modules that use it', async () => {
  const files = {
    'main.wesl': 'const N = constants::N * 2; fn f(M: i32) { var v: array<f32, constants::M>; _ = package::a::k; }',
    'a.wesl': 'import constants; const k = constants::N + constants::filter;',
  }
  const source = await linked(files, { constants: { N: '1 + 2', M: 2, filter: 1, UNUSED: 'not WGSL' } })
  const values = Object.fromEntries(reflect(source).constants.map(({ name, value }) => [name, value]))
  expect(values).toEqual({ N: 6, N0: 3, M: 2, k: 4, host_filter: 1 })
})

test.each([
  '1; fn evil() {}',
  '1, 2',
  '',
  '(1',
  '1 /* open',
  'a',
  'package::b::k',
  '1\n#include b',
  '1 }',
  '1u, @if(A)',
])('%j is refused at its use', async (X) => {
  const error = await linkError({ ...USE, 'b.wesl': 'const k = 1;' }, { constants: { X } })
  expect(`${placeOf(error)} ${error.code}`).toBe('main.wesl:2:11 invalid-constant')
})

test('a value of a wrong type is an error at its use, where its map leads too', async () => {
  const [error] = validate(await linked(USE, { constants: { X: 'vec3f(1, true)' } }))
  expect(placeOf(error)).toBe('main.wesl:2:11')
  const { map } = compile(await linked(USE, { constants: { X: 1 } }), { target: 'wgsl', sourceMap: true })
  expect(map.sources).toEqual(['/app/main.wesl'])
})

test.each(['LIGHTS', 'toString'])(
  '%s, which is not given, is an error at its use that says how to give it',
  async (name) => {
    const files = {
      'main.wesl': 'const a = package::b::k;',
      'b.wesl': `import constants::{${name}, IDLE};\nconst k = ${name};`,
    }
    const error = await linkError(files, { constants: { LIGHT: 1 } })
    expect(`${placeOf(error)} ${error.code}`).toBe('b.wesl:2:11 missing-constant')
    for (const way of [`constants: { ${name}`, `?const.${name}=`, `--const ${name}=`])
      expect(error.notes[0].message).toContain(way)
  },
)

test.each([[Number.NaN], [Number.POSITIVE_INFINITY], [null], [1n], [[1]]])('%s is no value', (X) =>
  expect(linked(USE, { constants: { X } })).rejects.toThrow(TypeError),
)

test("a module or a package called constants keeps its meaning, and the host's values come last", async () => {
  const options = { constants: { A: 0, B: 0 } }
  const main = 'const c = constants::A + constants::B;'
  const own = { 'main.wesl': `import package::constants; ${main}`, 'constants.wesl': 'const A = 1; const B = 2;' }
  expect(await joined(own, options)).toBe('const c = A + B; const A = 1; const B = 2;')
  const installed = { 'main.wesl': main, 'node_modules/constants/lib.wesl': 'const A = 1;' }
  expect(await joined(installed, options)).toBe('const c = A + B; const A = 1; const B = 0;')
  expect(await joined({ 'main.wesl': main, 'wesl.toml': '[dependencies]' }, options)).toContain('const A = 0;')
})

test('a library may pass a constant on, which the host need give only if it is used', async () => {
  const files = { 'main.wesl': 'import package::b::*; const a = N;', 'b.wesl': 'public import constants::{N, M};' }
  expect(await joined(files, { constants: { N: 1 } })).toBe('const a = N; const N = 1;')
})
