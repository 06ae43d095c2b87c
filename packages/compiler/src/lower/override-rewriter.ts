// Puts other expressions in the place of overrides: in code, initial values, array lengths and workgroup sizes.

import { checkEntrySizes } from '../builtins/entry-sizes.js'
import { fold } from '../builtins/fold.js'
import { binary } from '../builtins/make.js'
import { requireRange } from '../builtins/rules.js'
import { LIMITS } from '../diagnostics/limits.js'
import { required } from '../invariant.js'
import * as build from '../ir/build.js'
import {
  type BinaryOperator,
  constantNumber,
  type Expression,
  ExpressionKind,
  isShortCircuit,
  makeExpression,
  withArgs,
} from '../ir/expression.js'
import { type Func, makeFunc } from '../ir/module.js'
import { type Assign, type Statement, StatementKind, withParts } from '../ir/statement.js'
import type { EntryPointInfo, Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import {
  arrayOf,
  bufferOf,
  isView,
  overrideLength,
  pointerTo,
  referenceTo,
  type Type,
  TypeKind,
  withLength,
} from '../ir/types.js'
import { Rewriter } from './rewriter.js'

/** Has the last word on a size that still waits for overrides. `name` suggests what to call it. */
export type SettleSize = (size: Expression, name: string) => Expression

/** What becomes constant is folded, and raises the errors of a constant. */
export class OverrideRewriter {
  private readonly variables = new Map<Variable, Variable>()
  /** Types that overrides size are told apart by identity. */
  private readonly types = new Map<Type, Type>()
  private readonly rewriter: Rewriter = new Rewriter({
    // A private variable whose initial value is rewritten is a new variable.
    traits: Trait.Override | Trait.Private,
    enter: (node) => this.enter(node),
    leave: (node) => fold(isView(node.type) ? withArgs(node, node.args, this.type(node.type)) : node),
    statement: (node, rewriter) => {
      if (node.kind === StatementKind.Declare)
        rewriter.emit(build.declare(this.variable(node.detail), this.expression(required(node.args[0])), node.at))
      else if (node.kind === StatementKind.Assign && node.detail)
        rewriter.emit(this.compoundAssignment(node, node.detail))
      else rewriter.descend(node)
    },
  })

  /** The caller may add to `values` as it goes through the globals. */
  constructor(
    private readonly values: ReadonlyMap<Variable, Expression>,
    private readonly settle?: SettleSize,
  ) {}

  expression(node: Expression): Expression {
    return this.rewriter.expression(node)
  }

  func(func: Func): Func {
    const parameters = func.parameters.map((parameter) => this.variable(parameter))
    return makeFunc(func.callee, this.rewriter.func(func).body, func.entry && this.entry(func.entry), parameters)
  }

  /** The declaration with its type rewritten, and its initial value too unless another is given. */
  variable(variable: Variable, initializer = variable.initializer && this.expression(variable.initializer)): Variable {
    const type = this.type(variable.type, variable.name)
    if (type === variable.type && initializer === variable.initializer) return variable
    const root = variable.root === variable ? undefined : (this.variables.get(variable.root) ?? variable.root)
    const copy = variable.retyped(type, { initializer, root })
    this.variables.set(variable, copy)
    return copy
  }

  private enter(node: Expression): Expression | undefined {
    if (node.kind === ExpressionKind.Variable) {
      const value = this.values.get(node.detail)
      if (value) return makeExpression<ExpressionKind>(value.kind, value.type, value.detail, value.args, node.at)
      const copy = this.variables.get(node.detail)
      return copy ? build.use(copy, node.at) : node
    }
    if (!isShortCircuit(node)) return undefined
    const left = this.expression(node.args[0])
    if (left.kind !== ExpressionKind.Constant) return withArgs(node, [left, this.expression(node.args[1])])
    return left.detail === (node.detail === '||') ? left : this.expression(node.args[1])
  }

  /** `x /= zero` is as wrong as `x / zero`. */
  private compoundAssignment(node: Assign, operator: BinaryOperator): Statement {
    const [target, value] = this.rewriter.operands(node.args)
    binary(build.load(target), operator, value)
    return withParts(node, [target, value])
  }

  private size(size: Expression, name: string): Expression {
    return this.settle && size.kind !== ExpressionKind.Constant ? this.settle(size, name) : this.expression(size)
  }

  private type(type: Type, holder = 'array'): Type {
    if (isView(type))
      return overrideLength(type.element)
        ? (type.kind === TypeKind.Pointer ? pointerTo : referenceTo)(type.space, this.type(type.element), type.access)
        : type
    const length = overrideLength(type)
    if (!length) return type
    const known = this.types.get(type) ?? sized(type, this.size(length, `${holder}_length`))
    // A node that is rebuilt around a rewritten operand has the new type already.
    this.types.set(type, known).set(known, known)
    return known
  }

  private entry(entry: EntryPointInfo): EntryPointInfo {
    const workgroupSize = entry.workgroupSize.map((size, i) => this.size(size, `workgroup_size_${'xyz'[i]}`))
    const subgroupSize = entry.subgroupSize && this.size(entry.subgroupSize, 'subgroup_size')
    checkEntrySizes(workgroupSize, subgroupSize)
    return { ...entry, workgroupSize, subgroupSize }
  }
}

/** The array or buffer, with this count. */
function sized(type: Type, count: Expression): Type {
  if (count.kind !== ExpressionKind.Constant) return withLength(type, count)
  requireRange('the count', count, 1, type.kind === TypeKind.Array ? LIMITS.arrayElements : LIMITS.typeBytes)
  return type.kind === TypeKind.Array ? arrayOf(type.element, constantNumber(count)) : bufferOf(constantNumber(count))
}
