// Patterns can be declared only in a script, and `Config` can be augmented only in a module: hence two files.
// oxlint-disable-next-line typescript/triple-slash-reference
/// <reference path="./client-modules.d.ts" />
import type { OutputEntryPoint } from '@polyshade/compiler'

/** Augment this with the plugin's `target`, such as `target: 'glsl'`, to type plain imports by it. */
export interface Config {}

/** The default export of a GLSL import: one shader for each stage that has an entry point. */
export interface GlslProgram {
  vertex?: string
  fragment?: string
  compute?: string
  entryPoints: OutputEntryPoint[]
}
