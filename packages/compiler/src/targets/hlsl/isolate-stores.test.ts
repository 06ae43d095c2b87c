import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { isolateStores } from './isolate-stores.js'

const lower = lowering([isolateStores], { target: 'hlsl' })

const OUT = '@group(0) @binding(0) var<storage, read_write> out: vec4i;'

test('a store to a place that is touched again goes into a loop that runs once', () => {
  expect(lower(`${OUT} fn f() { out.x = 1; out.y = out.x; }`)).toMatchInlineSnapshot(`
    "var<storage> out: vec4<i32>
    fn f() {
      loop {
        out.x = 1i
        break
      }
      out.y = load(out.x)
    }"
  `)
})

test('the loop has a counter if another arm makes the store too', () => {
  const source = `${OUT} fn f(c: bool) { if c { out.x = 1; out.y = out.x; } else { out.x = 2; } }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<storage> out: vec4<i32>
    fn f(c: bool) {
      if c {
        block {
          var lap: u32 «[loop]» = 0u
          while (load(lap) < 1u) {
            out.x = 1i
          }
          continuing {
            lap = (load(lap) + 1u)
          }
        }
        out.y = load(out.x)
      }
      else {
        out.x = 2i
      }
    }"
  `)
})

test('a store is followed through a return, into the caller', () => {
  const source = `${OUT} fn g(c: bool) { if c { out.x = 1; return; } } fn f() { g(true); out.x = 2; }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "var<storage> out: vec4<i32>
    fn g(c: bool) {
      if c {
        loop {
          out.x = 1i
          break
        }
        return
      }
    }
    fn f() {
      g(true)
      out.x = 2i
    }"
  `)
})

test('stores to different places stay', () => {
  expect(lower(`${OUT} fn f() { out.y = 1; out.x = 2; }`)).toBe(UNCHANGED)
})

test('a barrier keeps stores apart already', () => {
  expect(lower(`${OUT} fn f() { out.x = 1; storageBarrier(); out.x = 2; }`)).toBe(UNCHANGED)
})

test('DXC needs none of it', () => {
  expect(lower(`${OUT} fn f() { out.x = 1; out.x = 2; }`, { hlsl: { shaderModel: '6.0' } })).toBe(UNCHANGED)
})

test('a table that is filled in order is left alone, until a place is written again', () => {
  const table = 'var<workgroup> table: array<i32, 4>;'
  const filled = 'table[0] = 1; table[1] = 2; table[3] = 4;'
  const isolated = (body: string) =>
    [...lower(`${table} fn f() { ${filled} ${body} }`).matchAll(/loop \{\s+(.*)/g)].map(([, store]) => store)
  expect(lower(`${table} fn f() { ${filled} }`)).toBe(UNCHANGED)
  expect(isolated('table[2] = 3;')).toEqual(['table[3i] = 4i'])
  expect(isolated('table[1] = 5; table[3] = 6;')).toEqual(['table[1i] = 2i', 'table[3i] = 4i'])
})
