// What a new process pays, the import included.
import { acceptedBy, isLarge } from './contest.js'
import { scriptOf } from './new-process.js'
import type { Request } from './processes/first-shaders.js'
import { medianOf, type Row, ratioOf } from './row.js'
import type { Sample } from './shaders.js'
import { loadNaga25 } from './translators/naga-25.js'
import { loadPolyshade } from './translators/polyshade.js'
import { takeTurns } from './turns.js'

export async function measure(samples: readonly Sample[]): Promise<Row[]> {
  const { compile } = await loadPolyshade()
  const { compileShader } = await loadNaga25()
  const accepted = acceptedBy(
    [({ text }) => compile(text, { target: 'msl' }), ({ text }) => compileShader(text, 'metal')],
    samples,
  )
  const small = accepted.filter((sample) => !isLarge(sample))
  const timeOf = scriptOf<Request>('first-shaders')

  /** Both sides get the same shaders in each round. */
  async function compare(measure: string, rounds: readonly (readonly Sample[])[]): Promise<Row[]> {
    if (!rounds[0]?.length) return []
    const sides = (['polyshade', 'naga'] as const).map((translator) => {
      let round = 0
      return () => timeOf({ translator, texts: rounds[round++].map(({ text }) => text) })
    })
    const [ours, theirs] = await takeTurns(rounds.length, sides)
    const detail = `${medianOf(ours).toFixed(0)} and ${medianOf(theirs).toFixed(0)} ms`
    const figure = ratioOf(theirs, ours)
    return [{ measure, beside: 'naga 25', figure, unit: 'x as fast', target: { atLeast: 1.5 }, detail }]
  }

  const firsts = small.length > 0 ? Array.from({ length: 15 }, (_, round) => [small[round % small.length]]) : []
  return [
    ...(await compare('New process: import, one small shader to MSL', firsts)),
    ...(await compare(`New process: import, all ${accepted.length} to MSL`, Array(5).fill(accepted))),
  ]
}
