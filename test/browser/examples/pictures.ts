import type { Page } from 'playwright-core'
import { PATIENCE } from './visit.js'

/** RGBA, top row first. */
export interface Picture {
  width: number
  height: number
  pixels: Uint8Array
}

export interface Comparison {
  /** Shares of all pixels. */
  excused: number
  wrong: number
  /** The most that a channel differs, out of 255. */
  largest: number
}

const TOLERANCE = 2
/** The least that a channel must vary around a pixel for it to lie on an edge. */
const EDGE_CONTRAST = 32
/** Edges that differ in more of the picture than this are no accident of rasterising. */
const MOST_EXCUSED = 0.005
const CHANNELS = [0, 1, 2]

/** The canvas as the browser shows it, without what the page lays over it. */
export async function pictureOf(page: Page): Promise<Picture> {
  const clip = (await page.locator('canvas').boundingBox()) ?? undefined
  const png = await page.screenshot({ clip, style: 'form, p { visibility: hidden }' })
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes]))
    const { width, height } = image
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
    context?.drawImage(image, 0, 0)
    return { width, height, pixels: new Uint8Array(context?.getImageData(0, 0, width, height).data ?? []) }
  }, new Uint8Array(png))
}

/** The first picture that passes the test. */
export async function pictureSuch(page: Page, test: (picture: Picture) => unknown, fault: string): Promise<Picture> {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; ) {
    const picture = await pictureOf(page)
    if (test(picture)) return picture
  }
  throw new Error(fault)
}

export const colourCount = ({ pixels }: Picture): number => new Set(new Uint32Array(pixels.slice().buffer)).size

const channelAt = ({ width, pixels }: Picture, x: number, y: number, channel: number): number =>
  pixels[(y * width + x) * 4 + channel]

/** The least and the most of a channel, over a pixel and its eight neighbours. */
function rangeAround(picture: Picture, x: number, y: number, channel: number): [number, number] {
  const near = (at: number, length: number): number[] => [Math.max(at - 1, 0), at, Math.min(at + 1, length - 1)]
  const values = near(y, picture.height).flatMap((row) =>
    near(x, picture.width).map((column) => channelAt(picture, column, row, channel)),
  )
  return [Math.min(...values), Math.max(...values)]
}

/** Whether `picture` has an edge here that would give the other's colour, if it were moved by less than a pixel. */
function edgeExplains(picture: Picture, other: Picture, x: number, y: number): boolean {
  const ranges = CHANNELS.map((channel) => rangeAround(picture, x, y, channel))
  return (
    ranges.some(([least, most]) => most - least >= EDGE_CONTRAST) &&
    ranges.every(([least, most], channel) => {
      const value = channelAt(other, x, y, channel)
      return value >= least - TOLERANCE && value <= most + TOLERANCE
    })
  )
}

/** A pixel that differs is excused only if an edge in each picture explains the other. */
export function compare(a: Picture, b: Picture): Comparison {
  if (a.width !== b.width || a.height !== b.height) throw new Error('the pictures differ in size')
  let [excused, wrong, largest] = [0, 0, 0]
  for (let y = 0; y < a.height; y++)
    for (let x = 0; x < a.width; x++) {
      const difference = Math.max(...CHANNELS.map((at) => Math.abs(channelAt(a, x, y, at) - channelAt(b, x, y, at))))
      largest = Math.max(largest, difference)
      if (difference <= TOLERANCE) continue
      if (edgeExplains(a, b, x, y) && edgeExplains(b, a, x, y)) excused++
      else wrong++
    }
  const count = a.width * a.height
  return { excused: excused / count, wrong: wrong / count, largest }
}

export const isSame = ({ excused, wrong }: Comparison): boolean => wrong === 0 && excused <= MOST_EXCUSED

const percent = (share: number): string => `${(share * 100).toFixed(3)}%`

export const summaryOf = ({ excused, wrong, largest }: Comparison): string =>
  `${percent(wrong)} of pixels differ, ${percent(excused)} more are excused as edges; at most by ${largest}/255`
