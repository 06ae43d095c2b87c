// The walk that passes are written with: a module and rules in, and a module out that shares all that did not change.

import { required } from '../invariant.js'
import * as build from '../ir/build.js'
import {
  baseOf,
  type Expression,
  ExpressionKind,
  isShortCircuit,
  NO_SOURCE,
  type ShortCircuit,
  withArgs,
} from '../ir/expression.js'
import { type Func, hasTraits, type Module, withBody, withFunctions } from '../ir/module.js'
import { type Block, type Loop, type Statement, StatementKind, withParts } from '../ir/statement.js'
import { Variable, VariableKind } from '../ir/symbols.js'
import type { Trait } from '../ir/traits.js'
import { BOOL, type Type } from '../ir/types.js'
import { mapShared } from '../lists.js'

export type Pass = (module: Module) => Module

/** A pass's rules are a constant or, if they have state, a class. */
export interface Rules<Kind extends StatementKind = StatementKind> {
  /** Nodes with none of these in their subtree are left alone, unvisited. */
  readonly traits: Trait
  /** Runs before the operands are visited. A result stands for the whole subtree. */
  enter?(node: Expression, rewriter: Rewriter): Expression | undefined
  /** Runs after the operands are rewritten. */
  leave?(node: Expression, rewriter: Rewriter): Expression
  /** Emits what stands for the statement; `rewriter.descend` is the plain way. */
  statement?(node: Statement & { readonly kind: Kind }, rewriter: Rewriter): void
  /** The only kind of statement that the rule is given. */
  readonly kind?: Kind
}

export function rewrite<Kind extends StatementKind>(module: Module, rules: Rules<Kind>): Module {
  if (!hasTraits(module, rules.traits)) return module
  const rewriter = new Rewriter(rules)
  const functions = module.functions.slice()
  for (let i = 0; i < functions.length; i++) functions[i] = rewriter.func(functions[i])
  return withFunctions(module, functions)
}

/** The pass that rules with no state make. */
export const passOf =
  <Kind extends StatementKind>(rules: Rules<Kind>): Pass =>
  (module) =>
    rewrite(module, rules)

/**
 * Copies what the rules change and shares the rest. A rule may emit statements ahead of the one
 * being rewritten. Where that would run them too often or too seldom, in the right side of a short
 * circuit or in a loop's condition, the rewriter restructures the code around them.
 */
export class Rewriter {
  /** A stack of what has been emitted for the statements being rewritten. */
  private readonly out: Statement[] = []
  private readonly traits: Trait
  private readonly expressionTraits: Trait
  private readonly enter: Rules['enter']
  private readonly leave: Rules['leave']
  private readonly onStatement: Rules['statement']
  /** A bit for each kind of statement that goes to `onStatement`. */
  private readonly kinds: number

  constructor(private readonly rules: Rules) {
    this.traits = rules.traits
    // Rules for statements alone have no business in expressions.
    this.expressionTraits = rules.enter || rules.leave ? rules.traits : 0
    this.enter = rules.enter
    this.leave = rules.leave
    this.onStatement = rules.statement
    this.kinds = !rules.statement ? 0 : rules.kind === undefined ? -1 : 1 << rules.kind
  }

  func(func: Func): Func {
    const body = func.traits & this.traits ? this.block(func.body) : func.body
    return body === func.body ? func : withBody(func, body)
  }

  block(block: Block): Block {
    const { out } = this
    const mark = out.length
    // Most statements stay as they are and where they are. The block is copied once one does not.
    let copy: Statement[] | undefined
    let length = 0
    for (let i = 0; i < block.length; i++) {
      const node = block[i]
      const last = node.traits & this.traits ? this.lastFor(node) : node
      if (last === node && length === i && out.length === mark) {
        length++
        continue
      }
      copy ??= block.slice()
      for (let j = mark; j < out.length; j++) copy[length++] = out[j]
      while (out.length > mark) out.pop()
      if (last) copy[length++] = last
    }
    if (copy && length < copy.length) copy.length = length
    return copy ?? block
  }

  /** Gives the last of the statements that stand for this one, and emits those before it. */
  private lastFor(node: Statement): Statement | null | undefined {
    if ((this.kinds & (1 << node.kind)) === 0) return this.statement(node)
    const mark = this.out.length
    this.onStatement?.call(this.rules, node, this)
    return this.out.length > mark ? this.out.pop() : null
  }

  emit(...statements: Statement[]): void {
    for (let i = 0; i < statements.length; i++) this.out.push(statements[i])
  }

  /** The statements that `produce` emits. */
  collect(produce: () => void): Statement[] {
    const mark = this.out.length
    produce()
    return this.out.splice(mark)
  }

  /** Rewrites the statement's operands and blocks, and emits it. */
  descend(node: Statement): void {
    const result = this.statement(node)
    if (result !== null) this.out.push(result)
  }

  private statement(node: Statement): Statement | null {
    const mark = this.out.length
    const args = node.traits & this.expressionTraits ? this.operands(node.args) : node.args
    if (args === node.args && node.blocks.length === 0) return node
    if (node.kind === StatementKind.Loop && this.out.length > mark)
      return this.testingInside(node, required(args[0]), this.out.splice(mark))
    // A rule has emitted the call as statements, and only its result is left.
    if (node.kind === StatementKind.Evaluate && !args.some(isCall)) return null
    return rebuilt(node, args, this.blocks(node))
  }

