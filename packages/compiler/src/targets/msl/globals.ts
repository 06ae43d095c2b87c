// Before: `fn f() { count++; }`, called as `f()`
// After:  `void f(thread int& count)`, called as `f(count)`

import { mentionedGlobals, staticUses } from '../../analysis/reach.js'
import { required } from '../../invariant.js'
import { Budget } from '../../ir/budget.js'
import * as build from '../../ir/build.js'
import { type Expression, ExpressionKind, withArgs } from '../../ir/expression.js'
import { type Func, withBody, withFunctions } from '../../ir/module.js'
import { type Statement } from '../../ir/statement.js'
import type { Callee, Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { type Rules, rewrite } from '../../lower/rewriter.js'
import type { TargetPass } from './job.js'
import { isOpenArray } from './threadgroup-arrays.js'

/** Metal has no mutable globals: an entry point receives or declares them, and passes each callee those that it needs. */
export const passGlobals: TargetPass = (module) => {
  const order = new Map<Variable, number>()
  for (const global of module.globals) order.set(global, order.size)
  const inOrder = (a: Variable, b: Variable): number => required(order.get(a)) - required(order.get(b))
  const needs = new Map<Callee, readonly Variable[]>()
  let isPassing = false
  const mentioned = mentionedGlobals(module, Trait.Global)
  for (const { callee, entry } of module.functions) {
    const own = required(mentioned.get(callee))
    const needed = own.size === 0 ? build.NONE : Array.from(own).sort(inOrder)
    needs.set(callee, needed)
    isPassing ||= !entry && needed.length > 0
  }

  const { functions } = isPassing ? rewrite(module, new Passing(needs)) : module
  const resourcesOf = staticUses(module.globals.filter(({ isResource }) => isResource))
  return withFunctions(
    module,
    functions.map((func) => receiving(func, required(needs.get(func.callee)), resourcesOf)),
  )
}

class Passing implements Rules {
  readonly traits = Trait.Call
  private readonly budget = new Budget('module-scope variables passed to functions')

  constructor(private readonly needs: ReadonlyMap<Callee, readonly Variable[]>) {}

  leave(node: Expression): Expression {
    const globals = node.kind === ExpressionKind.Call ? required(this.needs.get(node.detail)) : build.NONE
    if (globals.length === 0) return node
    this.budget.spend(globals.length, node.at)
    const args = node.args.slice()
    for (const global of globals) args.push(build.use(global))
    return withArgs(node, args)
  }
}

function receiving(func: Func, needed: readonly Variable[], resourcesOf: (callee: Callee) => Variable[]): Func {
  if (!func.entry) return needed.length > 0 ? withBody(func, func.body, func.parameters.concat(needed)) : func
  // A resource stays in the signature even if no code is left that reads it, as reflection lists it.
  const parameters = func.parameters.concat(resourcesOf(func.callee))
  const declarations: Statement[] = []
  for (const global of needed) {
    const { space, initializer, type, at } = global
    if (space === 'private') declarations.push(build.declare(global, initializer ?? build.zero(type), at))
    else if (space === 'workgroup' && !isOpenArray(global)) declarations.push(build.declare(global, null, at))
    else if (!global.isResource) parameters.push(global)
  }
  return withBody(func, declarations.length > 0 ? declarations.concat(func.body) : func.body, parameters)
}
