import { describe, expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../test/passes.js'
import { endWithReturn, shapeLoops, simplifySwitches } from './control-flow.js'

describe('shapeLoops', () => {
  const lower = lowering([shapeLoops])

  test('with no continue, continuing joins the body', () => {
    const source = 'fn f() { var i = 0; loop { continuing { i = i + 1; break if i > 3; } } }'
    expect(lower(source)).toMatchInlineSnapshot(`
      "fn f() {
        var i: i32 = 0i
        loop {
          i = (load(i) + 1i)
          if (load(i) > 3i) {
            break
          }
        }
      }"
    `)
  })

  test('with a continue, it runs at the head of every lap but the first', () => {
    const source =
      'fn f(c: bool, n: i32) { loop { let next = n + 1; if c { continue; } continuing { break if next > 3; } } }'
    expect(lower(source)).toMatchInlineSnapshot(`
      "fn f(c: bool, n: i32) {
        block {
          var started: bool = false
          var next: i32 = 0i
          loop {
            if load(started) {
              if (load(next) > 3i) {
                break
              }
            }
            started = true
            next = (n + 1i)
            if c {
              continue
            }
          }
        }
      }"
    `)
  })

  test('a step that fits a for header stays', () => {
    expect(lower('fn f() { for (var i = 0; i < 4; i++) { continue; } }')).toBe(UNCHANGED)
  })
})

describe('simplifySwitches', () => {
  const lower = lowering([simplifySwitches])

  test('a continue leaves the switch through a flag', () => {
    const source = 'fn f(n: i32) { loop { switch n { case 1 { continue; } default {} } break; } }'
    expect(lower(source)).toMatchInlineSnapshot(`
      "fn f(n: i32) {
        loop {
          var continuing: bool = false
          switch n
          case 1 {
            continuing = true
            break
          }
          case default {
          }
          if load(continuing) {
            continue
          }
          break
        }
      }"
    `)
  })

  test('a switch with one body becomes a loop that runs once', () => {
    const source = 'fn f(n: i32) { var x = 0; switch n { case 1, default { x = 1; } } }'
    expect(lower(source)).toMatchInlineSnapshot(`
      "fn f(n: i32) {
        var x: i32 = 0i
        loop {
          x = 1i
          break
        }
      }"
    `)
  })

  test('the continue of a loop inside a case stays', () => {
    const source = 'fn f(n: i32) { switch n { case 1 { while n > 0 { continue; } } default {} } }'
    expect(lower(source)).toBe(UNCHANGED)
  })
})

describe('endWithReturn', () => {
  const lower = lowering([endWithReturn])

  test('a function that returns from a loop gets a last return', () => {
    expect(lower('fn f() -> i32 { loop { return 1; } }')).toMatchInlineSnapshot(`
      "fn f() -> i32 {
        loop {
          return 1i
        }
        return 0i
      }"
    `)
  })

  test('one whose last branch returns in both arms stays', () => {
    expect(lower('fn f(c: bool) -> i32 { if c { return 1; } else { return 2; } }')).toBe(UNCHANGED)
  })
})