  blocks<Node extends Statement>({ blocks }: Node): Node['blocks'] {
    return blocks.length === 0 ? blocks : mapShared(blocks, this.block, this)
  }

  /** The loop, with its condition and the statements that it needs moved to the top of each lap. */
  private testingInside(loop: Loop, condition: Expression, before: Block): Statement {
    const [body, continuing] = this.blocks(loop)
    const exit = build.when(build.not(condition), [build.jump(StatementKind.Break)], build.NONE, condition.at)
    return build.loop(null, [...before, exit, ...body], continuing, loop.at)
  }

  expression(node: Expression): Expression {
    if ((node.traits & this.expressionTraits) === 0) return node
    const entered = this.enter?.call(this.rules, node, this)
    if (entered !== undefined) return entered
    let result = node
    if (isShortCircuit(node)) result = this.shortCircuit(node, false)
    else if (node.args.length > 0) {
      result = withOperands(node, this.operands(node.args))
    }
    return this.leave ? this.leave.call(this.rules, result, this) : result
  }

  /** Like `mapShared`, but with no call for the many operands that no rule wants. */
  operands<Args extends readonly Expression[]>(args: Args): Args {
    let copy: Expression[] | undefined
    for (let i = 0; i < args.length; i++) {
      if ((args[i].traits & this.expressionTraits) === 0) continue
      const arg = this.expression(args[i])
      if (arg !== args[i]) (copy ??= args.slice())[i] = arg
    }
    return (copy ?? args) as Args
  }

  /** Rewrites `&&` or `||`. It becomes a variable and an `if` when its right side needs statements. */
  shortCircuit(node: ShortCircuit, alwaysBranch: boolean): Expression {
    const left = this.expression(node.args[0])
    const mark = this.out.length
    const right = this.expression(node.args[1])
    if (this.out.length === mark && !alwaysBranch)
      return left === node.args[0] && right === node.args[1] ? node : withArgs(node, [left, right])
    const before = this.out.splice(mark)
    const result = this.variable('condition', BOOL, left)
    const undecided = node.detail === '&&' ? build.load(result) : build.not(build.load(result))
    this.emit(build.when(undecided, [...before, build.assign(result, right, right.at)], build.NONE, node.at))
    return build.load(result)
  }

  /** Evaluates the value now, and returns an expression that is free to repeat or to move later. */
  pin(value: Expression, name = 'tmp'): Expression {
    if (isStable(value)) return value
    const pinned = new Variable(VariableKind.Let, name, NO_SOURCE, value.type)
    this.emit(build.declare(pinned, value, value.at))
    return build.use(pinned, value.at)
  }

  /** Pins the indices of a reference or pointer, so that it keeps naming the same memory. */
  pinIndices(path: Expression, needsPin: (index: Expression) => boolean = () => true): Expression {
    if (path.args.length === 0) return path
    const base = baseOf(path)
    return withOperands(
      path,
      mapShared(path.args, (arg) => (arg === base ? this.pinIndices(base, needsPin) : this.pinIf(arg, needsPin))),
    )
  }

  private pinIf(index: Expression, needsPin: (index: Expression) => boolean): Expression {
    return needsPin(index) ? this.pin(index, 'index') : index
  }

  /** Declares a `var`, and returns a reference to it. With no value it must be written next. */
  variable(name: string, type: Type, value: Expression | null): Expression {
    const variable = new Variable(VariableKind.Var, name, NO_SOURCE, type)
    this.emit(build.declare(variable, value, value?.at))
    return build.use(variable)
  }
}

/** The expression itself, if its operands are the same. `*&x` becomes `x`. */
export function withOperands(node: Expression, args: readonly Expression[]): Expression {
  if (args === node.args) return node
  return node.kind === ExpressionKind.Deref ? build.deref(args[0], node.at) : withArgs(node, args)
}

/** The statement itself, if its parts are the same. */
export function rebuilt<Node extends Statement>(
  node: Node,
  args: NoInfer<Node['args']>,
  blocks: NoInfer<Node['blocks']>,
): Statement {
  return args === node.args && blocks === node.blocks ? node : withParts(node, args, blocks)
}

export const isStable = (value: Expression): boolean =>
  value.kind === ExpressionKind.Constant || value.kind === ExpressionKind.Variable

const isCall = ({ kind }: Expression): boolean =>
  kind === ExpressionKind.Call || kind === ExpressionKind.Builtin || kind === ExpressionKind.Native

/** What a rule returns for a call with no value that it has emitted as statements. */
export const EMITTED: Expression = build.bool(true)

/** Replaces every use of some variables. */
export function substitute(block: Block, replacements: ReadonlyMap<Variable, Expression>, traits: Trait): Block {
  return new Rewriter({
    traits,
    leave: (node) => (node.kind === ExpressionKind.Variable && replacements.get(node.detail)) || node,
  }).block(block)
}
