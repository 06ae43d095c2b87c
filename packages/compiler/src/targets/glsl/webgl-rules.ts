// What WebGL forbids beyond GLSL ES 3.00.
import { required } from '../../invariant.js'
import * as build from '../../ir/build.js'
import { type Expression, ExpressionKind } from '../../ir/expression.js'
import { type Module, withFunctions } from '../../ir/module.js'
import { type Block, StatementKind, withParts } from '../../ir/statement.js'
import type { Callee } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { Holds, isConstructible } from '../../ir/types.js'
import { forEachExpression } from '../../ir/walk.js'
import { Rewriter, rebuilt, rewrite } from '../../lower/rewriter.js'
import { isWebGl } from './features.js'
import type { Job, TargetPass } from './job.js'

// The limits are ANGLE's, the compiler behind WebGL in every major browser.
const MAX_CALL_DEPTH = 256
/** Far below ANGLE's 256, which also counts the statements around an expression. */
const MAX_EXPRESSION_DEPTH = 48

export const obeyWebGl: TargetPass = (module, job) => {
  if (!isWebGl(job)) return module
  const refusal = deepCallIn(module)
  if (refusal) job.objectTo(...refusal)
  return avoidCommas(splitDeepExpressions(module))
}

export function deepCallIn({ functions }: Module): Parameters<Job['refuse']> | undefined {
  if (functions.length < MAX_CALL_DEPTH) return undefined
  const depths = new Map<Callee, number>()
  for (const { callee, body } of functions) {
    let depth = 1
    forEachExpression(body, Trait.Call, (node) => {
      if (node.kind === ExpressionKind.Call) depth = Math.max(depth, 1 + required(depths.get(node.detail)))
    })
    if (depth === MAX_CALL_DEPTH)
      return [callee.at, `a chain of ${MAX_CALL_DEPTH} calls`, 'merge some of the functions in it']
    depths.set(callee, depth)
  }
  return undefined
}

function isDeeperThan(depth: number, args: readonly Expression[]): boolean {
  for (let i = 0; i < args.length; i++) if (depth === 0 || isDeeperThan(depth - 1, args[i].args)) return true
  return false
}

const holdsDeepExpression = (block: Block): boolean =>
  block.some(({ args, blocks }) => isDeeperThan(MAX_EXPRESSION_DEPTH, args) || blocks.some(holdsDeepExpression))

/** Evaluation is ordered already, so any operand may move into a `let`. */
function splitDeepExpressions(module: Module): Module {
  const depths = new Map<Expression, number>()
  const rewriter = new Rewriter({
    traits: Trait.Runtime,
    leave(node, rewriter) {
      const depth = 1 + node.args.reduce((most, arg) => Math.max(most, depths.get(arg) ?? 0), 0)
      if (depth >= MAX_EXPRESSION_DEPTH && isConstructible(node.type)) return rewriter.pin(node)
      depths.set(node, depth)
      return node
    },
  })
  const functions = module.functions.map((func) => (holdsDeepExpression(func.body) ? rewriter.func(func) : func))
  return withFunctions(module, functions)
}

/** The comma operator takes no array and no call without a result, so such steps stay out of a `for` header. */
function avoidCommas(module: Module): Module {
  return rewrite(module, {
    traits: Trait.Loop,
    kind: StatementKind.Loop,
    statement(node, rewriter) {
      const blocks = rewriter.blocks(node)
      const [body, steps] = blocks
      const isBanned =
        steps.length > 1 &&
        steps.every(({ kind }) => kind === StatementKind.Assign || kind === StatementKind.Evaluate) &&
        steps.some(({ kind, args }) => kind !== StatementKind.Assign || args[1].type.holds & Holds.Array)
      rewriter.emit(
        isBanned ? withParts(node, node.args, [body, [build.block(steps)]]) : rebuilt(node, node.args, blocks),
      )
    },
  })
}
