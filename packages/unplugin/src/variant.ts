import { type CompileOptions, compile, type EntryPoint, type Output, reflect, type Shader } from '@polyshade/compiler'
import type { Options } from './options.js'
import type { Query } from './query.js'

export type Stage = EntryPoint['stage']

/** What one import of a shader asks for: a text, or for GLSL a text for each stage. */
export type Variant = { output: Output } | { stages: Map<Stage, Output> }

export function compileVariant(shader: Shader, query: Query, options: Options, sourceMap: boolean): Variant {
  const { glsl, names, boundsChecks } = options
  const compileOptions: CompileOptions = {
    target: query.target ?? options.target ?? 'wgsl',
    entryPoint: query.entryPoint,
    overrides: overridesFor(shader, query, options),
    glsl,
    names,
    boundsChecks,
    sourceMap,
  }
  return compileOptions.target === 'glsl'
    ? { stages: compileStages(shader, compileOptions) }
    : { output: compile(shader, compileOptions) }
}

export function outputsOf(variant: Variant): Output[] {
  return 'output' in variant ? [variant.output] : [...variant.stages.values()]
}

/** Given two entry points of one stage, the compiler raises the error that lists them. */
function compileStages(shader: Shader, options: CompileOptions): Map<Stage, Output> {
  const byStage = new Map<Stage, string[]>()
  for (const { stage, name } of reflect(shader, options).entryPoints)
    byStage.set(stage, [...(byStage.get(stage) ?? []), name])
  return new Map([...byStage].map(([stage, entryPoint]) => [stage, compile(shader, { ...options, entryPoint })]))
}

/** Keys become names, so that the query wins even if the option gives the same override by its id. */
function overridesFor(shader: Shader, query: Query, { overrides = {} }: Options): Record<string, number | boolean> {
  const nameOf = (key: string): string | undefined =>
    shader.overrides.find(({ name, id }) => key === name || key === id?.toString())?.name
  const shared = Object.entries(overrides).filter(([key]) => nameOf(key) !== undefined)
  return Object.fromEntries([...shared, ...query.overrides].map(([key, value]) => [nameOf(key) ?? key, value]))
}
