import type { AnyTarget, CheckTarget, CompileOptions, Target } from '@polyshade/compiler'
import { COMMON_OPTIONS, TARGET_OPTIONS } from '@polyshade/options'

/** Globs count from the bundler's root. Regular expressions see the absolute path, with forward slashes. */
export type FilePatterns = string | RegExp | readonly (string | RegExp)[]

type PassedOn = Exclude<
  keyof CompileOptions,
  'target' | 'filename' | 'entryPoint' | 'pipeline' | 'sourceMap' | 'overrides'
>

/** `For` is the targets that it may name. The plugin takes any, so write `Options<AnyTarget>` to name `js`. */
export interface PluginOptions<For extends AnyTarget = Target> extends Pick<CompileOptions, PassedOn> {
  /** What a plain import in the app gives. By default `'wgsl'`, which a dependency's plain import always gives. */
  target?: For
  /** The targets of `?variants` and `?lazy-variants`. By default `['wgsl', 'glsl']`. */
  variants?: readonly For[]
  /** Makes it an error if one of these would refuse a shader that is imported with no target in its query. */
  check?: readonly CheckTarget[]
  /** By default `'safe'` in a production build, and off otherwise. */
  minify?: CompileOptions['minify']
  /** By default, as the bundler is set. */
  sourceMap?: boolean
  /** Values to bake into every shader, by name or by `@id`. A shader that lacks a key ignores it. */
  overrides?: Record<string, number | boolean>
  /** What `@if` and `#ifdef` test, in every shader. `?if=` adds to these, and one that is not given is false. */
  conditions?: Record<string, boolean>
  /** What `constants::NAME` stands for, in every shader. A string is one WGSL expression. `?const.NAME=` wins over these. */
  constants?: Record<string, number | boolean | string>
  /** Pieces that the app joins at run time: their plain and `?wgsl` imports are as with `?unchecked`. */
  unchecked?: FilePatterns
  /** The .wgsl and .wesl files to compile. By default, all. */
  include?: FilePatterns
  /** The files to leave to the bundler. */
  exclude?: FilePatterns
  /** Writes exact declarations for each shader: beside it, or in the folder named, which counts from the root. */
  dts?: boolean | string
}

export type Options = PluginOptions<AnyTarget>

export const variantsOf = ({ variants = ['wgsl', 'glsl'] }: Options): AnyTarget[] => [...new Set(variants)]

export const minifyOf = ({ minify }: Options, development: boolean): Options['minify'] =>
  minify ?? (!development && 'safe')

const COMPILER_KEYS = Object.keys({ ...COMMON_OPTIONS, ...TARGET_OPTIONS })

/** The options that are the compiler's too. */
export const passedOn = (options: Options): Pick<CompileOptions, PassedOn> =>
  Object.fromEntries(COMPILER_KEYS.map((key) => [key, Reflect.get(options, key)]))
