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
import type { Translate } from './targets/translate.js'
import { printWgsl } from './targets/wgsl/index.js'

export interface Output<For extends Target = Target> {
  code: For extends 'spirv' ? Uint32Array : string
  map?: SourceMap
  entryPoints: OutputEntryPoint[]
  warnings: Diagnostic[]
}

/** The pipeline. It is handed the targets other than WGSL, so that an entry point can leave them out. */
export function compileWith(translate: Translate, input: Input, options: CompileOptions): Output {
  checkCompileOptions(options)
  const { target, filename, pipeline = target !== 'wgsl' } = options
  const analysis = analysisOf(input, target === 'wgsl' ? options : { filename, warnings: options.warnings })
  const { file } = analysis
  const { module } = analysis.checked

  return reporting(file, () => {
    const specialized = applyOptions(analysis, options, pipeline)
    const { code, map, entryPoints } =
      target === 'wgsl'
        ? printWgsl(analysis, specialized, options)
        : translate(target, module, specialized, file, options, analysis.passMemory)
    const warnings = analysis.warnings.slice()
    return map ? { code, map, entryPoints, warnings } : { code, entryPoints, warnings }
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

function applyOptions(
  { checked: { module } }: Analysis,
  { entryPoint, overrides }: ReflectOptions,
  pipeline: boolean,
): Specialized {
  const specialized = specialize(
    module,
    selectEntryPoints(module, entryPoint),
    givenOverrides(module, overrides),
    pipeline,
  )
  if (pipeline) checkPipeline(specialized)
  return specialized
}
