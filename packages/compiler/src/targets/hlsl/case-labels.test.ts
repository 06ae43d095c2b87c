import { expect, test } from 'vitest'
import { lowering, UNCHANGED } from '../../../test/passes.js'
import { avoidNegativeLabels } from './case-labels.js'

const lower = lowering([avoidNegativeLabels], { target: 'hlsl' })

const switchOn = (labels) => `fn f(n: i32) { switch n { case ${labels} { return; } default {} } }`

test('a negative label trades places with the first small value that is free', () => {
  expect(lower(switchOn('0, -5'))).toMatchInlineSnapshot(`
    "fn f(n: i32) {
      var selector: i32 = n
      selector = select(load(selector), 1i, (n == -5i))
      selector = select(load(selector), -5i, (n == 1i))
      switch load(selector)
      case 0, 1 {
        return
      }
      case default {
      }
    }"
  `)
})

test('other labels stay', () => expect(lower(switchOn('0, 5'))).toBe(UNCHANGED))

test('DXC takes any label', () => expect(lower(switchOn('-5'), { hlsl: { shaderModel: '6.0' } })).toBe(UNCHANGED))
