import { mentionedGlobals } from '../../analysis/reach.js'
import * as build from '../../ir/build.js'
import { Op, withArgs } from '../../ir/expression.js'
import { type Func, withBody } from '../../ir/module.js'
import type { Callee, Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { rewrite } from '../../lower/rewriter.js'
import type { TargetPass } from '../shared/backend.js'

/** Metal has no mutable globals: an entry point receives or declares them, and passes each callee those that it needs. */
export const passGlobals: TargetPass = (module) => {
  const order = new Map(module.globals.map((global, i) => [global, i]))
  const needs = new Map<Callee, Variable[]>()
  for (const [callee, mentioned] of mentionedGlobals(module, Trait.Global)) {
    needs.set(
      callee,
      [...mentioned].sort((a, b) => (order.get(a) as number) - (order.get(b) as number)),
    )
  }
  const passed = rewrite(module, {
    traits: Trait.Call,
    leave(node) {
      const globals = node.op === Op.Call ? (needs.get(node.detail) as Variable[]) : build.NONE
      return globals.length > 0 ? withArgs(node, [...node.args, ...globals.map((global) => build.use(global))]) : node
    },
  })

  const receive = (func: Func): Func => {
    const needed = needs.get(func.callee) as Variable[]
    if (!func.entry) return needed.length > 0 ? withBody(func, func.body, [...func.parameters, ...needed]) : func
    // A resource stays in the signature even if no code is left that reads it, as reflection lists it.
    const all = new Set([
      ...module.globals.filter(({ isResource, origin }) => isResource && func.callee.uses.has(origin)),
      ...needed,
    ])
    const isOwn = ({ space }: Variable): boolean => space === 'private' || space === 'workgroup'
    const declarations = [...all]
      .filter(isOwn)
      .map((own) =>
        build.declare(own, own.space === 'private' ? (own.initializer ?? build.zero(own.type)) : null, own.at),
      )
    return withBody(
      func,
      [...declarations, ...func.body],
      [...func.parameters, ...[...all].filter((global) => !isOwn(global))],
    )
  }
  return { ...module, functions: passed.functions.map(receive) }
}
