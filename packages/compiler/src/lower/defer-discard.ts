// Before: `discard; out[0] = dpdx(x);`
// After:  `discarded = true; let tmp = dpdx(x); if !discarded { out[0] = tmp; } if discarded { discard; }`

import * as build from '../ir/build.js'
import { isAtomic } from '../ir/builtin-names.js'
import { type Expression, ExpressionKind, NO_SOURCE } from '../ir/expression.js'
import { type Func, type Module, withBody, withFunctions } from '../ir/module.js'
import { type Statement, StatementKind } from '../ir/statement.js'
import { Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { asView, BOOL, VOID } from '../ir/types.js'
import { Rewriter, rewrite } from './rewriter.js'

/**
 * In WGSL a discarded invocation runs on, to feed its neighbours' derivatives, but writes nothing.
 * For targets whose `discard` may stop it, this sets a flag, guards the writes with it, and discards
 * at the end. Where nothing depends on a neighbour, stopping is the same, and the code is left alone.
 */
export function deferDiscard(module: Module): Module {
  const traits = module.functions.reduce((union, func) => union | func.traits, Trait.None)
  if ((traits & Trait.Discard) === 0 || (traits & Trait.Collective) === 0 || !module.functions.some(isFragment))
    return module

  const flag = new Variable(VariableKind.Var, 'discarded', NO_SOURCE, BOOL, { space: 'private' })
  const unlessDiscarded = (write: Statement): Statement =>
    build.when(build.not(build.read(flag)), [write], build.NONE, write.at)
  const flagged = rewrite(module, {
    traits: Trait.Discard | Trait.Storage | Trait.Effect,
    leave(node, rewriter) {
      if (!writesResource(node) || node.type === VOID) return node
      const result = rewriter.variable('result', node.type, build.zero(node.type))
      rewriter.emit(unlessDiscarded(build.assign(result, node)))
      return build.load(result)
    },
    statement(node, rewriter) {
      if (node.kind === StatementKind.Discard) rewriter.emit(build.assign(build.use(flag), build.bool(true), node.at))
      else if (node.kind === StatementKind.Evaluate && writesResource(node.args[0]))
        rewriter.emit(unlessDiscarded(node))
      else if (node.kind === StatementKind.Assign && node.args[0].type.space === 'storage') {
        // The value may take derivatives, so every invocation computes it.
        const target = rewriter.pinIndices(node.args[0])
        rewriter.emit(
          unlessDiscarded(build.assign(target, rewriter.pin(rewriter.expression(node.args[1])), node.at, node.tokenAt)),
        )
      } else rewriter.descend(node)
    },
  })

  const finish = build.when(build.read(flag), [build.jump(StatementKind.Discard)])
  const functions = flagged.functions.map((func) => (isFragment(func) ? beforeEachExit(func, finish) : func))
  return withFunctions(module, functions, [...module.globals, flag])
}

const isFragment = (func: Func): boolean => func.entry?.stage === 'fragment'

function writesResource(node: Expression): boolean {
  if (node.kind !== ExpressionKind.Builtin) return false
  const { name } = node.detail
  return (
    name === 'textureStore' ||
    (isAtomic(name) && name !== 'atomicLoad' && asView(node.args[0].type).space === 'storage')
  )
}

function beforeEachExit(func: Func, statement: Statement): Func {
  const body = new Rewriter({
    traits: Trait.Return,
    statement(node, rewriter) {
      if (node.kind === StatementKind.Return)
        rewriter.emit(statement, build.returns(node.args[0] ? rewriter.pin(node.args[0], 'result') : null, node.at))
      else rewriter.descend(node)
    },
  }).block(func.body)
  return withBody(func, func.result === VOID ? [...body, statement] : body)
}
