// Passes that give loops, switches and returns the shapes that other languages have.
//
// Before: `loop { body; continuing { step; break if done; } }`
// After:  `loop { body; step; if done { break; } }`

import * as build from '../ir/build.js'
import { type Expression, ExpressionKind, NO_SOURCE } from '../ir/expression.js'
import { type Module, withBody, withFunctions } from '../ir/module.js'
import { type Block, type BreakIf, type Statement, StatementKind, withParts } from '../ir/statement.js'
import { Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { BOOL, VOID } from '../ir/types.js'
import { forEachExpression } from '../ir/walk.js'
import { passOf, Rewriter, rebuilt, substitute } from './rewriter.js'

/** Whether the block holds a `continue` of the loop around it. */
export function continues(block: Block): boolean {
  return block.some(
    (node) =>
      node.traits & Trait.Continue &&
      node.kind !== StatementKind.Loop &&
      (node.kind === StatementKind.Continue || node.blocks.some(continues)),
  )
}

/** Gives each loop a shape that C has: afterwards `continuing` is empty, or fits a `for` header. */
export const shapeLoops = passOf({
  traits: Trait.Loop,
  kind: StatementKind.Loop,
  statement(node, rewriter) {
    const blocks = rewriter.blocks(node)
    const [body, original] = blocks
    if (original.length === 0) return rewriter.emit(rebuilt(node, node.args, blocks))
    const condition = node.args.at(0) ?? null
    const continuing = original.some(isBreakIf)
      ? original.map((step) => (isBreakIf(step) ? breakIf(step.args[0], step.at) : step))
      : original
    const shared = sharedDeclarations(body, continuing)
    const fitsHeader =
      shared.size === 0 &&
      continuing.length <= 2 &&
      continuing.every(({ kind }) => kind === StatementKind.Assign || kind === StatementKind.Evaluate)
    if (fitsHeader) rewriter.emit(rebuilt(node, node.args, blocks))
    else if (!continues(body)) rewriter.emit(build.loop(condition, [...body, ...continuing], build.NONE, node.at))
    else rewriter.emit(continueAtHead(condition, body, continuing, shared, node.at))
  },
})

const isBreakIf = (node: Statement): node is BreakIf => node.kind === StatementKind.BreakIf

const breakIf = (condition: Expression, at: number): Statement =>
  build.when(condition, [build.jump(StatementKind.Break, at)], build.NONE, at)

/** The body's declarations that `continuing` uses. */
function sharedDeclarations(body: Block, continuing: Block): Set<Variable> {
  const shared = new Set<Variable>()
  const declared = new Set<Variable>()
  for (const node of body) if (node.kind === StatementKind.Declare) declared.add(node.detail)
  forEachExpression(
    continuing,
    Trait.Runtime,
    (node) => node.kind === ExpressionKind.Variable && declared.has(node.detail) && shared.add(node.detail),
  )
  return shared
}

/** Runs `continuing` at the top of every lap but the first. Copying it to each `continue` could grow without bound. */
function continueAtHead(
  condition: Expression | null,
  body: Block,
  continuing: Block,
  shared: ReadonlySet<Variable>,
  at: number,
): Statement {
  const started = new Variable(VariableKind.Var, 'started', NO_SOURCE, BOOL)
  const outside = new Map(
    [...shared].map((inner) => [
      inner,
      inner.kind === VariableKind.Var ? inner : new Variable(VariableKind.Var, inner.name, inner.at, inner.type),
    ]),
  )
  const lap = [
    build.when(build.read(started), continuing),
    build.assign(build.use(started), build.bool(true)),
    ...(condition ? [breakIf(build.not(condition), condition.at)] : []),
    ...body.flatMap((node) => {
      const outer = node.kind === StatementKind.Declare && outside.get(node.detail)
      return outer ? node.args.map((value) => build.assign(build.use(outer), value, node.at)) : [node]
    }),
  ]
  const formerLets = new Map(
    [...outside].filter(([inner, outer]) => inner !== outer).map(([inner, outer]) => [inner, build.read(outer)]),
  )
  const declarations = [started, ...outside.values()].map((variable) =>
    build.declare(variable, build.zero(variable.type)),
  )
  return build.block(
    [...declarations, build.loop(null, substitute(lap, formerLets, Trait.Runtime), build.NONE, at)],
    at,
  )
}

/**
 * FXC rejects `continue` in a `switch` and miscompiles a `switch` with one body; Mesa loses a
 * `continue` in nested ones. The first leaves through a flag, and a lone body becomes a loop that runs once.
 */
export const simplifySwitches = passOf({
  traits: Trait.Switch,
  kind: StatementKind.Switch,
  statement(node, rewriter) {
    let cases = rewriter.blocks(node)
    const flag = cases.some(continues) ? rewriter.variable('continuing', BOOL, build.bool(false)) : undefined
    if (flag) cases = cases.map((body) => breakInsteadOfContinue(body, flag))
    if (cases.length > 1) rewriter.emit(withParts(node, node.args, cases))
    else {
      if (node.args[0].traits & Trait.Effect) rewriter.pin(node.args[0])
      rewriter.emit(build.loop(null, [...cases[0], build.jump(StatementKind.Break)], build.NONE, node.at))
    }
    if (flag) rewriter.emit(build.when(build.load(flag), [build.jump(StatementKind.Continue)]))
  },
})

function breakInsteadOfContinue(body: Block, flag: Expression): Block {
  return new Rewriter({
    traits: Trait.Continue,
    statement(node, rewriter) {
      if (node.kind === StatementKind.Continue)
        rewriter.emit(build.assign(flag, build.bool(true), node.at), build.jump(StatementKind.Break, node.at))
      else if (node.kind === StatementKind.Loop) rewriter.emit(node)
      else rewriter.descend(node)
    },
  }).block(body)
}

function endsInReturn(block: Block): boolean {
  const last = block.at(-1)
  return (
    last !== undefined &&
    (last.kind === StatementKind.Return ||
      ((last.kind === StatementKind.If || last.kind === StatementKind.Block) && last.blocks.every(endsInReturn)))
  )
}

/** Other compilers cannot always tell that a loop or a switch returns on every path. */
export function endWithReturn(module: Module): Module {
  const functions = module.functions.map((func) =>
    func.result === VOID || endsInReturn(func.body)
      ? func
      : withBody(func, [...func.body, build.returns(build.zero(func.result))]),
  )
  return withFunctions(module, functions)
}
