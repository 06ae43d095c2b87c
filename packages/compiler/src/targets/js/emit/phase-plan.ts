// Decides which functions can run in phases, for `phases.ts`. The others that reach a barrier are generators, which
// take over ten times as long.

import { required } from '../../../invariant.js'
import { type Call, type Expression, ExpressionKind, rootOf } from '../../../ir/expression.js'
import { type Block, type Statement, StatementKind } from '../../../ir/statement.js'
import type { Callee, Variable } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { forEachExpression, forEachOperand } from '../../../ir/walk.js'
import { type Facts, isBarrier } from './facts.js'
import { isFlat, writtenBack } from './shapes.js'

/** What may differ between invocations, or needs room for each. */
const UNLIKE =
  Trait.Effect | Trait.Call | Trait.Aggregate | Trait.Private | Trait.Workgroup | Trait.Storage | Trait.Handle

/** Whether a jump inside the statement leaves it. */
export function escapes({ kind, blocks }: Statement, inLoop = false, inSwitch = false): boolean {
  if (kind === StatementKind.Return) return true
  if (kind === StatementKind.Continue || kind === StatementKind.BreakIf) return !inLoop
  if (kind === StatementKind.Break) return !inLoop && !inSwitch
  const loops = inLoop || kind === StatementKind.Loop
  return blocks.some((block) => block.some((node) => escapes(node, loops, inSwitch || kind === StatementKind.Switch)))
}

const isGuarded = (node: Statement, jump: StatementKind): boolean =>
  node.kind === StatementKind.If &&
  node.blocks[0].length === 1 &&
  node.blocks[0][0].kind === jump &&
  node.blocks[1].length === 0

export class PhasePlan {
  constructor(private readonly facts: ReadonlyMap<Callee, Facts>) {}

  /** A function and those that it waits in must agree, so one generator makes generators of all that it is joined to. */
  phased(): Set<Facts> {
    const joined = new Map<Facts, Facts[]>()
    const generators = new Set<Facts>()
    for (const facts of this.facts.values()) {
      if (!facts.waits) continue
      const callees = [...facts.callees].filter(({ waits }) => waits)
      joined.set(facts, callees)
      for (const callee of callees) joined.get(callee)?.push(facts)
      if (!this.fits(facts)) generators.add(facts)
    }
    for (const facts of generators) for (const next of required(joined.get(facts))) generators.add(next)
    return new Set([...joined.keys()].filter((facts) => !generators.has(facts)))
  }

  private fits({ func, exchanges }: Facts): boolean {
    const { body, result } = func
    const before = body.slice(0, this.lastPhaseOf(body))
    // A call whose value is returned is the last thing that waits.
    if (before.at(-1)?.kind === StatementKind.Return) before.pop()
    return !exchanges && isFlat(result) && writtenBack(func).length === 0 && this.movesAsOne(before, true)
  }

  private isWaitingCall(node: Expression | undefined): node is Call {
    return node?.kind === ExpressionKind.Call && required(this.facts.get(node.detail)).waits
  }

  /** Whether it holds a barrier, or a call that reaches one. */
  waits(node: Statement): boolean {
    let found = false
    forEachExpression([node], Trait.Effect, (operand) => (found ||= isBarrier(operand) || this.isWaitingCall(operand)))
    return found
  }

  /** The call that waits, in a statement that declares, assigns, drops or returns its value. */
  waitingCallIn({ kind, args, blocks }: Statement): Call | undefined {
    const value = args.at(-1)
    return blocks.length === 0 && kind !== StatementKind.BreakIf && this.isWaitingCall(value) ? value : undefined
  }

  /** Where the statements start after which nothing waits. */
  lastPhaseOf(body: Block): number {
    return body.findLastIndex((node) => this.waits(node)) + 1
  }

  /**
   * Whether all invocations take one path through the block's barriers and jumps, so that the first can decide for all.
   * The uniformity analysis proves that of a branch that a barrier may follow. With no jumps but these, one always may.
   */
  private movesAsOne(block: Block, isOutermost = false): boolean {
    return block.every((node) => {
      const { kind } = node
      if (!this.waits(node) && !escapes(node)) return true
      if (this.waitingCallIn(node)) return kind !== StatementKind.Return
      if (kind === StatementKind.Evaluate) return isBarrier(node.args[0])
      if (node.args.some(({ traits }) => traits & Trait.Effect)) return false
      if (kind === StatementKind.BreakIf || isGuarded(node, StatementKind.Break)) return true
      if (isOutermost && isGuarded(node, StatementKind.Return)) return node.blocks.flat()[0].args.length === 0
      return kind !== StatementKind.Switch && this.waits(node) && node.blocks.every((inner) => this.movesAsOne(inner))
    })
  }

  /**
   * The locals that all invocations hold alike, such as the counter of a loop with a barrier: each is written only where
   * they move as one, and only with values that are made of constants, overrides, uniforms and others of its kind.
   */
  commonLocals(body: Block): Set<Variable> {
    const common = new Set<Variable>()
    const writes: [Variable, readonly Expression[]][] = []
    const own = new Set<Variable>()
    const visit = (block: Block, isAsOne: boolean): void => {
      for (const node of block) {
        if (node.kind === StatementKind.Declare && isAsOne && isFlat(node.detail.type)) common.add(node.detail)
        if (node.kind === StatementKind.Declare) writes.push([node.detail, node.args])
        if (node.kind === StatementKind.Assign && isAsOne) writes.push([rootOf(node.args[0]), node.args])
        else if (node.kind === StatementKind.Assign) own.add(rootOf(node.args[0]))
        for (const inner of node.blocks) visit(inner, isAsOne && this.waits(node))
      }
    }
    const last = this.lastPhaseOf(body)
    visit(body.slice(0, last), true)
    visit(body.slice(last), false)
    forEachExpression(body, Trait.Alias, (node) => node.kind === ExpressionKind.AddressOf && own.add(rootOf(node)))

    /** By local: those that are written with its value. */
    const followers = new Map<Variable, Variable[]>()
    for (const [target, args] of writes)
      for (const arg of args) {
        if (arg.traits & UNLIKE) own.add(target)
        forEachOperand(arg, Trait.Runtime, (node) => {
          if (node.kind !== ExpressionKind.Variable || node.detail.isGlobal) return
          if (!common.has(node.detail)) own.add(target)
          else if (!followers.get(node.detail)?.push(target)) followers.set(node.detail, [target])
        })
      }
    for (const variable of own) {
      common.delete(variable)
      for (const follower of followers.get(variable) ?? []) own.add(follower)
    }
    return common
  }
}
