import { expect, test } from 'vitest'
import { compile, reflect, validate } from '../src/index.js'

const HEAD = 'override n: u32; override flag: bool; const one = 1; const list = array(1, 2);'
const baked = (rest, options = {}) =>
  compile(`${HEAD} ${rest}`, { target: 'wgsl', overrides: { n: 1, flag: true }, ...options }).code

test.each([
  ['1 << n', 'i32(1 << n)'],
  ['one >> n', 'i32(one >> n)'],
  ['((1 + 2) * 3) << (n)', 'i32(((1 + 2) * 3) << (n))'],
  ['(array(1, 2))[n]', 'i32((array(1, 2))[n])'],
  ['list[list[n] - 1]', 'i32(list[i32(list[n]) - 1])'],
  ['select(vec2(1), vec2(2), flag).x', 'vec2<i32>(select(vec2(1), vec2(2), flag)).x'],
  ['array(vec2(1), vec2(2))[n][n]', 'vec2<i32>(array(vec2(1), vec2(2))[n])[n]'],
  ['1u << n', '1u << n'],
  ['1 << 2', '1 << 2'],
])('plain WGSL keeps the type of %s when it bakes', (written, expected) => {
  const code = baked(`fn f() { let x = ${written}; }`)
  expect(code).toContain(`let x = ${expected};`)
  expect(validate(code)).toEqual([])
})

test.each([false, 'safe', true])(
  'a vector that follows from a baked override keeps its type, with minify: %s',
  (minify) => {
    const rest = `override wrapped = ((vec2(1) << vec2(n)) * 2147483647 / 2).x;
    @compute @workgroup_size(1) fn main() { var x = ((vec2(1) << vec2(n)) * 2147483647 / 2).x; x++; }`
    const code = baked(rest, { minify })
    expect(code.match(/vec2<i32>\(vec2\(1\)/g)).toHaveLength(2)
    expect(reflect(code).overrides).toEqual([{ name: 'wrapped', type: 'i32', default: -1 }])
  },
)

test.each([false, 'safe'])('what follows from a baked override wraps as it did, with minify: %s', (minify) => {
  const code = baked('override wrapped = (1 << n) * 2147483647 / 2;', { minify })
  expect(reflect(code).overrides).toEqual([{ name: 'wrapped', type: 'i32', default: -1 }])
})

test('nothing is converted in a declaration that goes', () => {
  const rest = 'override m = 1 << n; fn unused() { _ = 1 << n; } @compute @workgroup_size(1 << n) fn main() {}'
  const code = baked(rest, { entryPoint: 'main', overrides: { n: 1, m: 5 } })
  expect(code).toMatch(/const m: i32 = 5; {2}@compute @workgroup_size\(i32\(1 << n\)\) fn main\(\) {}$/)
})
