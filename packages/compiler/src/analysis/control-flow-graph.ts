// A function in; its basic blocks out, with each read and write of a local `var`.

import { required } from '../invariant.js'
import { NONE } from '../ir/build.js'
import { type Expression, ExpressionKind, rootOf } from '../ir/expression.js'
import type { Func } from '../ir/module.js'
import { type Block, type Loop, type Statement, StatementKind } from '../ir/statement.js'
import type { Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { isView } from '../ir/types.js'

/** One touch of a function-scope `var`. Writing a part of it, or passing a pointer to it, both reads and writes. */
export interface Access {
  readonly variable: Variable
  readonly block: BasicBlock
  readonly reads: boolean
  readonly writes: boolean
  /** The expression that reads it, or the statement that replaces its whole value. */
  readonly node: Expression | Statement
  /** For `dataflow.ts`, like the other fields that can change. */
  isLive: boolean
}

export interface BasicBlock {
  /** A block that cannot be reached is no block's predecessor. */
  readonly predecessors: readonly BasicBlock[]
  lastWrite: Access | null
  lastSearch: number
}

export interface ControlFlowGraph {
  /** For each variable, in order of execution within each block. */
  readonly accesses: ReadonlyMap<Variable, readonly Access[]>
  /** The first statement of each stretch that nothing reaches. */
  readonly unreachable: readonly Statement[]
  /** The count of blocks and accesses. */
  readonly size: number
  searches: number
}

/**
 * Cuts a function into basic blocks. `discard` ends none, since the invocation runs on. Nor do `&&`
 * and `||`: an operand can only read or partly write, so it makes no difference whether it runs.
 */
export function controlFlowGraph(func: Func, withAccesses: boolean): ControlFlowGraph {
  const builder = new GraphBuilder(withAccesses)
  builder.statements(func.body)
  return builder
}

class GraphBuilder implements ControlFlowGraph {
  readonly accesses = new Map<Variable, Access[]>()
  readonly unreachable: Statement[] = []
  size = 1
  searches = 0
  /** Null where nothing leads. */
  private current: BasicBlock | null = { predecessors: NONE, lastWrite: null, lastSearch: 0 }
  private breaks: BasicBlock[] = []
  private continues: BasicBlock[] = []

  constructor(private readonly withAccesses: boolean) {}

  statements(block: Block): void {
    for (let i = 0; i < block.length; i++) {
      const node = block[i]
      if (this.current === null) {
        this.unreachable.push(node)
        return
      }
      this.statement(node, this.current)
    }
  }

  private begin(predecessors: BasicBlock[]): void {
    this.current = null
    if (predecessors.length === 0) return
    this.current = { predecessors, lastWrite: null, lastSearch: 0 }
    this.size++
  }

  private fallInto(target: BasicBlock[]): void {
    if (this.current) target.push(this.current)
  }

  private statement(node: Statement, block: BasicBlock): void {
    if (node.kind === StatementKind.Loop) return this.loop(node, block)
    if (this.withAccesses && node.traits & (Trait.Local | Trait.Alias)) this.record(node, block)
    switch (node.kind) {
      case StatementKind.Block:
        return this.statements(node.blocks[0])
      case StatementKind.If:
      case StatementKind.Switch:
        return this.branches(node, block)
      case StatementKind.BreakIf:
        this.breaks.push(block)
        return this.begin([block])
      case StatementKind.Break:
      case StatementKind.Continue:
        this.fallInto(node.kind === StatementKind.Break ? this.breaks : this.continues)
        this.current = null
        return
      case StatementKind.Return:
        this.current = null
    }
  }

  /** A case never flows into the next, and a switch always has a default. */
  private branches(node: Statement, head: BasicBlock): void {
    const { breaks } = this
    const ends: BasicBlock[] = []
    if (node.kind === StatementKind.Switch) this.breaks = ends
    const fromHead = [head]
    for (let i = 0; i < node.blocks.length; i++) {
      this.begin(fromHead)
      this.statements(node.blocks[i])
      this.fallInto(ends)
    }
    this.breaks = breaks
    this.begin(ends)
  }

  private loop(node: Loop, before: BasicBlock): void {
    const { breaks, continues } = this
    const entrances = [before]
    this.begin(entrances)
    const head = required(this.current)
    if (this.withAccesses) this.record(node, head)
    this.breaks = node.args.length > 0 ? [head] : []
    this.continues = []
    this.begin([head])
    this.statements(node.blocks[0])
    this.fallInto(this.continues)
    this.begin(this.continues)
    this.statements(node.blocks[1])
    this.fallInto(entrances)
    this.begin(this.breaks)
    this.breaks = breaks
    this.continues = continues
  }

  private record(statement: Statement, block: BasicBlock): void {
    this.operands(statement.args, block)
    if (statement.kind === StatementKind.Declare) this.add(statement.detail, block, false, true, statement)
    if (statement.kind !== StatementKind.Assign) return
    const target = statement.args[0]
    this.add(
      rootOf(target),
      block,
      statement.detail !== null || target.kind !== ExpressionKind.Variable,
      true,
      statement,
    )
  }

  private operands(nodes: readonly Expression[], block: BasicBlock): void {
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i]
      if ((node.traits & (Trait.Local | Trait.Alias)) === 0 || node.kind === ExpressionKind.Variable) continue
      this.operands(node.args, block)
      if (node.kind === ExpressionKind.Load) this.add(rootOf(node.args[0]), block, true, false, node)
      else if (node.kind === ExpressionKind.Call && node.traits & Trait.Alias)
        for (const passed of node.args) if (isView(passed.type)) this.add(rootOf(passed), block, true, true, node)
    }
  }

  private add(
    variable: Variable,
    block: BasicBlock,
    reads: boolean,
    writes: boolean,
    node: Expression | Statement,
  ): void {
    if ((variable.traits & Trait.Local) === 0) return
    const access = { variable, block, reads, writes, node, isLive: false }
    this.size++
    const list = this.accesses.get(variable)
    if (list) list.push(access)
    else this.accesses.set(variable, [access])
  }
}
