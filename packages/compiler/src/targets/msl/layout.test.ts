import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { copyPackedArguments } from './layout.js'

const lower = lowering([copyPackedArguments])

test('a packed member is passed as a copy, which is written back', () => {
  const source = `
    struct S { v: vec3f }
    @group(0) @binding(0) var<storage, read_write> stored: S;
    fn clear(p: ptr<function, vec3f>) { *p = vec3f(); }
    fn f() { var s = stored; clear(&s.v); }`
  expect(lower(source)).toMatchInlineSnapshot(`
    "struct S { v: vec3<f32> @0 }
    var<storage> stored: S
    fn clear(p: ptr<function, vec3<f32>, read_write>) {
      (*p) = vec3<f32>(0f, 0f, 0f)
    }
    fn f() {
      var s: S = load(stored)
      var unpacked: vec3<f32> = load(s.v)
      clear(‹unpacked›)
      s.v = load(unpacked)
    }"
  `)
})

test('a struct that no buffer holds is not packed', () => {
  const source = `
    struct S { v: vec3f }
    fn clear(p: ptr<function, vec3f>) { *p = vec3f(); }
    fn f() { var s: S; clear(&s.v); }`
  expect(lower(source)).toBe(UNCHANGED)
})
