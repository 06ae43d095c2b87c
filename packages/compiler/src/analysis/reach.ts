import { type Expression, Op } from '../ir/expression.js'
import type { Func, Module } from '../ir/module.js'
import { type Callee, including, NOTHING, type Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { forEachExpression } from '../ir/walk.js'

/** The functions that the roots call at any depth, and the roots, in the module's order. */
export function reachableFunctions(module: Module, roots: readonly Func[]): Func[] {
  const reached = new Set(roots.map(({ callee }) => callee))
  // A set's iterator also visits what is added on the way.
  for (const callee of reached) for (const next of callee.callees) reached.add(next)
  return module.functions.filter(({ callee }) => reached.has(callee))
}

/**
 * The module-scope variables with one of `traits` that each function mentions, through calls too.
 * Unlike `Callee.uses`, it describes the bodies as they are now, after any passes.
 */
export function mentionedGlobals(module: Module, traits: Trait): Map<Callee, ReadonlySet<Variable>> {
  const mentioned = new Map<Callee, ReadonlySet<Variable>>()
  let own: ReadonlySet<Variable>
  const visit = (node: Expression): void => {
    if (node.op === Op.Variable) own = including(own, node.detail)
    else if (node.op === Op.Call)
      for (const variable of mentioned.get(node.detail) ?? NOTHING) own = including(own, variable)
  }
  for (const { callee, body } of module.functions) {
    own = NOTHING
    forEachExpression(body, traits | Trait.Call, visit)
    mentioned.set(callee, own)
  }
  return mentioned
}
