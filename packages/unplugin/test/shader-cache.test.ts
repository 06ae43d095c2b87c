import { describe, expect, test } from 'vitest'
import { ShaderCache } from '../src/shader-cache.js'

const sourceOf = (name, text) => ({ text, files: [name], contents: [text], spans: [], conditions: [] })

describe('ShaderCache', () => {
  test('checks a text once, and again when it changes', () => {
    const cache = new ShaderCache()
    const first = cache.analyze(sourceOf('a.wgsl', 'override a = 1;'))
    expect(cache.analyze(sourceOf('a.wgsl', 'override a = 1;'))).toBe(first)
    expect(cache.analyze(sourceOf('b.wgsl', 'override a = 1;')).filename).toBe('b.wgsl')
    expect(cache.analyze(sourceOf('a.wgsl', 'override b = 1;')).overrides).toEqual([{ name: 'b' }])
  })

  test('forgets the least recently used file', () => {
    const cache = new ShaderCache()
    const [idle, busy] = ['idle.wgsl', 'busy.wgsl'].map((name) => cache.analyze(sourceOf(name, '')))
    for (let i = 0; i < 1000; i++) {
      cache.analyze(sourceOf(`${i}.wgsl`, ''))
      expect(cache.analyze(sourceOf('busy.wgsl', ''))).toBe(busy)
    }
    expect(cache.analyze(sourceOf('idle.wgsl', ''))).not.toBe(idle)
  })
})
