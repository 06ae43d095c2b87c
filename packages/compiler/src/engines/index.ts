import { checkCompileOptions } from '../schema/compile-options.js'
import { ENGINES } from '../schema/engines.js'
import { choice } from '../schema/option.js'
import { analysisOf, type Input } from '../shader.js'
import type { Engine, EngineOptions, EngineOutput } from './interface.js'
import { luma } from './luma.js'
import { pixi } from './pixi/index.js'
import { type Preset, sourceOf } from './shared/preset.js'
import { three } from './three.js'
import { tsl } from './tsl/index.js'

const PRESETS: { readonly [For in Engine]: Preset<For> } = { pixi, three, tsl, luma }

/**
 * Translates a shader into what an engine takes. Throws a `ShaderError` if it is wrong, or if the engine cannot bind it.
 * A shader that tests its target is given as it was linked for each language.
 */
export function compileForEngine<For extends Engine>(
  input: Input | Record<'glsl' | 'wgsl', Input>,
  options: EngineOptions<For>,
): EngineOutput<For> {
  const fault = choice(ENGINES).faultIn(options.engine, 'engine')
  if (fault) throw new TypeError(fault)
  checkCompileOptions({ ...options, target: 'glsl' })
  const inputs = typeof input === 'object' && 'glsl' in input ? input : { glsl: input, wgsl: input }
  const glsl = analysisOf(inputs.glsl, options)
  const wgsl = inputs.wgsl === inputs.glsl ? glsl : analysisOf(inputs.wgsl, options)
  const sources = { glsl: sourceOf(glsl, wgsl, options), wgsl: sourceOf(wgsl, glsl, options) }
  const warnings = [...new Set([...glsl.warnings, ...wgsl.warnings])]
  return { ...PRESETS[options.engine](sources), warnings }
}
