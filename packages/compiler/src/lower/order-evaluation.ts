// Before: `total = count + next();`, where `next` writes `count`
// After:  `let tmp = count; let next_result = next(); total = tmp + next_result;`

import { binary } from '../builtins/make.js'
import { required } from '../invariant.js'
import { Budget } from '../ir/budget.js'
import * as build from '../ir/build.js'
import {
  type BuiltinCall,
  type Call,
  type Expression,
  ExpressionKind,
  isShortCircuit,
  rootOf,
} from '../ir/expression.js'
import type { Module } from '../ir/module.js'
import { type Assign, type Statement, StatementKind } from '../ir/statement.js'
import type { Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { isView, TypeKind } from '../ir/types.js'
import { forEachOperand } from '../ir/walk.js'
import { isStable, passOf, type Rewriter, type Rules, rebuilt, rewrite, withOperands } from './rewriter.js'

/**
 * Makes WGSL's left-to-right order explicit, since C leaves it open. Afterwards:
 *
 * - a call with an effect is the whole value of its statement, so every operand is pure, and later
 *   passes may repeat, reorder or pin operands freely;
 * - an operand that a later effect could change is pinned in a `let` ahead of it;
 * - no `let` holds a pointer or a handle: its indices are pinned and its path stands at each use;
 * - every assignment is plain, and writes one whole value or one lane.
 *
 * Expressions with no effect in them are left as they are.
 */
export const orderEvaluation = (module: Module): Module => rewrite(module, new Ordering())

class Ordering implements Rules {
  readonly traits = Trait.Effect | Trait.Alias | Trait.Update | Trait.Unused
  private readonly aliases = new Map<Variable, Expression>()
  private readonly budget = new Budget("operations that spell out the pointers held by a 'let'")

  enter(node: Expression, rewriter: Rewriter): Expression | undefined {
    if (node.kind === ExpressionKind.Variable) {
      const path = this.aliases.get(node.detail)
      return path ? this.budget.spendOnExpression(path, node.at) : node
    }
    if ((node.traits & Trait.Effect) === 0 || isShortCircuit(node)) return undefined
    const ordered = orderRoot(node, rewriter)
    return hasOwnEffect(ordered) ? rewriter.pin(ordered, `${ordered.detail.name}_result`) : ordered
  }

  statement(node: Statement, rewriter: Rewriter): void {
    if (node.kind === StatementKind.Assign) orderAssignment(node, rewriter)
    else if (node.kind === StatementKind.Declare && node.detail.traits & Trait.Alias)
      this.aliases.set(node.detail, rewriter.pinIndices(rewriter.expression(required(node.args[0]))))
    else if (node.kind === StatementKind.Loop || !node.args[0]) rewriter.descend(node)
    else orderSingle(node, node.args[0], rewriter)
  }
}

function hasOwnEffect(node: Expression): node is Call | BuiltinCall {
  return (
    (node.kind === ExpressionKind.Call || node.kind === ExpressionKind.Builtin) &&
    (node.detail.traits & Trait.Effect) !== 0
  )
}

/** Orders an expression, but leaves its own effect, if it has one, in place. */
function orderRoot(node: Expression, rewriter: Rewriter): Expression {
  if ((node.traits & Trait.Effect) === 0 || isShortCircuit(node)) return rewriter.expression(node)
  let args = orderOperands(node.args, rewriter)
  // An `inout` argument is written back after the call, which may have changed its indices.
  if (node.kind === ExpressionKind.Call && node.traits & Trait.Alias && hasOwnEffect(node))
    args = args.map((arg) => (isView(arg.type) ? rewriter.pinIndices(arg) : arg))
  return withOperands(node, args)
}

function orderOperands(args: readonly Expression[], rewriter: Rewriter): readonly Expression[] {
  let lastEffect = args.length - 1
  while (lastEffect > 0 && (args[lastEffect].traits & Trait.Effect) === 0) lastEffect--
  if (lastEffect <= 0) return rewriter.operands(args)
  const lastWriters = new Map<Written, number>()
  for (let i = 1; i <= lastEffect; i++) forEachWrite(args[i], (variable) => lastWriters.set(variable, i))

  return args.map((arg, i) => {
    const ordered = rewriter.expression(arg)
    if (i >= lastEffect) return ordered
    const writtenAfter = (written: Written): boolean => (lastWriters.get(written) ?? -1) > i
    const mayChange = (value: Expression): boolean =>
      readsAny(value, (variable) => writtenAfter(variable) || (variable.isGlobal && writtenAfter(ANY_GLOBAL)))
    return isView(ordered.type)
      ? rewriter.pinIndices(ordered, mayChange)
      : mayChange(ordered)
        ? rewriter.pin(ordered)
        : ordered
  })
}

/** A function that writes more variables counts as writing every global, so that a call costs a bounded time. */
const MOST_TRACKED = 256
const ANY_GLOBAL = null
type Written = Variable | typeof ANY_GLOBAL

function forEachWrite(node: Expression, visit: (written: Written) => void): void {
  forEachOperand(node, Trait.Effect, (call) => {
    if (call.kind !== ExpressionKind.Call) return
    const { writes, globalsWritten, parameters } = call.detail
    for (const [i, parameter] of parameters.entries()) if (writes.has(parameter)) visit(rootOf(call.args[i]).origin)
    if (globalsWritten.size > MOST_TRACKED) visit(ANY_GLOBAL)
    else for (const written of globalsWritten) visit(written)
  })
}

/** Shared memory counts as written by any effect, since a barrier shows others' writes. */
function readsAny(value: Expression, isWritten: (variable: Variable) => boolean): boolean {
  let found = false
  forEachOperand(value, Trait.Read, (node) => {
    if (node.kind === ExpressionKind.Load) {
      const { space, access } = node.args[0].type
      found ||=
        access !== 'read' && (space === 'storage' || space === 'workgroup' || isWritten(rootOf(node.args[0]).origin))
    } else if (node.kind === ExpressionKind.Call || node.kind === ExpressionKind.Builtin)
      found ||= (node.detail.traits & Trait.Read) !== 0
  })
  return found
}

function orderSingle(node: Statement, operand: Expression, rewriter: Rewriter): void {
  const value = orderRoot(operand, rewriter)
  const isIdle = node.kind === StatementKind.Evaluate && value.kind !== ExpressionKind.Call && !hasOwnEffect(value)
  if (!isIdle) rewriter.emit(rebuilt(node, value === operand ? node.args : [value], rewriter.blocks(node)))
}

const isCostly = (index: Expression): boolean =>
  !isStable(index) && (index.kind !== ExpressionKind.Load || index.args[0].kind !== ExpressionKind.Variable)

function orderAssignment(node: Assign, rewriter: Rewriter): void {
  let target = rewriter.expression(node.args[0])
  let value = node.args[1]
  const isSwizzle = target.kind === ExpressionKind.Swizzle && target.detail.length > 1
  if (node.detail !== null || isSwizzle) target = rewriter.pinIndices(target, isCostly)

  if (node.detail !== null) {
    const current =
      target.kind === ExpressionKind.Swizzle && isSwizzle
        ? build.swizzle(build.load(target.args[0]), target.detail, target.at, target.tokenAt)
        : build.load(target)
    const [location, left, right] = orderOperands([target, current, value], rewriter)
    target = location
    value = binary(left, node.detail, right, left.at, node.tokenAt)
  } else if (target.traits & Trait.Read) [target, value] = orderOperands([target, value], rewriter)
  else value = orderRoot(value, rewriter)

  if (target.kind !== ExpressionKind.Swizzle || value.type.kind !== TypeKind.Vector)
    return rewriter.emit(build.assign(target, value, node.at, node.tokenAt))
  const [vector] = target.args
  const { at, tokenAt } = target
  const lanes = rewriter.pin(value)
  rewriter.emit(
    ...target.detail.map((lane, i) =>
      build.assign(build.swizzle(vector, [lane], at, tokenAt), build.part(lanes, i), node.at, node.tokenAt),
    ),
  )
}

/** For compilers that evaluate both sides of `&&` and `||`: a call there might never return. */
export const branchAroundCalls = passOf({
  traits: Trait.Call,
  enter: (node, rewriter) =>
    isShortCircuit(node) && node.args[1].traits & Trait.Call ? rewriter.shortCircuit(node, true) : undefined,
})
