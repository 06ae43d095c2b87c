import { readFileSync, writeFileSync } from 'node:fs'
import { decode, encode } from 'fast-png'

/** The most that any channel differs from the PNG's, out of 255. With UPDATE_IMAGES set, it stores the pixels first. */
export function differenceFromStored(file: URL, pixels: Float32Array, size: { width: number; height: number }): number {
  const data = Uint8ClampedArray.from(pixels, (channel) => channel * 255)
  if (process.env.UPDATE_IMAGES) writeFileSync(file, encode({ ...size, data }))
  const stored = decode(readFileSync(file))
  if (stored.width !== size.width || stored.data.length !== data.length) return Infinity
  return data.reduce((most, channel, i) => Math.max(most, Math.abs(channel - stored.data[i])), 0)
}
