// Translates the WGSL of the installed pixi-filters, and compares what it draws.
import { readFileSync } from 'node:fs'
import { compileForEngine, type PixiShader, ShaderError } from '../built.js'
import type { EnginePage } from './engine-page.js'

export const filterNames = (): string[] =>
  readFileSync(new URL(import.meta.resolve('pixi-filters')), 'utf8').match(/(?<=export \{ )\w+Filter(?= \})/g) ?? []

export interface Verdict {
  /** One for each program of the filter, unless one is refused. */
  shaders?: PixiShader[]
  /** Why the filter is no test of ours: its own GLSL and WGSL do not agree. */
  disagreement?: string
  /** Why our translation does not draw what the filter's WGSL does. */
  fault?: string
}

const FRAME = /struct GlobalFilterUniforms\s*\{[^}]*\};?|@group\(0\)\s*@binding\(0\)\s*var<uniform> gfu[^;]*;/g

/** Each stage has a source of its own, and both may declare Pixi's uniforms. */
const joined = ({ vertex, fragment }: PixiShader['gpu']): string =>
  vertex.source === fragment.source ? vertex.source : `${vertex.source}\n${fragment.source.replace(FRAME, '')}`

export async function judgeFilter({ call, complaints }: EnginePage, name: string): Promise<Verdict> {
  let shaders: PixiShader[] | undefined
  let refusal: string | undefined
  try {
    shaders = (await call<PixiShader['gpu'][]>('pixi-filters', 'sourcesOf', name)).map((sources) => {
      const entryPoint = [sources.vertex.entryPoint, sources.fragment.entryPoint]
      return compileForEngine(joined(sources), { engine: 'pixi', entryPoint, minify: 'safe' }).shader
    })
  } catch (thrown) {
    if (!(thrown instanceof ShaderError)) throw thrown
    refusal = thrown.diagnostics[0].message
  }
  const { isBlank, theirs, ours } = await call<{ isBlank: boolean; theirs?: string; ours?: string }>(
    'pixi-filters',
    'compare',
    name,
    shaders,
  )
  complaints()
  return { shaders, disagreement: isBlank ? 'its WGSL draws nothing' : theirs, fault: refusal ?? ours }
}
