import { describe, expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { branchAroundCalls, orderEvaluation } from './order-evaluation.js'

const NEXT = 'var<private> n: i32; fn next() -> i32 { n += 1; return n; }'

describe('orderEvaluation', () => {
  const lower = lowering([orderEvaluation])

  test('an operand that a later call changes is read first', () => {
    expect(lower(`${NEXT} fn f() -> i32 { return n + next(); }`)).toMatchInlineSnapshot(`
      "var<private> n: i32
      fn next() -> i32 {
        n = (load(n) + 1i)
        return load(n)
      }
      fn f() -> i32 {
        let tmp: i32 = load(n)
        let next_result: i32 = next()
        return (tmp + next_result)
      }"
    `)
  })

  test('an operand that the call cannot change is read in place', () => {
    expect(lower(`${NEXT} fn f() -> i32 { var x = 1; return x + next(); }`)).toMatchInlineSnapshot(`
      "var<private> n: i32
      fn next() -> i32 {
        n = (load(n) + 1i)
        return load(n)
      }
      fn f() -> i32 {
        var x: i32 = 1i
        let next_result: i32 = next()
        return (load(x) + next_result)
      }"
    `)
  })

  test('the target of an assignment is found before its value', () => {
    const source = `${NEXT} fn f() { var v: vec2i; v[next()] = next(); v[n] = next(); }`
    expect(lower(source)).toMatchInlineSnapshot(`
      "var<private> n: i32
      fn next() -> i32 {
        n = (load(n) + 1i)
        return load(n)
      }
      fn f() {
        var v: vec2<i32> = vec2<i32>(0i, 0i)
        let next_result: i32 = next()
        v[next_result] = next()
        let index: i32 = load(n)
        let next_result#2: i32 = next()
        v[index] = next_result#2
      }"
    `)
  })

  test('a compound assignment finds its target once, and reads it before the right side', () => {
    expect(lower(`${NEXT} fn f() { var v: vec2i; v[next()] += 5; n += next(); }`)).toMatchInlineSnapshot(`
      "var<private> n: i32
      fn next() -> i32 {
        n = (load(n) + 1i)
        return load(n)
      }
      fn f() {
        var v: vec2<i32> = vec2<i32>(0i, 0i)
        let next_result: i32 = next()
        v[next_result] = (load(v[next_result]) + 5i)
        let tmp: i32 = load(n)
        let next_result#2: i32 = next()
        n = (tmp + next_result#2)
      }"
    `)
  })

  test('a call behind && runs only in a branch', () => {
    expect(lower(`${NEXT} fn f(c: bool) -> bool { return c && next() > 0; }`)).toMatchInlineSnapshot(`
      "var<private> n: i32
      fn next() -> i32 {
        n = (load(n) + 1i)
        return load(n)
      }
      fn f(c: bool) -> bool {
        var condition: bool = c
        if load(condition) {
          let next_result: i32 = next()
          condition = (next_result > 0i)
        }
        return load(condition)
      }"
    `)
  })

  test('a pointer in a let gives way to its path, with the index that it had', () => {
    const source = 'fn f() { var a: array<i32, 2>; var i = 0; let p = &a[i]; i = 1; *p = 7; }'
    expect(lower(source)).toMatchInlineSnapshot(`
      "fn f() {
        var a: array<i32, 2> = array<i32, 2>()
        var i: i32 = 0i
        let index: i32 = load(i)
        i = 1i
        a[index] = 7i
      }"
    `)
  })

  test('code with no effect stays', () => {
    const source = 'fn twice(x: i32) -> i32 { return x * 2; } fn f(x: i32) -> i32 { return twice(x) + twice(1); }'
    expect(lower(source)).toBe(UNCHANGED)
  })
})

describe('branchAroundCalls', () => {
  const lower = lowering([branchAroundCalls])

  test('even a pure call behind || runs only in a branch', () => {
    const source = 'fn g() -> bool { return true; } fn f(c: bool) -> bool { return c || g(); }'
    expect(lower(source)).toMatchInlineSnapshot(`
      "fn g() -> bool {
        return true
      }
      fn f(c: bool) -> bool {
        var condition: bool = c
        if (!load(condition)) {
          condition = g()
        }
        return load(condition)
      }"
    `)
  })

  test('a call on the left always runs, and stays', () => {
    const source = 'fn g() -> bool { return true; } fn f(c: bool) -> bool { return g() || c; }'
    expect(lower(source)).toBe(UNCHANGED)
  })
})
