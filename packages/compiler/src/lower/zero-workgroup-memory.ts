// Before: `fn main() { body }`, which uses `var<workgroup> total: u32`
// After:  `fn main(local_index: u32) { if local_index == 0 { total = 0; } workgroupBarrier(); body }`

import { staticUses } from '../analysis/reach.js'
import { binary, builtin, cast } from '../builtins/make.js'
import { Budget } from '../ir/budget.js'
import * as build from '../ir/build.js'
import { type Expression, NO_SOURCE, pointeeOf } from '../ir/expression.js'
import {
  type EntryFunc,
  type Func,
  hasFixedSize,
  isEntry,
  type Module,
  withBody,
  withFunctions,
  workgroupSizeOf,
} from '../ir/module.js'
import type { Statement } from '../ir/statement.js'
import { Variable, VariableKind } from '../ir/symbols.js'
import { Holds, overrideLength, partCount, Scalar, TypeKind, U32 } from '../ir/types.js'
import { countedLoop } from './counted-loop.js'

/** Has the invocations of each workgroup clear its memory together, before the shader's own code. */
export function zeroWorkgroupMemory(module: Module): Module {
  const shared = module.globals.filter(({ space }) => space === 'workgroup')
  if (shared.length === 0) return module
  const usedBy = staticUses(shared)
  const budget = new Budget('operations that clear workgroup memory')
  const functions = module.functions.map((func) => {
    if (!isEntry(func)) return func
    const used = usedBy(func.callee)
    return used.length > 0 ? withZeroing(func, used, budget) : func
  })
  return withFunctions(module, functions)
}

function withZeroing(func: EntryFunc, variables: readonly Variable[], budget: Budget): Func {
  const declared = func.parameters.find(({ slot }) => slot?.builtin === 'local_invocation_index')
  const parameter =
    declared ??
    new Variable(VariableKind.Parameter, 'local_index', NO_SOURCE, U32, { slot: { builtin: 'local_invocation_index' } })
  const invocation = build.use(parameter)
  const invocations = invocationsOf(func)

  const alone: Statement[] = []
  const together: Statement[] = []
  const share = (path: Expression, at: number): void => {
    const type = pointeeOf(path)
    if (type.kind === TypeKind.Array) {
      const length = overrideLength(type)
      const count = length ? cast(Scalar.U32, length) : partCount(type)
      const loop = countedLoop(count, (i) => clear(build.index(path, i)), invocation, invocations)
      together.push(...budget.spendOnBlock([loop], at))
    } else if (type.holds & Holds.Array) for (const part of build.parts(path)) share(part, at)
    else for (const statement of budget.spendOnBlock(clear(path), at)) alone.push(statement)
  }
  for (const variable of variables) share(build.use(variable), variable.at)

  const body = together.concat(build.evaluate(builtin('workgroupBarrier', [])), func.body)
  if (alone.length > 0) body.unshift(build.when(binary(invocation, '==', build.u32(0)), alone))
  return withBody(func, body, declared ? func.parameters : [...func.parameters, parameter])
}

function invocationsOf(func: EntryFunc): Expression {
  if (hasFixedSize(func)) return build.u32(workgroupSizeOf(func).reduce((product, size) => product * size))
  return func.entry.workgroupSize
    .filter(({ detail }) => detail !== 1)
    .map((size) => cast(Scalar.U32, size))
    .reduce((product, size) => binary(product, '*', size))
}

function clear(path: Expression): Statement[] {
  const type = pointeeOf(path)
  if (type.kind === TypeKind.Atomic)
    return [build.evaluate(builtin('atomicStore', [build.addressOf(path), build.zero(type.element)]))]
  if (type.kind === TypeKind.Array) return [countedLoop(partCount(type), (i) => clear(build.index(path, i)))]
  return type.holds & (Holds.Atomic | Holds.Array)
    ? build.parts(path).flatMap(clear)
    : [build.assign(path, build.zero(type))]
}
