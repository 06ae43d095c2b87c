import {
  type AnyTarget,
  type CompileOptions,
  compile as compileWgsl,
  type Diagnostic,
  type Output,
  type Reflection,
  reflect,
  type Shader,
  ShaderError,
} from '@polyshade/compiler/wgsl'
import { descriptionOf, keptIn, type Query, type Stage, selectionOf, withQuery } from '@polyshade/options'
import { type Options, passedOn } from './options.js'

/** A shader in one target: an output, or an output for each stage. A library of GLSL has none, and one output beside them. */
export type Variant = { output: Output } | { stages: Map<Stage, Output>; library?: Output }

export type Compile = (shader: Shader, options: CompileOptions<AnyTarget>) => Output

/** The other targets are nearly half of the compiler, and a project that imports only WGSL never loads them. */
export async function compilerFor(form: Query['form'] = 'wgsl'): Promise<Compile> {
  return form === 'wgsl' ? (compileWgsl as Compile) : (await import('@polyshade/compiler/internal')).compile
}

export function compileVariant(
  compile: Compile,
  shader: Shader,
  query: Query,
  options: Options,
  { target, minify, sourceMap }: Pick<CompileOptions<AnyTarget>, 'target' | 'minify' | 'sourceMap'>,
): Variant {
  const settings = compileOptionsOf(shader, query, options, { target, minify, sourceMap })
  if (!hasStages(target)) return { output: compile(shader, settings) }
  const stages = compileStages(compile, shader, settings)
  return stages.size === 0 && settings.glsl?.library ? { stages, library: compile(shader, settings) } : { stages }
}

/** The plugin's options for one shader, under `own`, under those of the import. */
export function compileOptionsOf<Own extends object>(
  shader: Shader,
  query: Query,
  options: Options,
  own: Own,
): Omit<CompileOptions, 'target'> & Own {
  const { entryPoint, overrides } = selectionOf(shader, query, options.overrides)
  const keepOverrides = keptIn(shader, options.keepOverrides)
  return withQuery({ ...passedOn(options), keepOverrides, entryPoint, overrides, ...own }, query)
}

export const hasStages = (target: AnyTarget): boolean => descriptionOf(target).output.kind === 'stages'

/** Whether `?glsl` gives what `?webgl2` does: the shader has no storage and no kernel, and the version is ES 3.00. */
export function isPlainGlsl({ entryPoints, bindings }: Reflection, { glsl }: Options): boolean {
  const used = entryPoints.length > 0 ? entryPoints.flatMap(({ resources }) => resources) : bindings
  const needsMore =
    entryPoints.some(({ stage }) => stage === 'compute') || used.some(({ kind }) => kind.includes('storage'))
  return !needsMore && (glsl?.version ?? '300 es') === '300 es'
}

/** Whether a set goes without the variant that threw this. JavaScript runs wherever WebGL2 does, so it stands in. */
export function isLeftOut(target: AnyTarget, thrown: unknown, set: readonly AnyTarget[]): boolean {
  if (target !== 'glsl' || !set.includes('js') || !(thrown instanceof ShaderError)) return false
  return thrown.diagnostics.every(({ severity, code }) => severity !== 'error' || code === 'unsupported-on-target')
}

/** Gives what a set's variant threw, with the ways out that a set has. */
export function thrownInSet(target: AnyTarget, thrown: unknown): unknown {
  if (target !== 'glsl' || !(thrown instanceof ShaderError)) return thrown
  const reworded = (diagnostic: Diagnostic): Diagnostic => {
    const [wayOut, ...others] = diagnostic.notes
    if (diagnostic.code !== 'unsupported-on-target') return diagnostic
    const message = `${wayOut.message.replace(/; or choose GLSL .*/, '')}; or, as a set's GLSL is always for WebGL2, leave the entry point out of the set with 'entry='`
    return { ...diagnostic, notes: [{ ...wayOut, message }, ...others] }
  }
  return new ShaderError(thrown.diagnostics.map(reworded))
}

export function outputsOf(variant: Variant): Output[] {
  return 'output' in variant ? [variant.output] : variant.library ? [variant.library] : [...variant.stages.values()]
}

/** Given two entry points of one stage, the compiler raises the error that lists them. */
function compileStages(compile: Compile, shader: Shader, options: CompileOptions<AnyTarget>): Map<Stage, Output> {
  const byStage = new Map<Stage, string[]>()
  for (const { stage, name } of reflect(shader, options).entryPoints)
    byStage.set(stage, [...(byStage.get(stage) ?? []), name])
  return new Map([...byStage].map(([stage, entryPoint]) => [stage, compile(shader, { ...options, entryPoint })]))
}
