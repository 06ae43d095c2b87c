// A whole shader in the IR, as the checker makes it and as each pass takes and returns it.

import { constantNumber, ExpressionKind } from './expression.js'
import { type Block, traitsOf } from './statement.js'
import { type Callee, type EntryPointInfo, type Variable, VariableKind } from './symbols.js'
import type { Trait } from './traits.js'
import type { StructType, Type } from './types.js'

export interface Func {
  readonly callee: Callee
  readonly parameters: readonly Variable[]
  readonly result: Type
  readonly entry: EntryPointInfo | null
  readonly body: Block
  readonly traits: Trait
}

export interface EntryFunc extends Func {
  readonly entry: EntryPointInfo
}

export type Range = readonly [low: number, high: number]

export type Ranges = ReadonlyMap<Variable, Range>

/** Never changed once made: a pass returns a new module that shares what it left alone. */
export interface Module {
  readonly structs: readonly StructType[]
  /** Variables and overrides, each after those that it depends on. */
  readonly globals: readonly Variable[]
  /** Each after those that it calls. */
  readonly functions: readonly Func[]
  /** Bounds on some integer variables, wherever an operator or an index reads them. Lowering finds them. */
  readonly ranges?: Ranges
  /** In a checked module: the names of the overrides that the linker keeps from the host. */
  readonly hiddenOverrides?: ReadonlySet<string>
}

export function makeFunc(
  callee: Callee,
  body: Block,
  entry: EntryPointInfo | null = null,
  parameters = callee.parameters,
  result = callee.result,
): Func {
  return { callee, parameters, result, entry, body, traits: traitsOf(body) }
}

export function withBody(func: Func, body: Block, parameters = func.parameters, result = func.result): Func {
  return makeFunc(func.callee, body, func.entry, parameters, result)
}

export function withFunctions(module: Module, functions: readonly Func[], globals = module.globals): Module {
  return { structs: module.structs, globals, functions, ranges: module.ranges }
}

/** The overrides that the host may set. */
export function hostOverrides({ globals, hiddenOverrides }: Module): Variable[] {
  return globals.filter(({ kind, name }) => kind === VariableKind.Override && !hiddenOverrides?.has(name))
}

export function hasTraits({ functions }: Module, traits: Trait): boolean {
  for (let i = 0; i < functions.length; i++) if (functions[i].traits & traits) return true
  return false
}

export const isEntry = (func: Func): func is EntryFunc => func.entry !== null

/** In source order. */
export function entryPointsOf(module: Module): EntryFunc[] {
  return module.functions.filter(isEntry).sort((a, b) => a.callee.at - b.callee.at)
}

/** Whether no dimension of the workgroup waits for an override. */
export const hasFixedSize = ({ entry }: EntryFunc): boolean =>
  entry.workgroupSize.every(({ kind }) => kind === ExpressionKind.Constant)

/** For a workgroup of fixed size. */
export function workgroupSizeOf({ entry }: EntryFunc): number[] {
  return entry.workgroupSize.map((size) => constantNumber(size))
}
