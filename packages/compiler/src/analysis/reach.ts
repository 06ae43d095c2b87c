// What functions reach through their calls: other functions, and module-scope variables.

import { LIMITS } from '../diagnostics/limits.js'
import { Budget } from '../ir/budget.js'
import { ExpressionKind } from '../ir/expression.js'
import type { Func, Module } from '../ir/module.js'
import type { Callee, Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { forEachExpression } from '../ir/walk.js'

const NO_VARIABLES: ReadonlySet<Variable> = new Set()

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
export function mentionedGlobals(
  module: Module,
  traits: Trait,
  isWanted: (variable: Variable) => boolean = () => true,
): Map<Callee, ReadonlySet<Variable>> {
  const mentioned = new Map<Callee, ReadonlySet<Variable>>()
  const budget = new Budget('variables used through calls', LIMITS.inheritedUses)
  for (const { callee, body, traits: present } of module.functions) {
    if ((present & (traits | Trait.Call)) === 0) {
      mentioned.set(callee, NO_VARIABLES)
      continue
    }
    const own = new Set<Variable>()
    const called = new Set<Callee>()
    forEachExpression(body, traits | Trait.Call, (node) => {
      if (node.kind === ExpressionKind.Variable && isWanted(node.detail)) own.add(node.detail)
      if (node.kind !== ExpressionKind.Call || called.has(node.detail)) return
      called.add(node.detail)
      const inherited = mentioned.get(node.detail)
      if (!inherited) return
      budget.spend(inherited.size, node.at)
      for (const variable of inherited) own.add(variable)
    })
    mentioned.set(callee, own)
  }
  return mentioned
}

/** So few variables are quicker to scan than to index. */
const MOST_SCANNED = 64

/**
 * Picks the variables that a function uses statically, in their order, at a cost that follows its uses and not
 * the whole list. Those that lowering added have no static use, and are always picked.
 */
export function staticUses(variables: readonly Variable[]): (callee: Callee) => Variable[] {
  if (variables.length <= MOST_SCANNED)
    return ({ uses }) => variables.filter(({ origin, at }) => at < 0 || uses.has(origin))
  const positions = new Map<Variable | null, number[]>()
  for (const [position, { origin, at }] of variables.entries()) {
    const key = at < 0 ? null : origin
    if (!positions.get(key)?.push(position)) positions.set(key, [position])
  }
  return ({ uses }) =>
    [null, ...uses]
      .flatMap((used) => positions.get(used) ?? [])
      .sort((a, b) => a - b)
      .map((position) => variables[position])
}
