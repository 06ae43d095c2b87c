// The verdict alone, beside Chrome's own compiler as native code.
import { type Contest, runContests } from './contest.js'
import type { Row } from './row.js'
import type { Sample } from './shaders.js'
import { loadPolyshade } from './translators/polyshade.js'
import { isAcceptedByTint, validateByTint } from './translators/tint.js'

export async function measure(samples: readonly Sample[]): Promise<Row[]> {
  const { validate } = await loadPolyshade()
  const accepted: Sample[] = []
  for (const sample of samples) if (await isAcceptedByTint(sample.text)) accepted.push(sample)
  const contest: Contest = {
    measure: '`validate`',
    beside: 'native Tint',
    target: { atLeast: 3 },
    sides: [({ text }) => validate(text), ({ text }) => validateByTint(text)],
  }
  return runContests([contest], accepted)
}
