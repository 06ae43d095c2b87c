import { expect, test } from 'vitest'
import { ShortNames } from './short-names.js'
import { mostUsedFirst, nameSlots, rankByUse, Slots } from './slots.js'

test('names grow by a letter only when the shorter ones run out, and never repeat', () => {
  const sequence = new ShortNames((name) => name === 'b')
  const names = Array.from({ length: 4000 }, (_, i) => sequence.at(i))
  expect([names[0], names[1], names[50], names[51], names[3274], names[3275]]).toEqual([
    'a',
    'c',
    'Z',
    'aa',
    'Z9',
    'aaa',
  ])
  expect(new Set(names).size).toBe(names.length)
})

test('locals that are never in scope together share a slot', () => {
  const slots = new Slots()
  const outer = slots.local()
  slots.openScope()
  const inner = slots.local()
  slots.closeScope()
  expect(inner).not.toBe(outer)
  expect(slots.local()).toBe(inner)
  slots.beginFunction()
  expect(slots.local()).toBe(outer)
})

test.each([
  ['by use', rankByUse, 'edca'],
  ['in order, after the two most used', (slots) => mostUsedFirst(slots, 2), 'deac'],
])('slots are named %s', (_, rank, expected) => {
  const slots = [1, 2, 3, 4].map((uses, index) => ({ index, uses, name: '' }))
  nameSlots(rank(slots), new ShortNames(() => false), new Set('b'))
  expect(slots.map(({ name }) => name).join('')).toBe(expected)
})
