import * as build from '../ir/build.js'
import { type Expression, NO_SOURCE, Op, withArgs } from '../ir/expression.js'
import { type Func, type Module, withBody } from '../ir/module.js'
import { type Block, Do, type Statement, withParts } from '../ir/statement.js'
import { Binding, Variable } from '../ir/symbols.js'
import type { Trait } from '../ir/traits.js'
import { BOOL, type Type } from '../ir/types.js'

export type Pass = (module: Module) => Module

export interface Rules {
  /** Nodes with none of these in their subtree are left alone, unvisited. */
  readonly traits: Trait
  /** Runs before the operands are visited. A result stands for the whole subtree. */
  readonly enter?: (node: Expression, rewriter: Rewriter) => Expression | undefined
  /** Runs after the operands are rewritten. */
  readonly leave?: (node: Expression, rewriter: Rewriter) => Expression
  /** Emits what stands for the statement; `rewriter.descend` is the plain way. */
  readonly statement?: (node: Statement, rewriter: Rewriter) => void
}

export function rewrite(module: Module, rules: Rules): Module {
  const rewriter = new Rewriter(rules)
  return {
    structs: module.structs,
    globals: module.globals,
    functions: module.functions.map((func) => rewriter.func(func)),
  }
}

/**
 * Copies what the rules change and shares the rest. A rule may emit statements ahead of the one
 * being rewritten. Where that would run them too often or too seldom, in the right side of a short
 * circuit or in a loop's condition, the rewriter restructures the code around them.
 */
export class Rewriter {
  private out: Statement[] = []
  private readonly traits: Trait
  private readonly enter: Rules['enter']
  private readonly leave: Rules['leave']
  private readonly onStatement: Rules['statement']

  constructor(rules: Rules) {
    this.traits = rules.traits
    this.enter = rules.enter
    this.leave = rules.leave
    this.onStatement = rules.statement
  }

  func(func: Func): Func {
    const body = func.traits & this.traits ? this.block(func.body) : func.body
    return body === func.body ? func : withBody(func, body)
  }

  block(block: Block): Block {
    const outer = this.out
    const out: Statement[] = []
    this.out = out
    for (let i = 0; i < block.length; i++) {
      const node = block[i]
      if ((node.traits & this.traits) === 0) out.push(node)
      else if (this.onStatement) this.onStatement(node, this)
      else this.descend(node)
    }
    this.out = outer
    return out.length === block.length && out.every((node, i) => node === block[i]) ? block : out
  }

  emit(...statements: Statement[]): void {
    for (const statement of statements) this.out.push(statement)
  }

  /** The statements that `produce` emits. */
  collect(produce: () => void): Statement[] {
    const outer = this.out
    const collected: Statement[] = []
    this.out = collected
    produce()
    this.out = outer
    return collected
  }

  /** Rewrites the statement's operands and blocks, and emits it. */
  descend(node: Statement): void {
    if (node.op === Do.Loop && node.args.length > 0) return this.conditionalLoop(node)
    const args = this.operands(node.args)
    // A rule has emitted the call as statements, and only its result is left.
    if (node.op === Do.Evaluate && args !== node.args && !isCall(args[0])) return
    const blocks = this.blocks(node)
    this.out.push(args === node.args && blocks === node.blocks ? node : withParts(node, args, blocks))
  }

  blocks({ blocks }: Statement): readonly Block[] {
    if (blocks.length === 0) return blocks
    const rewritten = blocks.map((block) => this.block(block))
    return rewritten.every((block, i) => block === blocks[i]) ? blocks : rewritten
  }

  private conditionalLoop(node: Statement): void {
    let [condition] = node.args
    const before = this.collect(() => {
      condition = this.expression(condition)
    })
    const [body, continuing] = this.blocks(node)
    if (before.length === 0) return this.emit(build.loop(condition, body, continuing, node.at))
    const exit = build.when(build.not(condition), [build.jump(Do.Break)], build.NONE, condition.at)
    this.emit(build.loop(null, [...before, exit, ...body], continuing, node.at))
  }

  expression(node: Expression): Expression {
    if ((node.traits & this.traits) === 0) return node
    const entered = this.enter?.(node, this)
    if (entered !== undefined) return entered
    let result = node
    if (isShortCircuit(node)) result = this.shortCircuit(node, false)
    else {
      const args = this.operands(node.args)
      if (args !== node.args) result = node.op === Op.Deref ? build.deref(args[0], node.at) : withArgs(node, args)
    }
    return this.leave ? this.leave(result, this) : result
  }

  operands(args: readonly Expression[]): readonly Expression[] {
    let copy: Expression[] | undefined
    for (let i = 0; i < args.length; i++) {
      const arg = this.expression(args[i])
      if (arg !== args[i]) (copy ??= args.slice())[i] = arg
    }
    return copy ?? args
  }

  /** Rewrites `&&` or `||`. It becomes a variable and an `if` when its right side needs statements. */
  shortCircuit(node: Expression, alwaysBranch: boolean): Expression {
    const left = this.expression(node.args[0])
    let right = node.args[1]
    const before = this.collect(() => {
      right = this.expression(right)
    })
    if (before.length === 0 && !alwaysBranch)
      return left === node.args[0] && right === node.args[1] ? node : withArgs(node, [left, right])
    const result = this.variable('condition', BOOL, left)
    const undecided = node.detail === '&&' ? build.load(result) : build.not(build.load(result))
    this.emit(build.when(undecided, [...before, build.assign(result, right, right.at)], build.NONE, node.at))
    return build.load(result)
  }

  /** Evaluates the value now, and returns an expression that is free to repeat or to move later. */
  pin(value: Expression, name = 'tmp'): Expression {
    if (isStable(value)) return value
    const pinned = new Variable(Binding.Let, name, NO_SOURCE, value.type)
    this.emit(build.declare(pinned, value, value.at))
    return build.use(pinned, value.at)
  }

  /** Pins the indices of a reference or pointer, so that it keeps naming the same memory. */
  pinIndices(path: Expression, needsPin: (index: Expression) => boolean = () => true): Expression {
    if (path.args.length === 0) return path
    const base = this.pinIndices(path.args[0], needsPin)
    const rest = path.args.slice(1).map((index) => (needsPin(index) ? this.pin(index, 'index') : index))
    return withArgs(path, [base, ...rest])
  }

  /** Declares a `var`, and returns a reference to it. With no value it must be written next. */
  variable(name: string, type: Type, value: Expression | null): Expression {
    const variable = new Variable(Binding.Var, name, NO_SOURCE, type)
    this.emit(build.declare(variable, value, value?.at))
    return build.use(variable)
  }
}

export const isStable = (value: Expression): boolean => value.op === Op.Constant || value.op === Op.Variable

const isCall = ({ op }: Expression): boolean => op === Op.Call || op === Op.Builtin || op === Op.Native

/** What a rule returns for a call with no value that it has emitted as statements. */
export const EMITTED: Expression = build.bool(true)

export const isShortCircuit = (node: Expression): boolean =>
  node.op === Op.Binary && (node.detail === '&&' || node.detail === '||')

/** Replaces every use of some variables. */
export function substitute(block: Block, replacements: ReadonlyMap<Variable, Expression>, traits: Trait): Block {
  return new Rewriter({
    traits,
    leave: (node) => (node.op === Op.Variable && replacements.get(node.detail)) || node,
  }).block(block)
}
