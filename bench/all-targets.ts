// What the other four targets add, once a shader is checked.
import { type Contest, runContests, type Side } from './contest.js'
import type { Row } from './row.js'
import type { Sample } from './shaders.js'
import { loadPolyshade } from './translators/polyshade.js'

export async function measure(samples: readonly Sample[]): Promise<Row[]> {
  const { analyze, compile } = await loadPolyshade()
  const allTargets: Side = ({ text, entryPoints }) => {
    const shader = analyze(text)
    return [
      (['wgsl', 'msl', 'hlsl', 'spirv'] as const).map((target) => compile(shader, { target }).code),
      entryPoints.map(
        ({ name }) => compile(shader, { target: 'glsl', entryPoint: name, glsl: { version: '310 es' } }).code,
      ),
    ]
  }
  const contest: Contest = {
    measure: 'Five targets from one `analyze`',
    beside: 'ours to MSL',
    target: { atMost: 3 },
    backEnds: 4,
    sides: [allTargets, ({ text }) => compile(text, { target: 'msl' }).code],
  }
  return runContests([contest], samples)
}
