// Turns colours from 0 to 1 into a texture's bytes, and back.
import { type Colour, PICTURES } from './pictures.js'
import type { Texture } from './resources.js'
import { SCALARS, type Scalar } from './scalars.js'

interface Layout {
  /** For each channel in memory, its place in RGBA. */
  order: number[]
  scalar: Scalar
  /** What a channel holds at full brightness. */
  white: number
  isWhole: boolean
}

const ORDERS = { r: [0], rg: [0, 1], rgba: [0, 1, 2, 3], bgra: [2, 1, 0, 3], depth: [0] }

const CHANNELS: Record<string, [Scalar, number]> = {
  '8unorm': [SCALARS.u8, 255],
  '8snorm': [SCALARS.i8, 127],
  '8uint': [SCALARS.u8, 255],
  '8sint': [SCALARS.i8, 127],
  '16unorm': [SCALARS.u16, 65535],
  '16snorm': [SCALARS.i16, 32767],
  '16uint': [SCALARS.u16, 255],
  '16sint': [SCALARS.i16, 255],
  '16float': [SCALARS.f16, 1],
  '32uint': [SCALARS.u32, 255],
  '32sint': [SCALARS.i32, 255],
  '32float': [SCALARS.f32, 1],
}

const LAYOUTS = new Map<string, Layout>(
  Object.entries(ORDERS).flatMap(([prefix, order]) =>
    Object.entries(CHANNELS).map(([suffix, [scalar, white]]) => [
      prefix + suffix,
      { order, scalar, white, isWhole: white > 1 },
    ]),
  ),
)

/** Those whose channels share bytes are not. */
export const isKnownFormat = (format: string): boolean => LAYOUTS.has(format)

function layoutOf(format: string): Layout {
  const layout = LAYOUTS.get(format)
  if (!layout) throw new Error(`The preview cannot read the format ${format}.`)
  return layout
}

export function rowBytes({ format, width }: Texture): number {
  const { order, scalar } = layoutOf(format)
  return width * order.length * scalar.size
}

/** A picture takes longer to work out than most shaders take to load. */
const made = new Map<string, ArrayBuffer>()

/** The texture's picture in every layer, or zeroes where it has none. Rows are tightly packed. */
export function texelsOf(texture: Texture): ArrayBuffer {
  const key = `${texture.picture} ${texture.format} ${texture.view}`
  const texels = made.get(key) ?? newTexels(texture)
  made.set(key, texels)
  return texels
}

function newTexels(texture: Texture): ArrayBuffer {
  const { format, width, height, layers, picture } = texture
  const bytes = new Uint8Array(rowBytes(texture) * height * layers)
  if (!picture) return bytes.buffer
  const { order, scalar, white, isWhole } = layoutOf(format)
  const view = new DataView(bytes.buffer)
  let at = 0
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const colour = PICTURES[picture]((x + 0.5) / width, (y + 0.5) / height)
      for (const channel of order) {
        const value = white * Math.min(Math.max(colour[channel] ?? 1, 0), 1)
        scalar.set(view, at, isWhole ? Math.round(value) : value)
        at += scalar.size
      }
    }
  for (let layer = 1; layer < layers; layer++) bytes.copyWithin(layer * at, 0, at)
  return bytes.buffer
}

/** The first layer as opaque RGBA. A single channel is grey. */
export function pixelsOf({ format, width, height }: Texture, bytes: ArrayBuffer): Uint8ClampedArray<ArrayBuffer> {
  const { order, scalar, white } = layoutOf(format)
  const view = new DataView(bytes)
  const sources: Colour = order.length === 1 ? [0, 0, 0] : [order.indexOf(0), order.indexOf(1), order.indexOf(2)]
  const pixels = new Uint8ClampedArray(4 * width * height)
  for (let i = 0; i < width * height; i++) {
    for (let channel = 0; channel < 3; channel++) {
      const source = sources[channel]
      if (source >= 0)
        pixels[4 * i + channel] = (255 / white) * scalar.get(view, (i * order.length + source) * scalar.size)
    }
    pixels[4 * i + 3] = 255
  }
  return pixels
}
