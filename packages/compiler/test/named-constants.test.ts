import { expect, test } from 'vitest'
import { codeOf, kernel, TARGETS } from './helpers.js'

const shader = (declarations, body) => `${declarations} ${kernel(body)}`
const SPEED = shader('const SPEED = 2.5f; const UNUSED = 1f;', 'out[0] = i32(f32(out[1]) * SPEED);')

test.each([
  ['msl', 'constant float SPEED = 2.5f;'],
  ['hlsl', 'static const float SPEED = 2.5f;'],
  ['glsl', 'const float SPEED = 2.5;'],
])('a constant keeps its name in %s', (target, declaration) => {
  const code = codeOf(SPEED, target)
  expect(code).toContain(declaration)
  expect(code).toContain('* SPEED')
  expect(code).not.toContain('UNUSED')
})

test.each(TARGETS)('but not in minified %s, nor in a library', (target) => {
  for (const options of [{ minify: true }, { names: 'mangled' }])
    expect(codeOf(SPEED, target, options)).toMatch(/\* ?2\.5/)
  if (target !== 'glsl')
    expect(codeOf('const SPEED = 2.5f; fn f(t: f32) -> f32 { return t * SPEED; }', target)).not.toContain('SPEED')
})

test('an abstract constant is declared in each type that it takes, and is folded in 64 bits', () => {
  const body = 'var u = 1u; u *= N; var f = 1f; f *= N; f *= BIG + 1 - BIG; out[0] = i32(u) + i32(f);'
  const code = codeOf(shader('const N = 3; const BIG = 1e10;', body), 'hlsl')
  expect(code).toContain('static const uint N = 3u;\nstatic const float N_1 = 3.0f;')
  expect(code).toContain('u *= N;')
  expect(code).toContain('f *= N_1;')
  expect(code).toContain('f *= 1.0f;')
})

test('a constant takes no name from another symbol, and none hides it', () => {
  const declarations = 'const size = 2; fn grow(a: i32) -> i32 { const later = 3; return (a ^ size) | later; }'
  const later = 'fn later(size: i32) -> i32 { return grow(size); }'
  const code = codeOf(shader(declarations + later, 'out[0] = later(out[1]);'), 'hlsl')
  expect(code).toContain('return (a ^ size_const) | later_const;')
  expect(code).toContain('int later(int size)')
})

test('a table is named for its constant', () =>
  expect(codeOf(shader('const WEIGHTS = array(1, 4, 6);', 'out[0] = WEIGHTS[out[1]];'), 'glsl')).toContain(
    'const int WEIGHTS[3]',
  ))
