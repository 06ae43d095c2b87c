import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { digest, memory, remembered, rememberedAll } from './remembered.js'

beforeEach(() => {
  Object.assign(memory, { fresh: false, folder: mkdtempSync(join(tmpdir(), 'polyshade-answers-')) })
  return () => rmSync(memory.folder, { recursive: true })
})

test('a judge is asked once about each input', async () => {
  const ask = vi.fn((inputs) => inputs.map((input) => (input === 'b' ? undefined : `${input}!`)))
  expect(await rememberedAll('judge', ['a', 'b', 'a'], ask)).toEqual(['a!', undefined, 'a!'])
  expect(await rememberedAll('judge', ['c', 'b', 'a'], ask)).toEqual(['c!', undefined, 'a!'])
  expect(ask.mock.calls).toEqual([[['a', 'b']], [['c']]])
})

test('another version of the judge is asked anew', async () => {
  await remembered(['judge', 1], 'input', () => 'old')
  expect(await remembered(['judge', 2], 'input', () => 'new')).toBe('new')
})

test('a crash is not kept', async () => {
  await remembered('judge', 'input', () => ({ ok: false, crashed: true }))
  expect(await remembered('judge', 'input', () => ({ ok: true }))).toEqual({ ok: true })
})

test('fresh asks again', async () => {
  await remembered('judge', 'input', () => 'old')
  memory.fresh = true
  expect(await remembered('judge', 'input', () => 'new')).toBe('new')
})

test('recalled bytes have an ArrayBuffer of their own', async () => {
  await remembered('judge', 'input', () => ({ buffers: [Uint8Array.of(1, 0, 0, 0)] }))
  const { buffers } = await remembered('judge', 'input', () => expect.unreachable())
  expect([...new Uint32Array(buffers[0].buffer)]).toEqual([1])
})

test('inputs that differ have different keys', () => {
  const inputs = [
    ['ab', 'c'],
    ['a', 'bc'],
    [['a'], 'bc'],
    '1',
    1,
    Uint8Array.of(49),
    Uint8Array.of(49, 0),
    { a: 1 },
    { b: 1 },
  ]
  expect(new Set(inputs.map(digest)).size).toBe(inputs.length)
})
