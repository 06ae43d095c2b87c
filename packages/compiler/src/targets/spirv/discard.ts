import * as build from '../../ir/build.js'
import { NO_SOURCE } from '../../ir/expression.js'
import { type Module, makeFunc } from '../../ir/module.js'
import { StatementKind, withParts } from '../../ir/statement.js'
import { makeCallee } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { VOID } from '../../ir/types.js'
import { deferDiscard } from '../../lower/defer-discard.js'
import { Rewriter, rewrite } from '../../lower/rewriter.js'
import type { TargetPass } from './job.js'
import { versionOf } from './job.js'

/** SPIR-V 1.6 demotes to a helper, as WGSL does. Before it there is only `OpKill`, which stops the invocation. */
export const lowerDiscard: TargetPass = (module, job) =>
  versionOf(job) === '1.6' ? module : callFromContinuing(deferDiscard(module))

/** `OpKill` may not stand in a continue construct, but a call to a function that holds it may. */
function callFromContinuing(module: Module): Module {
  const kill = makeCallee('discard', NO_SOURCE, [], VOID, Trait.Effect)
  let isCalled = false
  const calling = new Rewriter({
    traits: Trait.Discard,
    kind: StatementKind.Discard,
    statement(node, rewriter) {
      isCalled = true
      rewriter.emit(build.evaluate(build.call(kill, [], node.at)))
    },
  })
  const lowered = rewrite(module, {
    traits: Trait.Discard,
    kind: StatementKind.Loop,
    statement(node, rewriter) {
      rewriter.emit(withParts(node, node.args, [rewriter.block(node.blocks[0]), calling.block(node.blocks[1])]))
    },
  })
  return isCalled
    ? { ...lowered, functions: [makeFunc(kill, [build.jump(StatementKind.Discard)]), ...lowered.functions] }
    : module
}
