import { describe, expect, test } from 'vitest'
import { ShaderCache } from '../src/shader-cache.js'

describe('ShaderCache', () => {
  test('checks a text once, and again when it changes', () => {
    const cache = new ShaderCache()
    const first = cache.analyze('a.wgsl', 'override a = 1;')
    expect(cache.analyze('a.wgsl', 'override a = 1;')).toBe(first)
    expect(cache.analyze('b.wgsl', 'override a = 1;').filename).toBe('b.wgsl')
    expect(cache.analyze('a.wgsl', 'override b = 1;').overrides).toEqual([{ name: 'b' }])
  })

  test('forgets the least recently used file', () => {
    const cache = new ShaderCache()
    const [idle, busy] = ['idle.wgsl', 'busy.wgsl'].map((name) => cache.analyze(name, ''))
    for (let i = 0; i < 1000; i++) {
      cache.analyze(`${i}.wgsl`, '')
      expect(cache.analyze('busy.wgsl', '')).toBe(busy)
    }
    expect(cache.analyze('idle.wgsl', '')).not.toBe(idle)
  })
})
