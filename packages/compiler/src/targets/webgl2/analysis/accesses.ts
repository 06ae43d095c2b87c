// Follows an entry point's loads, stores and barriers in the order in which they may run.

import { required } from '../../../invariant.js'
import { type Expression, ExpressionKind, rootOf } from '../../../ir/expression.js'
import type { Func, Module } from '../../../ir/module.js'
import { type Block, type Statement, StatementKind } from '../../../ir/statement.js'
import type { Callee, Variable } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { forEachOperand } from '../../../ir/walk.js'

const TRAITS = Trait.Storage | Trait.Workgroup | Trait.Call | Trait.Effect

export const isBarrier = (node: Expression): boolean =>
  node.kind === ExpressionKind.Builtin && node.detail.uniformity === 'barrier'

const isShared = ({ space }: Variable): boolean => space === 'storage' || space === 'workgroup'

/** Of storage and workgroup memory. */
export class Accesses {
  readonly loaded = new Set<Variable>()
  readonly stored = new Set<Variable>()
  /** Those that an invocation may load after it has stored to them, each with the place of such a load. */
  readonly readBack = new Map<Variable, number>()
  /** Those through which one invocation may reach another, each with the place of the barrier between them. */
  readonly crossings = new Map<Variable, number>()
  /** Those stored before a barrier, with its place. */
  private readonly published = new Map<Variable, number>()
  private readonly readAt = new Map<Block, number>()
  private readonly functions: ReadonlyMap<Callee, Func>

  constructor(module: Module, entry: Func) {
    this.functions = new Map(module.functions.map((func) => [func.callee, func]))
    this.block(entry.body)
  }

  /** What has happened so far only grows, so this tells its states apart. */
  private get state(): number {
    return this.stored.size + this.published.size
  }

  private block(block: Block): void {
    if (this.readAt.get(block) === this.state) return
    this.readAt.set(block, this.state)
    for (const node of block) {
      if (!(node.traits & TRAITS)) continue
      let before: number
      do {
        before = this.state
        this.statement(node)
      } while (node.kind === StatementKind.Loop && this.state !== before)
    }
  }

  private statement(node: Statement): void {
    for (const arg of node.args) forEachOperand(arg, TRAITS, (operand) => this.operation(operand))
    for (const inner of node.blocks) this.block(inner)
    const variable = node.kind === StatementKind.Assign && rootOf(node.args[0])
    if (!variable || !isShared(variable)) return
    this.stored.add(variable)
    // Nothing would keep the stores of two invocations in order.
    if (variable.space === 'storage') this.cross(variable)
  }

  private operation(node: Expression): void {
    if (node.kind === ExpressionKind.Call) {
      this.block(required(this.functions.get(node.detail)).body)
    } else if (isBarrier(node)) {
      for (const variable of this.stored) if (!this.published.has(variable)) this.published.set(variable, node.at)
    } else if (node.kind === ExpressionKind.Load) {
      const variable = rootOf(node.args[0])
      this.loaded.add(variable)
      if (this.stored.has(variable) && !this.readBack.has(variable)) this.readBack.set(variable, node.at)
      this.cross(variable)
    }
  }

  private cross(variable: Variable): void {
    const barrier = this.published.get(variable)
    if (barrier !== undefined) this.crossings.set(variable, barrier)
  }
}
