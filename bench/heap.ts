// The peak heap for the largest shader, on whichever target needs most.
import type { CompileOptions } from '@polyshade/compiler'
import { acceptedBy } from './contest.js'
import { scriptOf } from './new-process.js'
import type { Request } from './processes/peak-heap.js'
import type { Row } from './row.js'
import type { Sample } from './shaders.js'
import { loadPolyshade } from './translators/polyshade.js'

export async function measure(samples: readonly Sample[]): Promise<Row[]> {
  const { compile } = await loadPolyshade()
  const largest = samples.reduce((a, b) => (b.text.length > a.text.length ? b : a))
  const { text, entryPoints } = largest
  const jobs: CompileOptions[] = [
    { target: 'wgsl', minify: true },
    { target: 'msl' },
    { target: 'hlsl' },
    { target: 'glsl', entryPoint: entryPoints[0].name, glsl: { version: '450' } },
    { target: 'spirv' },
  ]
  const peakOf = scriptOf<Request>('peak-heap')
  const peaks = jobs
    .filter((options) => acceptedBy([() => compile(text, options)], [largest]).length > 0)
    .map((options) => peakOf({ text, options: { ...options, sourceMap: true } }))
  return [
    {
      measure: `Peak heap for ${Math.round(text.length / 1000)} KB of source`,
      figure: Math.max(...peaks),
      unit: 'MB',
      target: { atMost: 50 },
      detail: `the most of ${peaks.length} targets`,
    },
  ]
}
