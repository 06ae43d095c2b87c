// Which overrides a value or a declaration waits for.

import { type Expression, ExpressionKind } from '../ir/expression.js'
import type { Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { overrideLength } from '../ir/types.js'
import { forEachOperand } from '../ir/walk.js'

/** Adds the overrides that an override-expression mentions. */
export function addOverridesIn(node: Expression | null, found: Set<Variable>): void {
  if (node)
    forEachOperand(
      node,
      Trait.Override,
      (operand) => operand.kind === ExpressionKind.Variable && found.add(operand.detail),
    )
}

/** Adds the overrides that the initial values and lengths of those `found` need, at any depth. */
export function addOverridesBehind(found: Set<Variable>, isFollowed: (variable: Variable) => boolean): void {
  // A set's iterator also visits what is added on the way.
  for (const variable of found) {
    if (!isFollowed(variable)) continue
    addOverridesIn(variable.initializer, found)
    addOverridesIn(overrideLength(variable.type), found)
  }
}

export function overridesBehind(
  nodes: readonly (Expression | null)[],
  isFollowed: (variable: Variable) => boolean = () => true,
): Set<Variable> {
  const found = new Set<Variable>()
  for (const node of nodes) addOverridesIn(node, found)
  addOverridesBehind(found, isFollowed)
  return found
}
