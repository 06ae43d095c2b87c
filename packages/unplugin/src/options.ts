import type { CompileOptions, Target } from '@polyshade/compiler'

/** Globs count from the bundler's root. Regular expressions see the absolute path, with forward slashes. */
export type FilePatterns = string | RegExp | readonly (string | RegExp)[]

export interface Options extends Pick<CompileOptions, 'glsl' | 'names' | 'boundsChecks' | 'warnings'> {
  /** What a plain import in the app gives. By default `'wgsl'`, which a dependency's plain import always gives. */
  target?: Target
  /** By default, as the bundler is set. */
  sourceMap?: boolean
  /** Values to bake into every shader, by name or by `@id`. A shader that lacks a key ignores it. */
  overrides?: Record<string, number | boolean>
  /** The .wgsl files to compile. By default, all. */
  include?: FilePatterns
  /** The .wgsl files to leave to the bundler. */
  exclude?: FilePatterns
}

export const TARGETS: readonly Target[] = ['wgsl', 'msl', 'hlsl', 'glsl']
