// Each invocation runs alone. Where no data crosses a barrier, none can see another's stores, so workgroup memory is as
// good as private, and a barrier does nothing.

import * as build from '../../../ir/build.js'
import { ExpressionKind } from '../../../ir/expression.js'
import { type Module, withFunctions } from '../../../ir/module.js'
import { StatementKind } from '../../../ir/statement.js'
import { Trait } from '../../../ir/traits.js'
import { overrideLength } from '../../../ir/types.js'
import { rewrite } from '../../../lower/rewriter.js'
import type { Job } from '../../glsl/job.js'
import { refuseToKeep } from '../../shared/kept-overrides.js'
import { isBarrier } from '../analysis/accesses.js'

export function dissolveWorkgroups(module: Module, job: Job): Module {
  for (const { type, name } of job.specialized.globals) {
    const length = overrideLength(type)
    if (length) refuseToKeep(job, `the length of '${name}'`, [length])
  }
  const shared = module.globals.filter(({ space }) => space === 'workgroup')
  const privates = new Map(shared.map((variable) => [variable, variable.retyped(variable.type, { space: 'private' })]))
  const { functions } = rewrite(module, {
    traits: Trait.Workgroup | Trait.Effect,
    leave(node) {
      const own = node.kind === ExpressionKind.Variable && privates.get(node.detail)
      return own ? build.use(own, node.at) : node
    },
    kind: StatementKind.Evaluate,
    statement: (node, rewriter) => (isBarrier(node.args[0]) ? undefined : rewriter.descend(node)),
  })
  return withFunctions(
    module,
    functions,
    module.globals.map((global) => privates.get(global) ?? global),
  )
}
