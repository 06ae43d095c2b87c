// Patterns can be declared only in a script, and `Config` can be augmented only in a module: hence two files.
// oxlint-disable-next-line typescript/triple-slash-reference
/// <reference path="./client-modules.d.ts" />
import type { OutputEntryPoint } from '@polyshade/compiler'

/** Augment this with the plugin's `target` and `variants`, such as `target: 'glsl'`, to type imports by them. */
export interface Config {}

/** The default export of a GLSL import: one shader for each stage that has an entry point. */
export interface GlslProgram {
  vertex?: string
  fragment?: string
  compute?: string
  entryPoints: OutputEntryPoint[]
}

/** The default export, by target. */
export interface Shaders {
  wgsl: string
  msl: string
  hlsl: string
  glsl: GlslProgram
  spirv: Uint32Array<ArrayBuffer>
}

/** The default export of `?variants`. */
export type Variants = Pick<
  Shaders,
  Config extends { variants: readonly (infer Target extends keyof Shaders)[] } ? Target : 'wgsl' | 'glsl'
>

/** The default export of `?lazy-variants`. */
export type LazyVariants = { [Target in keyof Variants]: () => Promise<Variants[Target]> }

/** How an edited shader differs from the one that it replaces. */
export interface Changes {
  bindingsChanged: boolean
  structsChanged: boolean
}

export type * from './client-declarations.js'
