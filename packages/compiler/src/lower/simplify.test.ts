import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { simplify } from './simplify.js'

const lower = lowering([simplify])

test('a branch that a variable decides goes, with the function that only it called', () => {
  const source = `
    var<private> n: i32;
    fn costly() { n = 1; }
    @compute @workgroup_size(1) fn main() { var fancy = false; if fancy { costly(); } else { n = 2; } }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<private> n: i32
    @compute fn main() {
      var fancy: bool
      n = 2i
    }"
  `)
})

test('an initial value that every path overwrites goes', () => {
  const source = 'fn f(c: bool) -> i32 { var x = 9; if c { x = 1; } else { x = 2; } return x; }'
  expect(lower(source)).toMatchInlineSnapshot(`
    "fn f(c: bool) -> i32 {
      var x: i32
      if c {
        x = 1i
      }
      else {
        x = 2i
      }
      return load(x)
    }"
  `)
})

test('one that some path reads stays', () => {
  expect(lower('fn f(c: bool) -> i32 { var x = 9; if c { x = 1; } return x; }')).toBe(UNCHANGED)
})

const func = (body, result = 'i32') => `fn f(c: bool, k: i32) -> ${result} { ${body} }`

test.each([
  ['a partial write', func('var v: vec2f; v.x = 1; return v;', 'vec2f')],
  ['a later lap', func('loop { var x: i32; if c { return x + k; } x = k; }')],
  ['a pointer argument', `fn g(p: ptr<function, i32>) { *p += 1; } ${func('var x: i32; g(&x); return x;')}`],
  ['a pointer in a let', func('var x: i32; let p = &x; let y = *p; x = k; return x + y;')],
])('a zero stays for %s', (_, source) => expect(lower(source)).toBe(UNCHANGED))

test('a value does not fall through to the next case', () => {
  const source = func('var x = 1; switch k { case 0 { x = 2; } default { return x + 0; } } return x + 0;')
  expect(lower(source)).toMatchInlineSnapshot(`
    "fn f(c: bool, k: i32) -> i32 {
      var x: i32
      switch k
      case 0 {
        x = 2i
      }
      case default {
        return 1i
      }
      return 2i
    }"
  `)
})

test('a constant that is only assigned is followed too', () => {
  expect(lower(func('var x = k; x = 2; return x + 1;'))).toMatchInlineSnapshot(`
    "fn f(c: bool, k: i32) -> i32 {
      var x: i32 = k
      x = 2i
      return 3i
    }"
  `)
})

test('a variable that is zero divides as it would at run time', () => {
  expect(lower(func('var d = 0; return vec2(7 / d, 7 % d);', 'vec2i'))).toMatchInlineSnapshot(`
    "fn f(c: bool, k: i32) -> vec2<i32> {
      var d: i32
      return vec2<i32>(7i, 0i)
    }"
  `)
})

test.each([
  ['a constant division by zero', 'let d = 0; return k / (d + 0);'],
  ['a constant index out of range', 'let i = 2; return vec2(k)[i + 1];'],
  ["a counter's first value", 'var i = 0; while c { i += 1; } return i + 1;'],
])('nothing folds to %s', (_, body) => expect(lower(func(body))).toBe(UNCHANGED))
