import { WARNINGS, type WarningOptions } from './analysis/warnings.js'
import type { GlslVersion } from './targets/shared/backend.js'
import type { NamingPolicy } from './targets/shared/namer.js'

export type Target = 'wgsl' | 'msl' | 'hlsl' | 'glsl'

export interface SourceOptions {
  /** The name in diagnostics and source maps. */
  filename?: string
  /** Turns warnings on and off by their code. A `diagnostic` filter in the source has the last word. */
  warnings?: WarningOptions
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

export interface GlslOptions {
  /** By default `'300 es'`, or `'310 es'` for a compute shader. */
  version?: GlslVersion
}

export interface CompileOptions extends ValidateOptions {
  target: Target
  /** How MSL, HLSL and GLSL name things. By default `'readable'`. */
  names?: NamingPolicy
  sourceMap?: boolean
  /** Keeps indices and texel loads in bounds. On by default. */
  boundsChecks?: boolean
  glsl?: GlslOptions
}

const CHOICES = {
  target: ['wgsl', 'msl', 'hlsl', 'glsl'],
  names: ['readable', 'mangled', 'minified'],
  'glsl.version': ['300 es', '310 es', '450'],
}

/** A wrong option is the caller's fault and not the shader's, so it is a `TypeError`. */
export function checkCompileOptions({ target, names = 'readable', glsl, pipeline }: CompileOptions): void {
  const given = { target, names, 'glsl.version': glsl?.version ?? '450' }
  for (const [option, choices] of Object.entries(CHOICES)) {
    const value = given[option as keyof typeof given]
    if (!choices.includes(value))
      throw new TypeError(`unknown ${option} ${JSON.stringify(value)}; expected one of: ${choices.join(', ')}`)
  }
  if (pipeline === false && target !== 'wgsl')
    throw new TypeError(`the ${target} target always bakes overrides in, so 'pipeline' cannot be false`)
}

export function checkWarningOptions(warnings: WarningOptions): void {
  const unknown = Object.keys(warnings).find((code) => !Object.hasOwn(WARNINGS, code))
  if (unknown) throw new TypeError(`unknown warning '${unknown}'; expected one of: ${Object.keys(WARNINGS).join(', ')}`)
}
