import { type Diagnostic, ShaderError } from './diagnostics/diagnostic.js'
import type { Module } from './ir/module.js'
import type { LinkedSource } from './link/linked-source.js'
import { givenOverrides, keptOverrides } from './lower/overrides.js'
import { checkPipeline, type Specialized, selectEntryPoints, specialize } from './lower/specialize.js'
import type { CompileOptions, ReflectOptions, ValidateOptions } from './options.js'
import { checkCompileOptions } from './schema/compile-options.js'
import { type Analysis, analysisOf, analyzeExactly, type Input, reporting } from './shader.js'
import type { AnyTarget, Target } from './targets/interface.js'
import { type AnyBackend, Job, type OutputEntryPoint } from './targets/shared/backend.js'
import { withOverrides } from './targets/shared/kept-overrides.js'
import type { SourceMap } from './targets/shared/source-map.js'

export interface Output<For extends AnyTarget = Target> {
  // #region targets, written by `pnpm targets`
  code: For extends 'spirv' ? Uint32Array : string
  // #endregion
  map?: SourceMap
  entryPoints: OutputEntryPoint[]
  warnings: Diagnostic[]
}

/** The pipeline. It is handed its backends, so that an entry point can leave some out. */
export function compileWith(backends: readonly AnyBackend[], input: Input, options: CompileOptions<AnyTarget>): Output {
  checkCompileOptions(options)
  const backend = backendOf(backends, options.target)
  return translate(backend, analysisOf(input, options, backend.readsModel ?? false), options)
}

export function translate<For extends AnyTarget>(
  backend: AnyBackend,
  analysis: Analysis,
  options: CompileOptions<For>,
): Output<For>
export function translate(backend: AnyBackend, analysis: Analysis, options: CompileOptions<AnyTarget>): Output {
  return reporting(analysis.file, () => {
    const job = startJob(backend, analysis, options)
    const { code, map, entryPoints: described } = backend.emit(lower(backend, job), job)
    const { kept } = job.specialized
    const entryPoints = kept ? withOverrides(described, kept, job) : described
    const warnings = analysis.warnings.slice()
    return map ? { code, map, entryPoints, warnings } : { code, entryPoints, warnings }
  })
}

export function lower(backend: AnyBackend, job: Job<never>): Module {
  let lowered: Module = job.specialized
  for (const check of backend.checks ?? []) check(job)
  for (const pass of backend.passes) lowered = pass(lowered, job)
  return lowered
}

export function backendOf(backends: readonly AnyBackend[], target: AnyTarget): AnyBackend {
  const backend = backends.find(({ name }) => name === target)
  if (backend) return backend
  const own = backends.map(({ name }) => name).join(', ')
  throw new TypeError(`this 'compile' has only the ${own} target; for ${target}, import that of the whole compiler`)
}

export function startJob(backend: AnyBackend, analysis: Analysis, options: CompileOptions<AnyTarget>): Job<never> {
  const { pipeline = !backend.leavesOverrides, keepOverrides } = options
  const specialized = applyOptions(analysis, options, pipeline, keepOverrides)
  // They have passed the schema of this very backend.
  const own = (backend.optionsIn?.(options) ?? Reflect.get(options, backend.name) ?? {}) as never
  return new Job(backend, analysis, specialized, options, own)
}

/** The errors and warnings for exactly this text. It never throws on bad source. */
export function validate(source: string | LinkedSource, options: ValidateOptions = {}): Diagnostic[] {
  try {
    const analysis = analyzeExactly(source, options, false)
    const { pipeline = false, entryPoint, overrides } = options
    if (pipeline || entryPoint || overrides) reporting(analysis.file, () => applyOptions(analysis, options, pipeline))
    return [...analysis.warnings]
  } catch (thrown) {
    if (thrown instanceof ShaderError) return thrown.diagnostics
    throw thrown
  }
}

function applyOptions(
  { checked: { module } }: Analysis,
  { entryPoint, overrides }: ReflectOptions,
  pipeline: boolean,
  keepOverrides?: CompileOptions['keepOverrides'],
): Specialized {
  const entryPoints = selectEntryPoints(module, entryPoint)
  const given = givenOverrides(module, overrides)
  const kept = keepOverrides ? keptOverrides(module, keepOverrides, given) : undefined
  const specialized = specialize(module, entryPoints, given, pipeline, kept)
  if (pipeline) checkPipeline(specialized)
  return specialized
}
