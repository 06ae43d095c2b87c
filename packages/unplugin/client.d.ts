// Patterns can be declared only in a script, and `Config` can be augmented only in a module: hence two files.
// oxlint-disable-next-line typescript/triple-slash-reference
/// <reference path="./client-modules.d.ts" />
import type { OutputEntryPoint, Reflection } from '@polyshade/compiler'
import type { Instantiate } from './client-js.js'

/** Augment this with the plugin's `target` and `variants`, such as `target: 'glsl'`, to type imports by them. */
export interface Config {}

/** The default export of a GLSL import: one shader for each stage that has an entry point. */
export interface GlslProgram {
  vertex?: string
  fragment?: string
  compute?: string
  /** With `library`, the functions of a file that has no entry point. */
  library?: string
  entryPoints: OutputEntryPoint[]
}

/** The default export, by target. */
export interface Shaders {
  // #region targets, written by `pnpm targets`
  wgsl: string
  msl: string
  hlsl: string
  glsl: GlslProgram
  spirv: Uint32Array<ArrayBuffer>
  // #endregion
}

/** The default export, by any target. */
export interface AnyShaders extends Shaders {
  js: Instantiate
  webgl2: GlslProgram
}

type Listed = Config extends { variants: readonly (infer Target extends keyof AnyShaders)[] } ? Target : 'wgsl' | 'glsl'

/** The default export of `?variants`. Where `js` can stand in, a shader that WebGL2 cannot run has no `glsl`. */
export type Variants = 'js' extends Listed
  ? Pick<AnyShaders, Exclude<Listed, 'glsl'>> & Partial<Pick<Shaders, Listed & 'glsl'>>
  : Pick<AnyShaders, Listed>

/** The default export of `?lazy-variants`. */
export type LazyVariants = { [Target in keyof Variants]: () => Promise<NonNullable<Variants[Target]>> }

/** How an edited shader differs from the one that it replaces. */
export interface Changes {
  bindingsChanged: boolean
  structsChanged: boolean
}

/**
 * What every checked shader's module has, as `import * as` or a listener gets it. `Default` is its default export:
 * `ShaderModule<string>` is any module of WGSL, MSL or HLSL.
 */
export interface ShaderModule<Default = Shaders[keyof Shaders] | Variants | LazyVariants> {
  readonly default: Default
  readonly entryPoints: Default extends Variants | LazyVariants
    ? { -readonly [Target in keyof Default]: OutputEntryPoint[] }
    : OutputEntryPoint[]
  readonly reflection: Reflection
  /** Calls back with the new module after each edit, in a dev server. Gives a function that stops it. */
  onUpdate(listener: (next: this, changes: Changes) => void): () => void
}

export type * from './client-declarations.js'
export type * from './client-engines.js'
export type * from './client-js.js'
