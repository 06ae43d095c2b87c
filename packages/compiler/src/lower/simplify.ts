import { type Access, type ControlFlowGraph, controlFlowGraph } from '../analysis/control-flow-graph.js'
import { deadWrites, soleWrites } from '../analysis/dataflow.js'
import * as build from '../ir/build.js'
import { Op } from '../ir/expression.js'
import type { Func, Module } from '../ir/module.js'
import { Do } from '../ir/statement.js'
import type { Callee } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { TypeKind } from '../ir/types.js'
import { forEachExpression } from '../ir/walk.js'
import { propagateConstants } from './propagate-constants.js'
import { Rewriter } from './rewriter.js'

/** Takes out what cannot matter: branches that constants decide, the functions only they called, and initial values that nothing sees. */
export function simplify(module: Module): Module {
  let mayHaveDroppedCalls = false
  const functions = module.functions.map((original) => {
    let func = propagateConstants(original)
    let graph: ControlFlowGraph | undefined
    if (func.traits & Trait.Local) {
      graph = controlFlowGraph(func, true)
      const sole = soleWrites(graph, mayBeConstant)
      const propagated = sole.size > 0 ? propagateConstants(func, sole) : func
      if (propagated !== func) graph = controlFlowGraph(propagated, true)
      func = propagated
    }
    mayHaveDroppedCalls ||= func !== original && (original.traits & Trait.Call) !== 0
    return graph ? dropDeadInitializers(func, graph) : func
  })
  return {
    ...module,
    functions: mayHaveDroppedCalls && functions.some(({ entry }) => entry) ? stillCalled(functions) : functions,
  }
}

function mayBeConstant(accesses: readonly Access[]): boolean {
  return (
    accesses[0].variable.type.kind === TypeKind.Scalar &&
    accesses.some(({ node, reads }) => !reads && node.args[node.args.length - 1].op === Op.Constant)
  )
}

/** A variable's first access is its declaration. */
const startsConstant = ([{ node }]: readonly Access[]): boolean => node.args[0].op === Op.Constant

function dropDeadInitializers(func: Func, graph: ControlFlowGraph): Func {
  const dead = new Set<object>()
  for (const { node } of deadWrites(graph, startsConstant))
    if ('blocks' in node && node.op === Do.Declare) dead.add(node)
  if (dead.size === 0) return func
  return new Rewriter({
    traits: Trait.Local,
    statement: (node, rewriter) =>
      node.op === Do.Declare && dead.has(node)
        ? rewriter.emit(build.declare(node.detail, null, node.at))
        : rewriter.descend(node),
  }).func(func)
}

function stillCalled(functions: readonly Func[]): Func[] {
  const called = new Set<Callee>()
  const kept = functions.toReversed().filter(({ callee, entry, body }) => {
    if (!entry && !called.has(callee)) return false
    forEachExpression(body, Trait.Call, (node) => node.op === Op.Call && called.add(node.detail))
    return true
  })
  return kept.reverse()
}
