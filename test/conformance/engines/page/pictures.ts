// Pictures are `{ width, height, pixels }`: RGBA, top row first.

const TOLERANCE = 3

/** Call it in the task that drew. */
export function pictureOf(canvas) {
  const { width, height } = canvas
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  context.drawImage(canvas, 0, 0)
  return { width, height, pixels: context.getImageData(0, 0, width, height).data }
}

export const colourAt = ({ width, pixels }, x, y) => [...pixels.slice((y * width + x) * 4, (y * width + x + 1) * 4)]

/** `shade` is given the centre of each pixel, and gives red, green and blue from 0 to 1. */
export function painted({ width, height }, shade) {
  const pixels = new Uint8ClampedArray(width * height * 4)
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      pixels.set(
        [...shade(x + 0.5, y + 0.5), 1].map((value) => value * 255),
        (y * width + x) * 4,
      )
  return { width, height, pixels }
}

export const turnedOver = (picture) =>
  painted(picture, (x, y) =>
    colourAt(picture, x - 0.5, picture.height - y - 0.5)
      .slice(0, 3)
      .map((value) => value / 255),
  )

/** Nothing, if no channel of any pixel differs by more than the tolerance. */
export function differenceOf(actual, expected) {
  if (actual.pixels.length !== expected.pixels.length) return 'the sizes differ'
  const at = actual.pixels.findIndex((value, i) => Math.abs(value - expected.pixels[i]) > TOLERANCE) >> 2
  const [x, y] = [at % actual.width, Math.floor(at / actual.width)]
  return at < 0 ? undefined : `pixel ${x},${y} is ${colourAt(actual, x, y)}, not ${colourAt(expected, x, y)}`
}

export function expectPicture(title, actual, expected) {
  const difference = differenceOf(actual, typeof expected === 'function' ? painted(actual, expected) : expected)
  if (difference) throw new Error(`${title}: ${difference}`)
}

/** Makes its value once for each argument. */
export function onceEach(make) {
  const made = new Map()
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)
}

/** A 2 by 2 texture, row by row. */
export const TEXELS = [
  [1, 0.2, 0.4],
  [0.2, 1, 0.6],
  [0.6, 0.4, 1],
  [0.8, 0.8, 0.2],
]
export const TEXEL_BYTES = Uint8Array.from(
  TEXELS.flatMap((texel) => [...texel, 1]),
  (value) => value * 255,
)
export const texelAt = (u, v) => TEXELS[Number(u > 0.5) + 2 * Number(v > 0.5)]
