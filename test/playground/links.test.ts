import { deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { fragmentFor, sourceIn } from '../../examples/playground/src/links.js'

const packed = (bytes) => `#shader=${deflateSync(bytes).toString('base64url')}`

test.for(['', '\t// größer 🌒 \0 "<b>"\nconst a = 1;  '])('%j comes back whole from a link', async (source) => {
  const fragment = await fragmentFor(source)
  expect(fragment).toMatch(/^#shader=[\w-]+$/)
  expect(await sourceIn(fragment)).toBe(source)
})

test('a link that was made earlier still opens', async () => {
  expect(await sourceIn('#shader=eJxLzs8rLlFIVLBVMLQGABsjA5I')).toBe('const a = 1;')
})

test('a link that is cut, changed or not text is refused', async () => {
  const whole = packed('const a = 1;')
  const changed = `${whole.slice(0, 14)}${whole[14] === 'A' ? 'B' : 'A'}${whole.slice(15)}`
  for (const fragment of ['#shader=', '#shader=%', whole.slice(0, -4), changed, packed(Uint8Array.of(0xff))])
    await expect(sourceIn(fragment), fragment).rejects.toThrow('broken')
})

test('a text of over 500 KB goes neither in nor out', async () => {
  expect(await sourceIn(await fragmentFor(' '.repeat(500_000)))).toHaveLength(500_000)
  await expect(fragmentFor(' '.repeat(500_001))).rejects.toThrow('too large')
  await expect(sourceIn(packed(' '.repeat(500_001)))).rejects.toThrow('larger than 500 KB')
})
