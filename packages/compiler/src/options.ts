// The public types of the options. `schema/` checks their values.
import type { WarningOptions } from './diagnostics/warnings.js'
import type { AnyTarget, Target } from './targets/interface.js'
import type { NamingPolicy } from './targets/shared/namer.js'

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

export interface CompileOptions<For extends AnyTarget = Target> extends ValidateOptions {
  target: For
  /** Leaves overrides for the host to set: all, or these, by name or by `@id`. Those in `overrides` are still baked. */
  keepOverrides?: boolean | readonly string[]
  /** Shrinks the output. For WGSL, `'safe'` changes only the insides of functions. */
  minify?: boolean | 'safe'
  /** Names that `minify` and `entryPoint` neither rename nor drop. */
  keepNames?: string[]
  /** How the output names things. By default `'readable'`, or `'minified'` under `minify`. */
  names?: NamingPolicy
  sourceMap?: boolean
  /** Keeps indices and texel loads in bounds. On by default. */
  boundsChecks?: boolean
  // #region targets, written by `pnpm targets`
  msl?: import('./targets/msl/interface.js').MslOptions
  hlsl?: import('./targets/hlsl/interface.js').HlslOptions
  glsl?: import('./targets/glsl/interface.js').GlslOptions
  spirv?: import('./targets/spirv/interface.js').SpirvOptions
  js?: import('./targets/js/interface.js').JsOptions
  // #endregion
}
