import { NONE } from '../ir/build.js'
import { type Expression, Op } from '../ir/expression.js'
import type { Func, Module } from '../ir/module.js'
import { type Block } from '../ir/statement.js'
import type { Callee, Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'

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
export function mentionedGlobals(module: Module, traits: Trait): Map<Callee, Set<Variable>> {
  const mentioned = new Map<Callee, Set<Variable>>()
  const wanted = traits | Trait.Call
  const inOperands = (nodes: readonly Expression[], own: Set<Variable>): void => {
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i]
      if ((node.traits & wanted) === 0) continue
      if (node.op === Op.Variable) own.add(node.detail)
      else inOperands(node.args, own)
      if (node.op === Op.Call) for (const variable of mentioned.get(node.detail) ?? NONE) own.add(variable)
    }
  }
  const inBlock = (block: Block, own: Set<Variable>): void => {
    for (let i = 0; i < block.length; i++) {
      const { args, blocks, traits: found } = block[i]
      if ((found & wanted) === 0) continue
      inOperands(args, own)
      for (let j = 0; j < blocks.length; j++) inBlock(blocks[j], own)
    }
  }
  for (const { callee, body } of module.functions) {
    const own = new Set<Variable>()
    inBlock(body, own)
    mentioned.set(callee, own)
  }
  return mentioned
}
