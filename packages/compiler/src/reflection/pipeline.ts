// Several shaders that share one pipeline layout.

import { type Diagnostic, reporting, ShaderError, toDiagnostic } from '../diagnostics/diagnostic.js'
import { fail, problem } from '../diagnostics/problem.js'
import { required } from '../invariant.js'
import { entryPointsOf, hostOverrides } from '../ir/module.js'
import { keysOf } from '../lower/overrides.js'
import { type Analysis, analysisOf, type Input } from '../shader.js'
import { groupLayouts, mergedEntry } from './bindings.js'
import type { PipelineReflection, ReflectedBinding, ReflectionOptions } from './interface.js'
import { reflectShader } from './shader.js'

/** A binding, and the shader that declares it. */
interface Declaration extends ReflectedBinding {
  readonly analysis: Analysis
}

export function reflectPipeline(inputs: readonly Input[], options: ReflectionOptions): PipelineReflection {
  if (inputs.length === 0) throw new TypeError('expected at least one shader')
  const analyses = inputs.map((input, i) => analysisOf(input, { ...options, filename: `shader${i + 1}.wgsl` }))
  const shares = sharesOf(analyses, options)
  const shaders = analyses.map((analysis, i) => reflectShader(analysis, shares[i]))

  const declarations = shaders
    .flatMap(({ bindings }, i) => bindings.map((binding) => ({ ...binding, analysis: analyses[i] })))
    .sort((a, b) => a.group - b.group || a.binding - b.binding)
  const conflicts = conflictsAmong(declarations)
  if (conflicts.length > 0) throw new ShaderError(conflicts)

  const entryPoints = shaders.flatMap((shader) => shader.entryPoints)
  return {
    bindGroupLayouts: groupLayouts(declarations),
    immediateSize: entryPoints.reduce((most, { immediateSize = 0 }) => Math.max(most, immediateSize), 0),
    features: [...new Set(shaders.flatMap(({ features }) => features))].sort(),
    shaders,
  }
}

/** Each shader takes the entry points and overrides that it has. One that none has is a slip. */
function sharesOf(analyses: readonly Analysis[], options: ReflectionOptions): ReflectionOptions[] {
  const wanted = options.entryPoint === undefined ? undefined : [options.entryPoint].flat()
  const given = Object.entries(options.overrides ?? {})
  const names = analyses.map(({ checked }) => entryPointsOf(checked.module).map(({ callee }) => callee.name))
  const overrides = analyses.map(({ checked }) => hostOverrides(checked.module))
  const keys = overrides.map((own) => new Set(own.flatMap(keysOf)))

  reporting(analyses[0].file, () => {
    for (const name of wanted ?? [])
      if (!names.some((own) => own.includes(name))) fail(0, 'unknown-entry-point', name, [...new Set(names.flat())])
    const known = new Set(overrides.flat().map(({ name }) => name))
    for (const [key] of given) if (!keys.some((own) => own.has(key))) fail(0, 'unknown-override', key, [...known])
  })
  return analyses.map((_, i) => {
    const own = wanted?.filter((name) => names[i].includes(name))
    return {
      ...options,
      // With none of them, the shader has no part in the pipeline, and its own error says so.
      entryPoint: own?.length ? own : wanted,
      overrides: Object.fromEntries(given.filter(([key]) => keys[i].has(key))),
    }
  })
}

/** WebGPU holds a layout only against the variables in use. */
function conflictsAmong(declarations: readonly Declaration[]): Diagnostic[] {
  const firsts = new Map<string, Declaration>()
  return declarations.flatMap((declaration) => {
    const { group, binding, layout, analysis } = declaration
    if (layout.visibility === 0) return []
    const slot = `@group(${group}) @binding(${binding})`
    const first = firsts.get(slot) ?? declaration
    firsts.set(slot, first)
    if (mergedEntry(first.layout, layout)) return []
    const conflict = problem(placeOf(declaration), 'binding-conflict', slot, inWords(declaration), inWords(first))
    conflict.note(`'${first.name}' is declared here`, placeOf(first), first.analysis.file)
    return toDiagnostic(conflict, analysis.file)
  })
}

const placeOf = ({ analysis, name }: Declaration): number =>
  required(analysis.checked.module.globals.find((global) => global.name === name)).at

const inWords = ({ name, type, kind, layout }: Declaration): string =>
  layout.buffer
    ? `the ${kind.replace('-buffer', '').replace('-storage', ' storage')} buffer '${name}'`
    : `'${name}: ${type}'`
