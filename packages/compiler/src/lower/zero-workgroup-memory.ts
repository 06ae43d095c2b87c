import { binary, builtin } from '../builtins/make.js'
import * as build from '../ir/build.js'
import { type Expression, NO_SOURCE } from '../ir/expression.js'
import {
  type EntryFunc,
  type Func,
  isEntry,
  type Module,
  withBody,
  withFunctions,
  workgroupSizeOf,
} from '../ir/module.js'
import type { Statement } from '../ir/statement.js'
import { Binding, Variable } from '../ir/symbols.js'
import { Holds, TypeKind, U32 } from '../ir/types.js'
import { countedLoop } from './counted-loop.js'

/** Has the invocations of each workgroup clear its memory together, before the shader's own code. */
export function zeroWorkgroupMemory(module: Module): Module {
  const shared = module.globals.filter(({ space }) => space === 'workgroup')
  if (shared.length === 0) return module
  const functions = module.functions.map((func) => {
    if (!isEntry(func)) return func
    const used = shared.filter(({ origin }) => func.callee.uses.has(origin))
    return used.length > 0 ? withZeroing(func, used) : func
  })
  return withFunctions(module, functions)
}

function withZeroing(func: EntryFunc, variables: readonly Variable[]): Func {
  const declared = func.parameters.find(({ slot }) => slot?.builtin === 'local_invocation_index')
  const parameter = declared ?? new Variable(Binding.Parameter, 'local_index', NO_SOURCE, U32)
  parameter.slot ??= { builtin: 'local_invocation_index' }
  const invocation = build.use(parameter)
  const invocations = workgroupSizeOf(func).reduce((product, size) => product * size)

  const alone: Statement[] = []
  const together: Statement[] = []
  const share = (path: Expression): void => {
    const type = path.type.element
    if (type.kind === TypeKind.Array)
      together.push(countedLoop(type.count, (i) => clear(build.index(path, i)), invocation, invocations))
    else if (type.holds & Holds.Array) build.parts(path).forEach(share)
    else alone.push(...clear(path))
  }
  for (const variable of variables) share(build.use(variable))

  const body = together.concat(build.evaluate(builtin('workgroupBarrier', [])), func.body)
  if (alone.length > 0) body.unshift(build.when(binary(invocation, '==', build.u32(0)), alone))
  return withBody(func, body, declared ? func.parameters : [...func.parameters, parameter])
}

function clear(path: Expression): Statement[] {
  const type = path.type.element
  if (type.kind === TypeKind.Atomic)
    return [build.evaluate(builtin('atomicStore', [build.addressOf(path), build.zero(type.element)]))]
  if (type.kind === TypeKind.Array) return [countedLoop(type.count, (i) => clear(build.index(path, i)))]
  return type.holds & (Holds.Atomic | Holds.Array)
    ? build.parts(path).flatMap(clear)
    : [build.assign(path, build.zero(type))]
}
