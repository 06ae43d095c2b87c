// What the other four targets add, once a shader is checked.
import { type Contest, runContests, type Side } from './contest.js'
import type { Row } from './row.js'
import type { Sample } from './shaders.js'
import { loadPolyshade } from './translators/polyshade.js'

export async function measure(samples: readonly Sample[]): Promise<Row[]> {
  const { analyze, compile } = await loadPolyshade()
  const allTargets: Side = ({ text, entryPoints }) => {
    const shader = analyze(text)
    for (const target of ['wgsl', 'msl', 'hlsl', 'spirv'] as const) compile(shader, { target })
    for (const { name } of entryPoints)
      compile(shader, { target: 'glsl', entryPoint: name, glsl: { version: '310 es' } })
  }
  const contest: Contest = {
    measure: 'Five targets from one `analyze`',
    beside: 'ours to MSL',
    target: { atMost: 3 },
    sides: [allTargets, ({ text }) => compile(text, { target: 'msl' })],
  }
  return runContests([contest], samples)
}
