// Before: `v[i] = x;`
// After:  `v = select(v, vec3(x), vec3(i) == vec3(0, 1, 2));`

import { binary, builtin, cast } from '../../builtins/make.js'
import { required } from '../../invariant.js'
import { Budget } from '../../ir/budget.js'
import * as build from '../../ir/build.js'
import {
  asReference,
  baseOf,
  type Call,
  type Expression,
  ExpressionKind,
  type Index,
  pointeeOf,
  withArgs,
} from '../../ir/expression.js'
import type { Module } from '../../ir/module.js'
import { type Assign, StatementKind } from '../../ir/statement.js'
import { Trait } from '../../ir/traits.js'
import { asView, Scalar, TypeKind, VOID, vectorOf } from '../../ir/types.js'
import { EMITTED, type Rewriter, type Rules, rewrite } from '../../lower/rewriter.js'

/**
 * FXC cannot store through a run-time index into a vector, a local matrix, or an array inside a
 * local struct. A vector is rewritten whole under a mask; for the others the part is copied out and back.
 */
export const avoidDynamicStores = (module: Module): Module => rewrite(module, new DynamicStores())

class DynamicStores implements Rules<StatementKind.Assign> {
  readonly traits = Trait.DynamicIndex
  readonly kind = StatementKind.Assign
  private readonly budget = new Budget('operations that store through run-time indices')

  enter(node: Expression): Expression | undefined {
    return node.traits & Trait.Call ? undefined : node
  }

  leave(node: Expression, rewriter: Rewriter): Expression {
    return node.kind === ExpressionKind.Call && node.traits & Trait.Alias
      ? passCopies(node, rewriter, this.budget)
      : node
  }

  statement(node: Assign, rewriter: Rewriter): void {
    const target = node.args[0]
    if (target.type.space === 'storage' || !awkwardStep(target)) return rewriter.descend(node)
    const [path, value] = [rewriter.pinIndices(target), rewriter.pin(rewriter.expression(node.args[1]))]
    storeWithin(this.budget, path, value, node.at, rewriter)
  }
}

/** An `inout` argument is stored to as well, so an awkward one goes through a variable. */
function passCopies(call: Call, rewriter: Rewriter, budget: Budget): Expression {
  const { parameters, writes } = call.detail
  const copies: [target: Expression, copy: Expression][] = []
  const args = call.args.map((arg, i) => {
    if (arg.kind !== ExpressionKind.AddressOf || !writes.has(parameters[i].origin) || !awkwardStep(arg.args[0]))
      return arg
    const target = asReference(rewriter.pinIndices(arg.args[0]))
    const copy = rewriter.variable('copy', target.type.element, build.load(target))
    copies.push([target, copy])
    // It keeps the pointer's type, whose address space HLSL does not spell.
    return withArgs(arg, [asReference(copy)])
  })
  if (copies.length === 0) return call

  let result = EMITTED
  if (call.type === VOID) rewriter.emit(build.evaluate(withArgs(call, args)))
  else result = rewriter.pin(withArgs(call, args), 'result')
  for (const [target, copy] of copies) storeWithin(budget, target, build.load(copy), call.at, rewriter)
  return result
}

/** The last step of the path that FXC cannot take. */
function awkwardStep(path: Expression): Index | undefined {
  if ((path.traits & Trait.DynamicIndex) === 0) return undefined
  const base = baseOf(path)
  const isDynamic = path.kind === ExpressionKind.Index && path.args[1].kind !== ExpressionKind.Constant
  return isDynamic && isAwkward(base) ? path : awkwardStep(base)
}

function isAwkward(indexed: Expression): boolean {
  const { space, element } = asView(indexed.type)
  if (element.kind === TypeKind.Vector) return true
  return space !== 'workgroup' && (element.kind === TypeKind.Matrix || hasMemberStep(indexed))
}

const hasMemberStep = (path: Expression): boolean =>
  path.kind === ExpressionKind.Member || (path.args.length > 0 && hasMemberStep(baseOf(path)))

const rebased = (path: Expression, from: Expression, to: Expression): Expression => {
  if (path === from) return to
  const base = rebased(baseOf(path), from, to)
  return path.kind === ExpressionKind.Member
    ? build.member(base, path.detail)
    : path.kind === ExpressionKind.Swizzle
      ? build.swizzle(base, path.detail)
      : build.index(base, required(path.args[1]))
}

function storeWithin(budget: Budget, target: Expression, value: Expression, at: number, rewriter: Rewriter): void {
  const statements = rewriter.collect(() => store(target, value, at, rewriter))
  rewriter.emit(...budget.spendOnBlock(statements, at))
}

function store(target: Expression, value: Expression, at: number, rewriter: Rewriter): void {
  const step = awkwardStep(target)
  if (!step) return rewriter.emit(build.assign(target, value, at))
  const [base, index] = step.args
  const whole = pointeeOf(base)
  const position = cast(Scalar.U32, index)

  if (whole.kind === TypeKind.Vector) {
    const lanes = vectorOf(Scalar.U32, whole.count)
    const mask = binary(
      build.construct(lanes, [position]),
      '==',
      build.constant(lanes, [0, 1, 2, 3].slice(0, whole.count)),
    )
    store(
      base,
      rewriter.pin(builtin('select', [build.load(base), build.construct(whole, [value]), mask])),
      at,
      rewriter,
    )
  } else if (whole.kind === TypeKind.Matrix) {
    for (const [i, column] of build.parts(base).entries()) {
      const toColumn = rewriter.collect(() => store(rebased(target, step, column), value, at, rewriter))
      rewriter.emit(build.when(binary(position, '==', build.u32(i)), toColumn, build.NONE, at))
    }
  } else {
    const copy = rewriter.variable('copy', whole, build.load(base))
    store(rebased(target, base, copy), value, at, rewriter)
    store(base, build.load(copy), at, rewriter)
  }
}
