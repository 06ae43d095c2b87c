import { analyze } from '@polyshade/compiler'
import { expect, test, vi } from 'vitest'
import { ShaderCache } from '../src/shader-cache.js'

const sourceOf = (name, text, contents = [text]) => ({ text, files: [name], contents, conditions: [] })
const checked = (cache, source, permutation = '') => cache.get(source, permutation, () => analyze(source))

test('checks a text once, and again when it, its file or its conditions differ', () => {
  const cache = new ShaderCache()
  const text = 'override a = 1;'
  const first = checked(cache, sourceOf('a.wgsl', text))
  expect(checked(cache, sourceOf('b.wgsl', text)).filename).toBe('b.wgsl')
  expect(checked(cache, sourceOf('a.wgsl', text), 'FOG')).not.toBe(first)
  expect(checked(cache, sourceOf('a.wgsl', text))).toBe(first)
  expect(checked(cache, sourceOf('a.wgsl', text, [`\n${text}`]))).not.toBe(first)
  expect(checked(cache, sourceOf('a.wgsl', 'override b = 1;')).overrides).toEqual([{ name: 'b' }])
})

test('remembers an error', () => {
  const cache = new ShaderCache()
  const check = vi.fn(() => analyze('const a = b;'))
  for (const _ of [1, 2]) expect(() => cache.get(sourceOf('a.wgsl', ''), '', check)).toThrow('unknown-identifier')
  expect(check).toHaveBeenCalledOnce()
})

test.each([
  [1000, 0],
  [10, 100_000],
])('forgets the least recently used among %i files of %i characters', (files, length) => {
  const cache = new ShaderCache()
  const [idle, busy] = ['idle.wgsl', 'busy.wgsl'].map((name) => checked(cache, sourceOf(name, '')))
  for (let i = 0; i < files; i++) {
    checked(cache, sourceOf(`${i}.wgsl`, ' '.repeat(length)))
    expect(checked(cache, sourceOf('busy.wgsl', ''))).toBe(busy)
  }
  expect(checked(cache, sourceOf('idle.wgsl', ''))).not.toBe(idle)
})

test('edits of one file push no other out', () => {
  const cache = new ShaderCache()
  const idle = checked(cache, sourceOf('idle.wgsl', ''))
  for (let i = 0; i < 1000; i++) checked(cache, sourceOf('edited.wgsl', `const a = ${i};`))
  expect(checked(cache, sourceOf('idle.wgsl', ''))).toBe(idle)
})

test('holds one file that is over the budget', () => {
  const cache = new ShaderCache()
  const source = sourceOf('huge.wgsl', ' '.repeat(1_000_000))
  expect(checked(cache, source)).toBe(checked(cache, source))
})
