import { constantNumber, type Expression, ExpressionKind } from '../../ir/expression.js'
import type { Module } from '../../ir/module.js'
import { type Block, type Declare, type Loop, StatementKind, type Switch, traitsOf } from '../../ir/statement.js'
import type { Callee } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { forEachExpression } from '../../ir/walk.js'

export function runsOnce({ args, blocks: [body, continuing] }: Loop): boolean {
  const isPlain = args.length === 0 && continuing.length === 0 && (traitsOf(body) & Trait.Continue) === 0
  return isPlain && body.at(-1)?.kind === StatementKind.Break
}

/** A chain of branches takes a level of nesting for each case, and FXC has 64. */
const MOST_BRANCHES = 8

/** FXC's own `switch` can end in an internal error when it finds a loop inside to be dead. */
export function needsBranches({ blocks }: Switch): boolean {
  return blocks.length <= MOST_BRANCHES && blocks.some((block) => traitsOf(block) & (Trait.Loop | Trait.Call))
}

/** FXC unrolls a loop around a derivative unless told not to, and fails if it cannot count the laps. */
export class DerivativeLoops {
  private readonly deriving = new Set<Callee>()

  constructor({ functions }: Module) {
    for (const { callee, body } of functions.slice(0, -1)) if (this.derives(body)) this.deriving.add(callee)
  }

  mustStayRolled(loop: Loop, counter: Declare | undefined): boolean {
    return !isCounted(loop.args.at(0), counter) && this.derives([loop])
  }

  private derives(block: Block): boolean {
    const traits = traitsOf(block)
    if (traits & Trait.Collective) return true
    let found = false
    if (this.deriving.size > 0)
      forEachExpression(block, Trait.Call, (node) => {
        found ||= node.kind === ExpressionKind.Call && this.deriving.has(node.detail)
      })
    return found
  }
}

/** Well below the 1,024 laps at which FXC gives up. */
const MOST_UNROLLED_LAPS = 256

const isSmall = (bound: Expression | undefined): boolean =>
  bound?.kind === ExpressionKind.Constant && Math.abs(constantNumber(bound)) <= MOST_UNROLLED_LAPS

/** `[loop]` binds DXC too, so a short `for` between constants, such as a blur's, is left free to unroll. */
function isCounted(condition: Expression | undefined, counter: Declare | undefined): boolean {
  if (condition?.kind !== ExpressionKind.Binary || !counter) return false
  const [left, bound] = condition.args
  return (
    left.kind === ExpressionKind.Load &&
    left.args[0].detail === counter.detail &&
    isSmall(counter.args.at(0)) &&
    isSmall(bound)
  )
}
