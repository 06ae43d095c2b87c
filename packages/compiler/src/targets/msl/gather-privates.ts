// Before: `var<private> a: i32; var<private> b: f32;`, and `a = 1`
// After:  `var<private> privates: Privates;`, and `privates.a = 1`

import { staticUses } from '../../analysis/reach.js'
import * as build from '../../ir/build.js'
import { ExpressionKind, NO_SOURCE } from '../../ir/expression.js'
import { type Func, type Module, withBody, withFunctions } from '../../ir/module.js'
import { Variable, VariableKind } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { type Member, structOf } from '../../ir/types.js'
import { forEachExpression } from '../../ir/walk.js'
import { rewrite } from '../../lower/rewriter.js'

/** Up to this many arguments in all, variables read better passed one by one. */
const MOST_PASSED = 4096

const isDeclaredPrivate = ({ space, kind, at }: Variable): boolean =>
  space === 'private' && kind === VariableKind.Var && at >= 0

/** Every call passes on each private variable that is used below it. Where that is too many, they travel in one struct. */
export function gatherPrivates(module: Module): Module {
  const privates = module.globals.filter(isDeclaredPrivate)
  if (privates.length < 2 || countPassed(module, privates.length) <= MOST_PASSED) return module

  const struct = structOf('Privates', privates)
  const whole = new Variable(VariableKind.Var, 'privates', NO_SOURCE, struct, { space: 'private' })
  const members = new Map<Variable, Member>(privates.map((variable, i) => [variable, struct.members[i]]))
  const usedBy = staticUses(privates)
  const initializing = (func: Func): Func => {
    const starts = usedBy(func.callee).flatMap((variable) =>
      variable.initializer ? [build.assign(build.use(variable), variable.initializer, variable.at)] : [],
    )
    return withBody(func, starts.concat(func.body))
  }

  const functions = module.functions.map((func) => (func.entry ? initializing(func) : func))
  const globals = [...module.globals.filter((global) => !members.has(global)), whole]
  return rewrite(withFunctions(module, functions, globals), {
    traits: Trait.Private,
    leave(node) {
      const member = node.kind === ExpressionKind.Variable && members.get(node.detail)
      return member ? build.member(build.use(whole, node.at), member) : node
    },
  })
}

/** An upper bound, which takes no walk of the sets. */
function countPassed({ functions }: Module, privates: number): number {
  let passed = 0
  for (const { body } of functions)
    forEachExpression(body, Trait.Call, (node) => {
      if (node.kind === ExpressionKind.Call) passed += Math.min(node.detail.uses.size, privates)
    })
  return passed
}
