import { required } from '../../invariant.js'
import { Exit, leaveLoop, leaveSwitch } from '../../ir/behaviour.js'
import { type Expression, ExpressionKind, rootOf } from '../../ir/expression.js'
import { type Block, type If, type Loop, type Statement, StatementKind, type Switch } from '../../ir/statement.js'
import type { Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { forEachOperand } from '../../ir/walk.js'
import { both, type Dependency, JoinPoint, Node } from './graph.js'
import { isLocalView } from './rules.js'
import { branch, type ValueTracker } from './values.js'

/** The specification's uniformity rules for statements, over one function body. */
export class FlowTracker {
  readonly result = new Node()
  private breaks: JoinPoint | undefined
  private continues: JoinPoint | undefined

  constructor(
    private readonly values: ValueTracker,
    /** The control flow at the current statement. */
    private flow: Dependency,
    /** For each pointer parameter into function memory, what it holds on return. */
    private readonly outputs: ReadonlyMap<Variable, Node>,
  ) {}

  body(block: Block): void {
    if (this.block(block) & Exit.Next) this.leave(undefined)
  }

  /** What cannot be reached is not analysed. */
  private block(block: Block): Exit {
    let exits: Exit = Exit.Next
    for (let i = 0; i < block.length && exits & Exit.Next; i++) exits = (exits & ~Exit.Next) | this.statement(block[i])
    return exits
  }

  private statement(node: Statement): Exit {
    const { values, flow } = this
    switch (node.kind) {
      case StatementKind.Declare:
        values.declare(node.detail, required(node.args[0]), flow)
        return Exit.Next
      case StatementKind.Assign: {
        const [target, source] = node.args
        const indices = values.value(target, flow)
        const old = node.detail !== null && isLocalView(target) ? values.pointee(target) : null
        const value = values.value(source, flow)
        if (isLocalView(target)) values.assign(target, [indices, old, value, flow].reduce(both), node.at)
        return Exit.Next
      }
      case StatementKind.Evaluate:
        values.value(node.args[0], flow)
        return Exit.Next
      case StatementKind.Block:
        return this.block(node.blocks[0])
      case StatementKind.If:
      case StatementKind.Switch:
        return this.branches(node)
      case StatementKind.Loop:
        return this.loop(node)
      case StatementKind.BreakIf:
        return this.exitIf(node.args[0])
      case StatementKind.Break:
        this.breaks?.arrive()
        return Exit.Break
      case StatementKind.Continue:
        this.continues?.arrive()
        return Exit.Continue
      case StatementKind.Return:
        this.leave(node.args[0])
        return Exit.Return
      default:
        return Exit.Next
    }
  }

  private leave(value: Expression | undefined): void {
    const returned = value && both(this.values.value(value, this.flow), this.flow)
    if (returned) this.result.dependsOn.push(returned)
    for (const [parameter, output] of this.outputs) {
      const held = this.values.contents.get(parameter)
      if (held) output.dependsOn.push(held)
    }
  }

  private exitIf(condition: Expression): Exit {
    this.flow = branch(this.flow, this.values.value(condition, this.flow), condition)
    this.breaks?.arrive()
    return Exit.Break | Exit.Next
  }

  private branches(node: If | Switch): Exit {
    const { flow, breaks, values } = this
    const inside = branch(flow, values.value(node.args[0], flow), node.args[0])
    const after = new JoinPoint(values.contents)
    if (node.kind === StatementKind.Switch) this.breaks = after
    let exits = 0
    let ends: Dependency = null
    for (const block of node.blocks) {
      const mark = values.contents.log.length
      this.flow = inside
      const own = this.block(block)
      if (own & Exit.Next) after.arrive()
      exits |= own
      ends = both(ends, this.flow)
      values.contents.rewind(mark)
    }
    after.resume()
    this.breaks = breaks
    if (node.kind === StatementKind.Switch) exits = leaveSwitch(exits)
    // Invocations come together again only if none can have left.
    this.flow = exits === Exit.Next ? flow : ends
    return exits
  }

  private loop({ args, blocks: [body, continuing], blocks }: Loop): Exit {
    const { flow, breaks, continues, values } = this
    const { contents } = values
    const head = new Node(flow ? [flow] : [])
    const carried = new Map<Variable, Node>()
    for (const variable of assignedIn(args, blocks, new Set())) {
      const before = contents.get(variable)
      carried.set(variable, new Node(before ? [before] : []))
      contents.set(variable, required(carried.get(variable)))
    }

    const after = new JoinPoint(contents)
    const next = new JoinPoint(contents)
    this.breaks = after
    this.continues = next
    this.flow = head
    let exits = (args[0] ? this.exitIf(args[0]) & Exit.Break : 0) | this.block(body)
    if (exits & (Exit.Next | Exit.Continue)) {
      if (exits & Exit.Next) next.arrive()
      next.resume()
      exits |= this.block(continuing)
      if (this.flow) head.dependsOn.push(this.flow)
      for (const [variable, node] of carried) node.dependsOn.push(contents.get(variable) ?? node)
    }
    after.resume()
    this.breaks = breaks
    this.continues = continues
    if ((exits & Exit.Return) === 0) this.flow = flow
    return leaveLoop(exits)
  }
}

/** The function-scope variables that these may write. */
function assignedIn(args: readonly Expression[], blocks: readonly Block[], found: Set<Variable>): Set<Variable> {
  for (const arg of args) {
    forEachOperand(arg, Trait.Call, (call) => {
      if (call.kind === ExpressionKind.Call)
        for (const passed of call.args) if (isLocalView(passed)) found.add(rootOf(passed))
    })
  }
  for (const block of blocks) {
    for (const node of block) {
      if (node.kind === StatementKind.Assign && isLocalView(node.args[0])) found.add(rootOf(node.args[0]))
      assignedIn(node.args, node.blocks, found)
    }
  }
  return found
}
