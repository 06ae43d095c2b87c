import { describeEntryPoint } from '../../analysis/reflection.js'
import { type Checked, modelOf } from '../../check/check.js'
import { Problem } from '../../diagnostics/problem.js'
import type { Expression } from '../../ir/expression.js'
import { type EntryFunc, entryPointsOf, type Module } from '../../ir/module.js'
import { type Specialized, specialize } from '../../lower/specialize.js'
import { type LayoutMaker, minify } from '../../minify/index.js'
import { type Plan, Step } from '../../minify/plan.js'
import type { Analysis } from '../../shader.js'
import { namedPartOf } from '../../syntax/ast.js'
import type { Backend, CommonOptions, OutputEntryPoint, Translation } from '../shared/backend.js'
import { Mappings, type SourceMap } from '../shared/source-map.js'
import { editedMap } from '../shared/text-map.js'
import { WGSL } from './description.js'
import { editSource } from './edit.js'

/** It has no passes, since it prints from the source and not from the IR. */
export const wgsl: Backend = {
  ...WGSL,
  readsModel: true,
  passes: [],
  emit: (_, { analysis, specialized, options }) => printWgsl(analysis, specialized, options),
}

export function printWgsl(
  analysis: Analysis,
  specialized: Specialized,
  options: CommonOptions,
  steps = Step.All,
  layoutOf?: LayoutMaker,
): Translation<string> {
  const { file, checked } = analysis
  const { baked } = specialized
  const { sourceMap = false, names = 'minified' } = options
  const entryPoints = entryPointsOf(specialized)
  const keepNames = new Set(options.keepNames)
  // A file with no entry point is a library, and other code needs its declarations.
  const wholeModule = options.minify === true && entryPoints.length > 0
  const wanted = wholeModule || options.entryPoint !== undefined ? reached(checked, entryPoints, keepNames) : undefined
  const keepsUnreached = baked.size > 0 && (!wanted || keepNames.size > 0)
  const bakedAs = keepsUnreached && breaksAsConstants(checked.module, baked) ? 'override' : 'const'
  if (!options.minify) {
    const { code, edits } = editSource(analysis, wanted, baked, bakedAs)
    return translation(code, sourceMap && editedMap(code, edits, file), entryPoints)
  }

  const mappings = sourceMap ? new Mappings() : null
  const values = new Map<number, Expression>()
  for (const [{ at }, value] of baked) values.set(at, value)
  const forReaders = options.minify === 'safe'
  const plan: Plan = { wholeModule, forReaders, names, keepNames, wanted, baked: values, bakedAs, steps }
  const { code, variables } = minify(checked, plan, mappings, layoutOf)
  return translation(code, mappings?.toMap(code, 0, file) ?? false, entryPoints, variables)
}

function translation(
  code: string,
  map: SourceMap | false,
  funcs: readonly EntryFunc[],
  renamed?: ReadonlyMap<string, string>,
): Translation<string> {
  const entryPoints = funcs.map((func) => describe(func, renamed))
  return map ? { code, map, entryPoints } : { code, entryPoints }
}

/** A constant raises its errors even in a function that nothing calls, where an override's default does not. */
function breaksAsConstants(module: Module, baked: Specialized['baked']): boolean {
  try {
    specialize(module, [], baked, false)
    return false
  } catch (thrown) {
    if (thrown instanceof Problem) return true
    throw thrown
  }
}

/** Overrides stay even if unused, since WebGPU rejects a pipeline constant that the module lacks. */
function reached(checked: Checked, entryPoints: readonly EntryFunc[], keepNames: ReadonlySet<string>): Set<number> {
  const { module, dependencies } = checked
  const roots = new Set(entryPoints.map(({ callee }) => callee.at))
  const kept = new Set(keepNames)
  for (const { name, members } of module.structs)
    if (members.some((member) => keepNames.has(member.name))) kept.add(name)

  const wanted = new Set<number>()
  for (const [index, declaration] of modelOf(checked).unit.declarations.entries()) {
    const node = namedPartOf(declaration)
    if (node && (node.kind === 'override' || roots.has(node.at) || kept.has(node.name.text))) wanted.add(index)
  }
  for (const index of wanted) for (const next of dependencies[index]) wanted.add(next)
  return wanted
}

function describe(func: EntryFunc, renamed?: ReadonlyMap<string, string>): OutputEntryPoint {
  const described = describeEntryPoint(func)
  const resources = described.resources.map(
    ({ name, group, binding, kind }) =>
      ({ origin: 'source', name, group, binding, kind, outputName: renamed?.get(name) ?? name }) as const,
  )
  return { ...described, outputName: described.name, resources }
}
