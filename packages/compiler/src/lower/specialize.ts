// The checked module, entry points and override values in; out comes the part that they reach, with the values baked
// in.
//
// Before: `override n = 2; var<workgroup> sums: array<f32, n * 4>;`
// After:  `var<workgroup> sums: array<f32, 8>;`

import { addOverridesBehind, addOverridesIn } from '../analysis/override-uses.js'
import { reachableFunctions } from '../analysis/reach.js'
import { fail } from '../diagnostics/problem.js'
import * as build from '../ir/build.js'
import { constantNumber, type Expression, ExpressionKind } from '../ir/expression.js'
import { type EntryFunc, entryPointsOf, type Module } from '../ir/module.js'
import { type Variable, VariableKind } from '../ir/symbols.js'
import { isView, overrideLength } from '../ir/types.js'
import { OverrideRewriter } from './override-rewriter.js'
import type { KeptOverrides } from './overrides.js'

/** The named entry points, or all of them. */
export function selectEntryPoints(module: Module, names: string | readonly string[] | undefined): EntryFunc[] {
  const all = entryPointsOf(module)
  if (names === undefined) return all
  const known = all.map(({ callee }) => callee.name)
  const wanted = [names].flat()
  for (const name of wanted) if (!known.includes(name)) fail(0, 'unknown-entry-point', name, known)
  return all.filter(({ callee }) => wanted.includes(callee.name))
}

export interface Specialized extends Module {
  /** The overrides that now have a value. */
  readonly baked: ReadonlyMap<Variable, Expression>
  /** With `keepOverrides`. */
  readonly kept?: KeptOverrides
}

/**
 * Keeps what the entry points reach, or everything in a module that has none, and folds the given
 * overrides in. With `pipeline` the others take their defaults, except those that are `kept`; without it they stay.
 * An override that stays is among the globals, and nothing is left that mentions one that was baked.
 */
export function specialize(
  module: Module,
  entryPoints: readonly EntryFunc[],
  given: ReadonlyMap<Variable, Expression>,
  pipeline: boolean,
  kept?: KeptOverrides,
): Specialized {
  const isLibrary = entryPoints.length === 0
  const functions = isLibrary ? module.functions : reachableFunctions(module, entryPoints)
  const used = new Set(isLibrary ? module.globals : build.NONE)
  for (const { callee } of entryPoints) for (const global of callee.uses) used.add(global)
  const structs = isLibrary ? module.structs : []
  const baked = new Map(given)
  if (!module.globals.some(({ kind }) => kind === VariableKind.Override))
    return { structs, globals: module.globals.filter((global) => used.has(global)), functions, baked, kept }

  for (const { parameters } of functions)
    for (const { type } of parameters) if (isView(type)) addOverridesIn(overrideLength(type.element), used)
  addOverridesBehind(used, (global) => !given.has(global))
  const baker = new OverrideRewriter(baked)
  const globals: Variable[] = []
  for (const global of module.globals) {
    if (!used.has(global) || given.has(global)) continue
    const takesDefault = global.kind === VariableKind.Override && pipeline && !kept?.has(global)
    if (takesDefault && !global.initializer) fail(global.at, 'missing-override', global.name)
    const value = global.initializer && baker.expression(global.initializer)
    // A default that follows a kept override has no value yet.
    if (takesDefault && value?.kind === ExpressionKind.Constant) baked.set(global, value)
    else globals.push(baker.variable(global, value))
  }
  return { structs, globals, functions: functions.map((func) => baker.func(func)), baked, kept }
}

/** The rules that a browser checks only at pipeline creation, even where no override takes part. */
export function checkPipeline(module: Module): void {
  for (const func of entryPointsOf(module)) {
    const {
      subgroupSize,
      workgroupSize: [width],
    } = func.entry
    if (subgroupSize?.kind !== ExpressionKind.Constant || width.kind !== ExpressionKind.Constant) continue
    if (constantNumber(width) % constantNumber(subgroupSize) === 0) continue
    fail(
      width.at,
      'out-of-range',
      "the workgroup's width",
      String(width.detail),
      `a multiple of the subgroup size, ${subgroupSize.detail}`,
    )
  }
}
