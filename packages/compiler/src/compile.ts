import { type Diagnostic, ShaderError } from './diagnostics/diagnostic.js'
import type { LinkedSource } from './link/linked-source.js'
import { givenOverrides } from './lower/overrides.js'
import { checkPipeline, type Specialized, selectEntryPoints, specialize } from './lower/specialize.js'
import {
  type CompileOptions,
  checkCompileOptions,
  type ReflectOptions,
  type Target,
  type ValidateOptions,
} from './options.js'
import { type Analysis, analysisOf, analyzeExactly, type Input, reporting } from './shader.js'
import type { OutputEntryPoint } from './targets/shared/backend.js'
import type { SourceMap } from './targets/shared/source-map.js'
import { translate } from './targets/translate.js'
import { printWgsl } from './targets/wgsl/index.js'

export interface Output<For extends Target = Target> {
  code: For extends 'spirv' ? Uint32Array : string
  map?: SourceMap
  entryPoints: OutputEntryPoint[]
  warnings: Diagnostic[]
}

/** Translates a shader. Throws a `ShaderError` if it is wrong, or if the target cannot express it. */
export function compile<For extends Target>(input: Input, options: CompileOptions<For>): Output<For>
export function compile(input: Input, options: CompileOptions): Output {
  checkCompileOptions(options)
  const { target, pipeline = target !== 'wgsl' } = options
  const analysis = analysisOf(input, target === 'wgsl' ? options : { ...options, minify: false })
  const { file, module } = analysis

  return reporting(file, () => {
    const specialized = applyOptions(analysis, options, pipeline)
    const warnings = [...analysis.warnings]
    const output =
      target === 'wgsl'
        ? printWgsl(analysis, specialized, options)
        : translate(target, module, specialized, file, options)
    return { ...output, warnings }
  })
}

/** The errors and warnings for exactly this text. It never throws on bad source. */
export function validate(source: string | LinkedSource, options: ValidateOptions = {}): Diagnostic[] {
  try {
    const analysis = analyzeExactly(source, options)
    const { pipeline = false, entryPoint, overrides } = options
    if (pipeline || entryPoint || overrides) reporting(analysis.file, () => applyOptions(analysis, options, pipeline))
    return [...analysis.warnings]
  } catch (thrown) {
    if (thrown instanceof ShaderError) return thrown.diagnostics
    throw thrown
  }
}

function applyOptions({ module }: Analysis, { entryPoint, overrides }: ReflectOptions, pipeline: boolean): Specialized {
  const specialized = specialize(
    module,
    selectEntryPoints(module, entryPoint),
    givenOverrides(module, overrides),
    pipeline,
  )
  if (pipeline) checkPipeline(specialized)
  return specialized
}
