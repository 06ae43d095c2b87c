import { WARNINGS, type WarningOptions } from './analysis/warnings.js'
import type { GlslOptions } from './targets/glsl/interface.js'
import { checkGlslOptions } from './targets/glsl/options.js'
import type { HlslOptions } from './targets/hlsl/interface.js'
import { checkHlslOptions } from './targets/hlsl/options.js'
import type { MslOptions } from './targets/msl/interface.js'
import { checkMslOptions } from './targets/msl/options.js'
import { checkChoice } from './targets/shared/choices.js'
import type { NamingPolicy } from './targets/shared/namer.js'
import type { SpirvOptions } from './targets/spirv/interface.js'
import { checkSpirvOptions } from './targets/spirv/options.js'

export type Target = 'wgsl' | 'msl' | 'hlsl' | 'glsl' | 'spirv'

export interface SourceOptions {
  /** The name in diagnostics and source maps. */
  filename?: string
  /** Turns warnings on and off by their code. A `diagnostic` filter in the source has the last word. */
  warnings?: WarningOptions
}

export interface AnalyzeOptions extends SourceOptions {
  /** @deprecated It has no effect: a shader is always ready to be minified. */
  minify?: boolean | 'safe'
}

export interface ReflectOptions extends SourceOptions {
  /** Only these, and what they reach. By default, all. */
  entryPoint?: string | string[]
  /** Values to bake in, by name or by `@id`. An unknown key is an error. */
  overrides?: Record<string, number | boolean>
}

export interface ValidateOptions extends ReflectOptions {
  /** Bakes in every override in use, and raises the errors that a browser raises at pipeline creation. */
  pipeline?: boolean
}

export interface CompileOptions<For extends Target = Target> extends ValidateOptions {
  target: For
  /** Shrinks the output. For WGSL, `'safe'` changes only the insides of functions. */
  minify?: boolean | 'safe'
  /** Names that `minify` and `entryPoint` neither rename nor drop. */
  keepNames?: string[]
  /** How the output names things. By default `'readable'`, or `'minified'` under `minify`. */
  names?: NamingPolicy
  sourceMap?: boolean
  /** Keeps indices and texel loads in bounds. On by default. */
  boundsChecks?: boolean
  glsl?: GlslOptions
  msl?: MslOptions
  hlsl?: HlslOptions
  spirv?: SpirvOptions
}

export function checkCompileOptions(options: CompileOptions): void {
  const { target, minify, keepNames = [], names, glsl, msl, hlsl, spirv, pipeline } = options
  checkChoice('target', target ?? '', ['wgsl', 'msl', 'hlsl', 'glsl', 'spirv'])
  checkChoice('names', names, ['readable', 'mangled', 'minified'])
  if (minify !== undefined && typeof minify !== 'boolean' && minify !== 'safe')
    throw new TypeError(`'minify' must be true, false or 'safe', not ${JSON.stringify(minify)}`)
  if (!Array.isArray(keepNames) || keepNames.some((name) => typeof name !== 'string'))
    throw new TypeError("'keepNames' must be an array of strings")
  if (glsl !== undefined) checkGlslOptions(glsl)
  if (msl !== undefined) checkMslOptions(msl)
  if (hlsl !== undefined) checkHlslOptions(hlsl)
  if (spirv !== undefined) checkSpirvOptions(spirv)
  if (pipeline === false && target !== 'wgsl')
    throw new TypeError(`the ${target} target always bakes overrides in, so 'pipeline' cannot be false`)
}

export function checkWarningOptions(warnings: WarningOptions): void {
  const unknown = Object.keys(warnings).find((code) => !Object.hasOwn(WARNINGS, code))
  if (unknown) throw new TypeError(`unknown warning '${unknown}'; expected one of: ${Object.keys(WARNINGS).join(', ')}`)
}
