import { findKnownValues } from '../../analysis/known-values.js'
import { ExpressionKind } from '../../ir/expression.js'
import { type Func, type Module, makeFunc, withFunctions } from '../../ir/module.js'
import { overrideLength, TypeKind } from '../../ir/types.js'
import { lowerBufferViews } from '../../lower/buffer-views.js'
import { specialize } from '../../lower/specialize.js'
import type { Job } from '../shared/backend.js'

/** The host may call any function, so only a choice of entry points drops one. */
export function keepEveryFunction(module: Module, { source, specialized, options }: Job): Module {
  return options.entryPoint === undefined ? specialize(source, [], specialized.baked, false) : module
}

/** The host may call an entry point with any invocation's id, so its parameters have no known range. */
const asPlainFunction = (func: Func): Func =>
  func.entry ? makeFunc(func.callee, func.body, null, func.parameters) : func

/** Notes the ranges that make a bounds check needless. */
export function noteRanges(module: Module): Module {
  const { ranges } = findKnownValues(withFunctions(module, module.functions.map(asPlainFunction)))
  return { structs: module.structs, globals: module.globals, functions: module.functions, ranges }
}

export function lowerFixedBuffers(module: Module, job: Job): Module {
  for (const { type, at } of module.globals) {
    const length = type.kind === TypeKind.Buffer ? overrideLength(type) : null
    if (length && length.kind !== ExpressionKind.Constant)
      job.objectTo(at, 'an untyped buffer whose size waits for an override', "give the override's value when compiling")
  }
  return lowerBufferViews(module)
}
