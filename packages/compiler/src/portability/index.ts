import { type Diagnostic, toDiagnostic } from '../diagnostics/diagnostic.js'
import { NOWHERE, offsetOf, type Problem } from '../diagnostics/problem.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import { givenOverrides } from '../lower/overrides.js'
import { selectEntryPoints } from '../lower/specialize.js'
import type { CompileOptions } from '../options.js'
import { OverrideDefaults } from '../reflection/values.js'
import { CHECK_TARGET, type CheckTarget } from '../schema/check-targets.js'
import { checkCompileOptions } from '../schema/compile-options.js'
import { analysisOf, type Input, reporting } from '../shader.js'
import type { AnyTarget } from '../targets/interface.js'
import { compatRefusals } from './compat.js'
import { translationRefusals } from './dry-run.js'

export interface CheckOptions extends Omit<CompileOptions, 'target'> {
  target: CheckTarget
}

/** All that a target would refuse, in every entry point. Throws a `ShaderError` if the shader is wrong for any target. */
export function checkTarget(input: Input, { target, ...rest }: CheckOptions): Diagnostic[] {
  const fault = CHECK_TARGET.faultIn(target ?? '', 'target')
  if (fault) throw new TypeError(fault)
  const options: CompileOptions<AnyTarget> = { ...rest, target: target === 'compat' ? 'wgsl' : target }
  checkCompileOptions(options)

  const analysis = analysisOf(input, options)
  const { module } = analysis.checked
  return reporting(analysis.file, () => {
    const entryPoints = selectEntryPoints(module, options.entryPoint)
    const given = givenOverrides(module, options.overrides)
    const found = [
      ...translationRefusals(analysis, entryPoints, options),
      ...(target === 'compat' ? compatRefusals(module, entryPoints, new OverrideDefaults(module, given)) : []),
    ]
    return onceForEachLine(found, analysis.file)
  })
}

/** In the order of the source. Generated code has no line, and only repeats what the user's own code asks for. */
function onceForEachLine(found: readonly Problem[], file: SourceFile): Diagnostic[] {
  const placed = new Set(found.flatMap(({ place, message }) => (place === NOWHERE ? [] : message)))
  const errors = new Set(found.flatMap(({ place, severity }) => (severity === 'error' ? [place] : [])))
  const byLine = new Map<string, Problem>()
  for (const refusal of found.toSorted((a, b) => offsetOf(a.place) - offsetOf(b.place))) {
    const { place, message, severity } = refusal
    if ((place === NOWHERE && placed.has(message)) || (severity !== 'error' && errors.has(place))) continue
    const key = `${file.position(offsetOf(place)).line} ${message}`
    if (!byLine.has(key)) byLine.set(key, refusal)
  }
  return Array.from(byLine.values(), (refusal) => toDiagnostic(refusal, file))
}
