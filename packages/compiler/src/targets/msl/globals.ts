import { mentionedGlobals } from '../../analysis/reach.js'
import * as build from '../../ir/build.js'
import { Op, withArgs } from '../../ir/expression.js'
import { type Func, type Module, withBody, withFunctions } from '../../ir/module.js'
import { type Statement } from '../../ir/statement.js'
import type { Callee, Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { rewrite } from '../../lower/rewriter.js'
import type { TargetPass } from '../shared/backend.js'

/** Metal has no mutable globals: an entry point receives or declares them, and passes each callee those that it needs. */
export const passGlobals: TargetPass = (module) => {
  const order = new Map<Variable, number>()
  for (const global of module.globals) order.set(global, order.size)
  const inOrder = (a: Variable, b: Variable): number => (order.get(a) as number) - (order.get(b) as number)
  const needs = new Map<Callee, readonly Variable[]>()
  let isPassing = false
  const mentioned = mentionedGlobals(module, Trait.Global)
  for (const { callee, entry } of module.functions) {
    const own = mentioned.get(callee) as ReadonlySet<Variable>
    const needed = own.size === 0 ? build.NONE : Array.from(own).sort(inOrder)
    needs.set(callee, needed)
    isPassing ||= !entry && needed.length > 0
  }

  const { functions } = rewrite(module, {
    traits: isPassing ? Trait.Call : Trait.None,
    leave(node) {
      const globals = node.op === Op.Call ? (needs.get(node.detail) as readonly Variable[]) : build.NONE
      if (globals.length === 0) return node
      const args = node.args.slice()
      for (const global of globals) args.push(build.use(global))
      return withArgs(node, args)
    },
  })
  return withFunctions(
    module,
    functions.map((func) => receiving(func, needs.get(func.callee) as readonly Variable[], module)),
  )
}

function receiving(func: Func, needed: readonly Variable[], { globals }: Module): Func {
  if (!func.entry) return needed.length > 0 ? withBody(func, func.body, func.parameters.concat(needed)) : func
  const parameters = func.parameters.slice()
  // A resource stays in the signature even if no code is left that reads it, as reflection lists it.
  const isListed = ({ isResource, origin }: Variable): boolean => isResource && func.callee.uses.has(origin)
  for (const global of globals) if (isListed(global)) parameters.push(global)
  const declarations: Statement[] = []
  for (const global of needed) {
    const { space, initializer, type, at } = global
    if (space === 'private') declarations.push(build.declare(global, initializer ?? build.zero(type), at))
    else if (space === 'workgroup') declarations.push(build.declare(global, null, at))
    else if (!isListed(global)) parameters.push(global)
  }
  return withBody(func, declarations.length > 0 ? declarations.concat(func.body) : func.body, parameters)
}
