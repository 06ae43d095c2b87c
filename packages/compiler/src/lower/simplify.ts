// Before: `var x = 0; if false { f(); } x = g();`
// After:  `var x; x = g();`, and `f` is gone if nothing else calls it

import { type Access, type ControlFlowGraph, controlFlowGraph } from '../analysis/control-flow-graph.js'
import { deadWrites, soleWrites } from '../analysis/dataflow.js'
import * as build from '../ir/build.js'
import { type Expression, ExpressionKind } from '../ir/expression.js'
import { type Func, type Module, withFunctions } from '../ir/module.js'
import { type Declare, StatementKind } from '../ir/statement.js'
import { type Callee, type Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { TypeKind } from '../ir/types.js'
import { forEachExpression } from '../ir/walk.js'
import { propagateConstants } from './propagate-constants.js'
import { Rewriter, type Rules } from './rewriter.js'

/** Takes out what cannot matter: branches that constants decide, the functions only they called, and initial values that nothing sees. */
export function simplify(module: Module): Module {
  let mayHaveDroppedCalls = false
  const functions = module.functions.map((original) => {
    let func = propagateConstants(original)
    let graph: ControlFlowGraph | undefined
    // Only a variable that is given a constant can decide a branch, or have an initial value to drop.
    if (func.traits & Trait.ConstantStore) {
      graph = controlFlowGraph(func, true)
      const sole = soleWrites(graph, mayBeConstant)
      const propagated = bringsConstant(sole) ? propagateConstants(func, sole) : func
      if (propagated !== func) graph = controlFlowGraph(propagated, true)
      func = propagated
    }
    mayHaveDroppedCalls ||= func !== original && (original.traits & Trait.Call) !== 0
    return graph ? dropDeadInitializers(func, graph) : func
  })
  return withFunctions(
    module,
    mayHaveDroppedCalls && functions.some(({ entry }) => entry) ? stillCalled(functions) : functions,
  )
}

const valueOf = ({ node: { args } }: Access): Expression => args[args.length - 1]

/** All that is learnt starts from a constant, or from a `let` that may be one. */
function bringsConstant(sole: ReadonlyMap<unknown, Access>): boolean {
  for (const write of sole.values())
    if (valueOf(write).kind === ExpressionKind.Constant || valueOf(write).traits & Trait.Foldable) return true
  return false
}

const writesConstant = (access: Access): boolean => !access.reads && valueOf(access).kind === ExpressionKind.Constant

function mayBeConstant(accesses: readonly Access[]): boolean {
  return accesses[0].variable.type.kind === TypeKind.Scalar && accesses.some(writesConstant)
}

/** A variable's first access is its declaration. */
const startsConstant = (accesses: readonly Access[]): boolean => writesConstant(accesses[0])

function dropDeadInitializers(func: Func, graph: ControlFlowGraph): Func {
  const dead = new Set<Variable>()
  for (const write of deadWrites(graph, startsConstant))
    if (write === graph.accesses.get(write.variable)?.[0]) dead.add(write.variable)
  return dead.size > 0 ? new Rewriter(new BareDeclarations(dead)).func(func) : func
}

class BareDeclarations implements Rules<StatementKind.Declare> {
  readonly traits = Trait.Local
  readonly kind = StatementKind.Declare

  constructor(private readonly variables: ReadonlySet<Variable>) {}

  statement(node: Declare, rewriter: Rewriter): void {
    rewriter.emit(this.variables.has(node.detail) ? build.declare(node.detail, null, node.at) : node)
  }
}

function stillCalled(functions: readonly Func[]): Func[] {
  const called = new Set<Callee>()
  const kept = functions.toReversed().filter(({ callee, entry, body }) => {
    if (!entry && !called.has(callee)) return false
    forEachExpression(body, Trait.Call, (node) => node.kind === ExpressionKind.Call && called.add(node.detail))
    return true
  })
  return kept.reverse()
}
