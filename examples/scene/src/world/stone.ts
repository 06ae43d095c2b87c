import { noise } from './noise.js'

/** One mip level of a square RGBA texture. */
export interface Level {
  size: number
  pixels: Uint8ClampedArray<ArrayBuffer>
}

const SIZE = 256

/** Veined stone that tiles, as its brightness at a point. Detail too fine for `size` pixels is left out. */
function marble(u: number, v: number, size: number): number {
  let swirl = 0
  for (let period = 4; period < size; period *= 2)
    swirl += (noise(u * period, v * period, period) - 0.5) / period ** 0.8
  const vein = (1 - Math.abs(Math.sin(2 * Math.PI * (u + v + swirl * 2.5)))) ** 5
  return 0.85 + swirl * 0.7 - vein * 0.5
}

function paint(size: number): Level {
  const pixels = new Uint8ClampedArray(size * size * 4)
  for (let y = 0; y < size; y++)
    for (let x = 0; x < size; x++) {
      const light = marble((x + 0.5) / size, (y + 0.5) / size, size)
      pixels.set([255 * light, 255 * light ** 1.15, 255 * light ** 1.25, 255], (y * size + x) * 4)
    }
  return { size, pixels }
}

/** From the largest level down to 16 pixels. */
export const stoneLevels: Level[] = [0, 1, 2, 3, 4].map((level) => paint(SIZE >> level))
