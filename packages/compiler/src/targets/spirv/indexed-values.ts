// Before: `let a = f(); return a[i];`
// After:  `let a = f(); var copy = a; return copy[i];`

import { required } from '../../invariant.js'
import * as build from '../../ir/build.js'
import { type Expression, ExpressionKind, type Index, type MemberAccess, NO_SOURCE } from '../../ir/expression.js'
import { type Func, hasTraits, type Module, withBody, withFunctions } from '../../ir/module.js'
import { type Statement, StatementKind } from '../../ir/statement.js'
import { Variable, VariableKind } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { isView, type Type, TypeKind, type ViewType } from '../../ir/types.js'
import { forEachExpression } from '../../ir/walk.js'
import { Rewriter, type Rules } from '../../lower/rewriter.js'

/** A part of a value, and not of memory. */
type Part = (Index | MemberAccess) & { readonly type: Exclude<Type, ViewType> }

const isPart = (node: Expression): node is Part =>
  (node.kind === ExpressionKind.Index || node.kind === ExpressionKind.Member) && !isView(node.type)

const indexesValue = (node: Expression): boolean =>
  node.kind === ExpressionKind.Index &&
  isPart(node) &&
  node.args[1].kind !== ExpressionKind.Constant &&
  node.args[0].type.kind !== TypeKind.Vector

const needsMemory = (node: Expression): boolean => isPart(node) && (indexesValue(node) || needsMemory(node.args[0]))

const wholeOf = (node: Expression): Expression => (isPart(node) ? wholeOf(node.args[0]) : node)

/**
 * SPIR-V indexes an array or matrix at run time only in memory. A `let` or parameter is copied to a variable once,
 * where it is declared, and a table of constants becomes a private variable.
 */
export function storeIndexedValues(module: Module): Module {
  if (!hasTraits(module, Trait.DynamicIndex)) return module
  const homes = new Map<Variable, Variable>()
  const globals = module.globals.map((global) => {
    if (global.kind !== VariableKind.Constant) return global
    const table = new Variable(VariableKind.Var, global.name, NO_SOURCE, global.type, {
      space: 'private',
      initializer: global.initializer,
    })
    homes.set(global, table)
    return table
  })
  return withFunctions(
    module,
    module.functions.map((func) => storeIn(func, homes)),
    globals,
  )
}

function storeIn(func: Func, homes: Map<Variable, Variable>): Func {
  const named = new Set<Variable>()
  let isNeeded = false
  forEachExpression(func.body, Trait.DynamicIndex, (node) => {
    if (!indexesValue(node)) return
    isNeeded = true
    const whole = wholeOf(node)
    if (whole.kind === ExpressionKind.Variable && !whole.detail.isGlobal) named.add(whole.detail)
  })
  if (!isNeeded) return func

  for (const value of named) homes.set(value, new Variable(VariableKind.Var, value.name, NO_SOURCE, value.type))
  const rules = new Homing(named, homes)
  const body = new Rewriter(rules).block(func.body)
  return withBody(func, [...func.parameters.flatMap((parameter) => rules.copyOf(parameter)), ...body])
}

class Homing implements Rules {
  readonly traits = Trait.Runtime

  constructor(
    /** The function's own values that have a home. */
    private readonly named: ReadonlySet<Variable>,
    private readonly homes: ReadonlyMap<Variable, Variable>,
  ) {}

  enter(node: Expression, rewriter: Rewriter): Expression | undefined {
    return needsMemory(node) ? build.load(this.referenceTo(node, rewriter)) : undefined
  }

  statement(node: Statement, rewriter: Rewriter): void {
    rewriter.descend(node)
    if (node.kind === StatementKind.Declare) rewriter.emit(...this.copyOf(node.detail))
  }

  copyOf(value: Variable): Statement[] {
    return this.named.has(value) ? [build.declare(required(this.homes.get(value)), build.use(value))] : []
  }

  private referenceTo(node: Expression, rewriter: Rewriter): Expression {
    if (node.kind === ExpressionKind.Variable) return build.use(required(this.homes.get(node.detail)), node.at)
    if (node.kind === ExpressionKind.Load) return rewriter.expression(node.args[0])
    if (!isPart(node)) return rewriter.variable('indexed', node.type, rewriter.expression(node))
    const base = this.referenceTo(node.args[0], rewriter)
    return node.kind === ExpressionKind.Member
      ? build.member(base, node.detail)
      : build.index(base, rewriter.expression(node.args[1]))
  }
}
