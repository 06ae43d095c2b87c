// Before: `let n = 2; if n > 1 { a(); } else { b(); }`
// After:  `let n = 2; a();`

import type { Access } from '../analysis/control-flow-graph.js'
import { fold } from '../builtins/fold.js'
import { asProblem } from '../diagnostics/problem.js'
import * as build from '../ir/build.js'
import {
  type Constant,
  constantNumber,
  type Expression,
  ExpressionKind,
  isShortCircuit,
  withArgs,
} from '../ir/expression.js'
import type { Func } from '../ir/module.js'
import { makeStatement, type Statement, StatementKind, type Switch } from '../ir/statement.js'
import { VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { Scalar, TypeKind } from '../ir/types.js'
import { Rewriter, type Rules, rebuilt } from './rewriter.js'

const NO_WRITES: ReadonlyMap<Access['node'], Access> = new Map()

/**
 * Folds operators whose operands are known scalars, and drops the branches that they decide.
 * A known value that decides nothing keeps its name, for the reader.
 */
export function propagateConstants(func: Func, soleWrites: ReadonlyMap<Access['node'], Access> = NO_WRITES): Func {
  const traits = Trait.Foldable | (soleWrites.size > 0 ? Trait.Local | Trait.FollowsLocal : 0)
  return func.traits & traits ? new Rewriter(new Propagation(traits, soleWrites)).func(func) : func
}

class Propagation implements Rules {
  /** By the `let`, or by the statement that stores it. */
  private readonly known = new Map<object | undefined, Constant>()

  constructor(
    readonly traits: Trait,
    private readonly soleWrites: ReadonlyMap<Access['node'], Access>,
  ) {}

  enter(node: Expression, rewriter: Rewriter): Expression {
    const args: readonly Expression[] = rewriter.operands(node.args)
    const isOperator =
      node.kind >= ExpressionKind.Unary && node.kind <= ExpressionKind.Convert && node.type.kind === TypeKind.Scalar
    const left = isOperator ? this.constantOf(args[0]) : undefined
    if (left && isShortCircuit(node)) return left.detail === (node.detail === '||') ? left : args[1]
    const right = left && args.length > 1 ? this.constantOf(args[1]) : left
    if (left && right) return foldAtRunTime(withArgs(node, args.length > 1 ? [left, right] : [left])) ?? node
    // A new constant must not break a rule that later passes rely on, as an index out of range would.
    return args === node.args ? node : (tryFold(withArgs(node, args)) ?? node)
  }

  statement(node: Statement, rewriter: Rewriter): void {
    const { known } = this
    if (node.kind === StatementKind.Assign && node.detail !== null) return rewriter.emit(node)
    const args = rewriter.operands(node.args)
    const value = args.length > 0 ? this.constantOf(args[args.length - 1]) : undefined
    if (value?.type.kind === TypeKind.Scalar) {
      if (node.kind === StatementKind.If) {
        for (const taken of rewriter.block(node.blocks[value.detail ? 0 : 1])) rewriter.emit(taken)
        return
      }
      if (node.kind === StatementKind.Switch) return rewriter.emit(takenCase(node, value, rewriter))
      if (node.kind === StatementKind.Loop && !value.detail) return
      if (node.kind === StatementKind.Declare)
        known.set(node.detail.kind === VariableKind.Let ? node.detail : node, value)
      if (node.kind === StatementKind.Assign && node.args[0].kind === ExpressionKind.Variable) known.set(node, value)
    }
    rewriter.emit(rebuilt(node, args, rewriter.blocks(node)))
  }

  private constantOf(node: Expression): Constant | undefined {
    if (node.kind === ExpressionKind.Constant) return node
    if (node.kind === ExpressionKind.Variable) return this.known.get(node.detail)
    return node.kind === ExpressionKind.Load ? this.known.get(this.soleWrites.get(node)?.node) : undefined
  }
}

/** It stays a switch, which a `break` inside may leave. */
function takenCase(node: Switch, selector: Constant, rewriter: Rewriter): Statement {
  const caseOf = (label: number | null): number => node.detail.findIndex((labels) => labels.includes(label))
  const matching = caseOf(constantNumber(selector))
  return makeStatement(
    StatementKind.Switch,
    [[null]],
    [selector],
    [rewriter.block(node.blocks[matching >= 0 ? matching : caseOf(null)])],
    node.at,
  )
}

function tryFold(node: Expression): Expression | undefined {
  try {
    return fold(node)
  } catch (thrown) {
    asProblem(thrown)
    return undefined
  }
}

/** What would be an error in a constant expression has a defined result here, or is left to the GPU. */
function foldAtRunTime(node: Expression): Expression | undefined {
  const folded = tryFold(node)
  if (folded || node.kind !== ExpressionKind.Binary || (node.type.scalar & Scalar.Int) === 0) return folded
  return node.detail === '/' ? node.args[0] : node.detail === '%' ? build.zero(node.type, node.at) : undefined
}
