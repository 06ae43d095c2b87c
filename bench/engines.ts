// A frame on Pixi's WebGL renderer with our GLSL for a filter's WGSL, beside one with the filter's hand-written GLSL.
import { withEnginePage } from '../test/browser/engine-page.js'
import { filterNames, judgeFilter } from '../test/browser/pixi-filters.js'
import { medianOf, type Row, ratioOf, spreadOf } from './row.js'

/** Large enough that shading, and not the calls to WebGL, takes most of a frame. */
const FRAMES = { size: 512, rounds: 15 }

export function measure(): Promise<Row[]> {
  return withEnginePage(async (page) => {
    const filters: { name: string; ratio: number; time: number }[] = []
    for (const name of filterNames()) {
      const { shaders, disagreement, fault } = await judgeFilter(page, name)
      if (disagreement || fault) continue
      const [ours, theirs] = await page.call<number[][]>('pixi-filters', 'timeFrames', name, shaders, FRAMES)
      filters.push({ name, ratio: ratioOf(ours, theirs).median, time: medianOf(theirs) })
    }
    const worst = filters.reduce((a, b) => (b.ratio > a.ratio ? b : a))
    const time = medianOf(filters.map(({ time }) => time))
    return [
      {
        measure: `A frame with our GLSL, ${filters.length} of Pixi's filters`,
        beside: 'their own GLSL',
        figure: spreadOf(filters.map(({ ratio }) => ratio)),
        unit: 'x the time',
        target: { atMost: 1.1 },
        detail: `theirs ${time.toFixed(0)} ms; at worst ${worst.ratio.toFixed(2)}x, for ${worst.name}`,
      },
    ]
  })
}
