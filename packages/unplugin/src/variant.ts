import { type Choices, type Query, selectionOf } from '@polyshade/common'
import {
  type CompileOptions,
  compile as compileWgsl,
  type Diagnostic,
  type EntryPoint,
  type GlslOptions,
  type Output,
  reflect,
  type Shader,
  ShaderError,
} from '@polyshade/compiler/wgsl'
import { type Options, passedOn } from './options.js'

export type Stage = EntryPoint['stage']

/** A shader in one target: an output, or for GLSL an output for each stage. */
export type Variant = { output: Output } | { stages: Map<Stage, Output> }

export const WEBGL2 = '300 es'

export type Compile = (shader: Shader, options: CompileOptions) => Output

/** The other targets are nearly half of the compiler, and a project that imports only WGSL never loads them. */
export async function compilerFor(form: Query['form'] = 'wgsl'): Promise<Compile> {
  return form === 'wgsl' ? (compileWgsl as Compile) : (await import('@polyshade/compiler')).compile
}

export function compileVariant(
  compile: Compile,
  shader: Shader,
  choices: Choices,
  options: Options,
  { target, minify, sourceMap }: Pick<CompileOptions, 'target' | 'minify' | 'sourceMap'>,
): Variant {
  const { entryPoint, overrides } = selectionOf(shader, choices, options.overrides)
  const settings = { target, sourceMap, entryPoint, overrides, ...passedOn(options), minify }
  if (target !== 'glsl') return { output: compile(shader, settings) }
  const { orientation, webgl2 } = choices
  const glsl = { ...options.glsl, ...(orientation && { orientation }), ...(webgl2 && { version: WEBGL2 }) }
  return { stages: compileStages(compile, shader, { ...settings, glsl: glsl as GlslOptions }) }
}

/** The compiler's advice to choose another version of GLSL, which a set would ignore. */
const OTHER_VERSION = /; or choose GLSL .*/

/** Gives what a set's variant threw, with the ways out that a set has. */
export function asInSet(thrown: unknown): unknown {
  if (!(thrown instanceof ShaderError)) return thrown
  const wayOut = "; or, as a set's GLSL is always for WebGL2, leave the entry point out of the set with 'entry='"
  const reworded = (diagnostic: Diagnostic): Diagnostic => ({
    ...diagnostic,
    notes: diagnostic.notes.map((note) => ({ ...note, message: note.message.replace(OTHER_VERSION, wayOut) })),
  })
  return new ShaderError(thrown.diagnostics.map(reworded))
}

export function outputsOf(variant: Variant): Output[] {
  return 'output' in variant ? [variant.output] : [...variant.stages.values()]
}

/** Given two entry points of one stage, the compiler raises the error that lists them. */
function compileStages(compile: Compile, shader: Shader, options: CompileOptions): Map<Stage, Output> {
  const byStage = new Map<Stage, string[]>()
  for (const { stage, name } of reflect(shader, options).entryPoints)
    byStage.set(stage, [...(byStage.get(stage) ?? []), name])
  return new Map([...byStage].map(([stage, entryPoint]) => [stage, compile(shader, { ...options, entryPoint })]))
}
