// From source to each target, beside naga.
import { type Contest, runContests } from './contest.js'
import type { Row } from './row.js'
import type { Sample } from './shaders.js'
import { loadNaga25 } from './translators/naga-25.js'
import { glslByNaga30 } from './translators/naga-30.js'
import { loadPolyshade } from './translators/polyshade.js'

/** The version that holds every stage. */
const version = '310 es'

export async function measure(samples: readonly Sample[]): Promise<Row[]> {
  const { analyze, compile } = await loadPolyshade()
  const { compileShader } = await loadNaga25()
  const besideNaga25 = (name: string, target: 'msl' | 'hlsl' | 'spirv'): Contest => ({
    measure: `To ${name}`,
    beside: 'naga 25',
    target: { atLeast: 3 },
    smallTarget: { atLeast: 1.5 },
    sides: [
      ({ text }) => compile(text, { target }).code,
      ({ text }) => compileShader(text, target === 'msl' ? 'metal' : target),
    ],
  })
  const glsl: Contest = {
    measure: 'To GLSL',
    beside: 'naga-wasm 30',
    target: { atLeast: 4 },
    smallTarget: { atLeast: 2 },
    sides: [
      ({ text, entryPoints }) => {
        const shader = analyze(text)
        return entryPoints.map(
          ({ name }) => compile(shader, { target: 'glsl', entryPoint: name, glsl: { version } }).code,
        )
      },
      (sample) => glslByNaga30(sample, version),
    ],
  }
  return runContests(
    [besideNaga25('MSL', 'msl'), besideNaga25('HLSL', 'hlsl'), besideNaga25('SPIR-V', 'spirv'), glsl],
    samples,
  )
}
