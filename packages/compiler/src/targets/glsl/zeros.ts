// Before: `var a = array<f32, 100>();`
// After:  `var a = zero_array_f32_100();`, a function that clears it in a loop

import { LIMITS } from '../../diagnostics/limits.js'
import { Budget } from '../../ir/budget.js'
import * as build from '../../ir/build.js'
import { constantValue, type Expression, ExpressionKind, NO_SOURCE, pointeeOf } from '../../ir/expression.js'
import { type Func, hasTraits, type Module, makeFunc, withBody, withFunctions } from '../../ir/module.js'
import type { Statement } from '../../ir/statement.js'
import { Callee, makeCallee, Variable, VariableKind } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { isAggregate, partCount, partType, type Type, TypeKind } from '../../ir/types.js'
import { isZero, type Value } from '../../ir/values.js'
import { countedLoop } from '../../lower/counted-loop.js'
import { rewrite } from '../../lower/rewriter.js'

/** The bytes of the largest zero value that is written out. */
const LARGEST_SPELT = 64

/** Constants seen to hold none, so that each use of a large one does not walk it again. */
const withoutLargeZero = new WeakSet<readonly Value[]>()

function holdsLargeZero(value: Value, type: Type): boolean {
  if (typeof value !== 'object' || !isAggregate(type) || type.size <= LARGEST_SPELT) return false
  if (withoutLargeZero.has(value)) return false
  const holds = isZero(value) || value.some((part, i) => holdsLargeZero(part, partType(type, i)))
  if (!holds) withoutLargeZero.add(value)
  return holds
}

/**
 * GLSL has no short way to write a zero array or struct, so a large one comes from a function.
 * A global cannot start from a call, so `main` gives such a global its value.
 */
export function generateZeros(module: Module): Module {
  if (!hasTraits(module, Trait.Aggregate) && !module.globals.some(startsInMain)) return module
  const makers = new Map<Type, Func>()
  const budget = new Budget('array and struct parts in the output', LIMITS.printedParts)

  const makerOf = (type: Type): Callee => {
    let maker = makers.get(type)
    if (!maker) {
      const result = new Variable(VariableKind.Var, 'result', NO_SOURCE, type)
      const clear = (target: Expression): Statement => build.assign(target, spelt(build.zero(pointeeOf(target))))
      const fill =
        type.kind === TypeKind.Array
          ? [countedLoop(partCount(type), (i) => [clear(build.index(build.use(result), i))])]
          : build.parts(build.use(result)).map(clear)
      maker = makeFunc(makeCallee(`zero_${type.name}`, NO_SOURCE, [], type), [
        build.declare(result, null),
        ...fill,
        build.returns(build.read(result)),
      ])
      makers.set(type, maker)
    }
    return maker.callee
  }

  const spelt = (node: Expression): Expression => {
    if (node.kind !== ExpressionKind.Constant || !holdsLargeZero(node.detail, node.type)) return node
    if (isZero(node.detail)) return build.call(makerOf(node.type), [], node.at)
    budget.spend(partCount(node.type), node.at)
    return build.construct(node.type, build.parts(node).map(spelt), node.at)
  }

  const starts = module.globals
    .filter(startsInMain)
    .map((global) => build.assign(build.use(global), spelt(initialValue(global)), global.at))
  const functions = rewrite(module, { traits: Trait.Aggregate, leave: spelt }).functions.map((func) =>
    func.entry && starts.length > 0 ? withBody(func, [...starts, ...func.body]) : func,
  )
  return withFunctions(module, [...makers.values(), ...functions])
}

export const initialValue = (global: Variable): Expression => global.initializer ?? build.zero(global.type)

export function startsInMain(global: Variable): boolean {
  return (
    global.space === 'private' &&
    isAggregate(global.type) &&
    holdsLargeZero(constantValue(initialValue(global)), global.type)
  )
}
