// What a source map adds, to printed text and to the source's own.
import { type Contest, runContests } from './contest.js'
import type { Row } from './row.js'
import type { Sample } from './shaders.js'
import { loadPolyshade } from './translators/polyshade.js'

export async function measure(samples: readonly Sample[]): Promise<Row[]> {
  const { compile } = await loadPolyshade()
  const contests = (['msl', 'wgsl'] as const).map(
    (target): Contest => ({
      measure: `To ${target.toUpperCase()} with a map`,
      beside: 'ours without',
      target: { atMost: 1.3 },
      sides: [
        ({ text }) => compile(text, { target, sourceMap: true }).code,
        ({ text }) => compile(text, { target }).code,
      ],
    }),
  )
  return runContests(contests, samples)
}
