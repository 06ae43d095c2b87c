// What the emitter must know of each function before it writes any: all of it follows calls.

import { mentionedGlobals } from '../../../analysis/reach.js'
import { required } from '../../../invariant.js'
import { type Expression, ExpressionKind } from '../../../ir/expression.js'
import type { Func, Module } from '../../../ir/module.js'
import type { Callee, Variable } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { forEachExpression } from '../../../ir/walk.js'

export interface Facts {
  readonly func: Func
  /** The module-scope variables and overrides that it reaches. */
  readonly globals: ReadonlySet<Variable>
  /** What its own body names at module scope. */
  readonly mentions: ReadonlySet<Variable | Callee>
  readonly callees: ReadonlySet<Facts>
  /** It reaches a barrier. */
  readonly waits: boolean
  /** It reaches a derivative or a subgroup operation. */
  readonly exchanges: boolean
  readonly discards: boolean
  /** It may run on after a `discard`, or outside the picture, for its neighbours' sake. It must then write nothing. */
  mayHelp: boolean
}

export const suspends = ({ waits, exchanges }: Facts): boolean => waits || exchanges

export const isBarrier = (node: Expression): boolean =>
  node.kind === ExpressionKind.Builtin && node.detail.uniformity === 'barrier'

export function findFacts(module: Module): Map<Callee, Facts> {
  const globals = mentionedGlobals(module, Trait.Global | Trait.Override, ({ isGlobal }) => isGlobal)
  const all = new Map<Callee, Facts>()
  for (const func of module.functions) {
    const mentions = new Set<Variable | Callee>()
    const callees = new Set<Facts>()
    let waits = false
    let exchanges = false
    let discards = (func.traits & Trait.Discard) !== 0
    forEachExpression(func.body, Trait.Global | Trait.Override | Trait.Call | Trait.Builtin, (node) => {
      if (node.kind === ExpressionKind.Variable && node.detail.isGlobal) mentions.add(node.detail)
      else if (node.kind === ExpressionKind.Call) callees.add(required(all.get(node.detail)))
      else if (node.kind === ExpressionKind.Builtin) {
        waits ||= isBarrier(node)
        exchanges ||= (node.detail.traits & Trait.Collective) !== 0
      }
    })
    for (const callee of callees) {
      mentions.add(callee.func.callee)
      waits ||= callee.waits
      exchanges ||= callee.exchanges
      discards ||= callee.discards
    }
    const mayHelp = exchanges && (discards || func.entry?.stage === 'fragment')
    const reached = required(globals.get(func.callee))
    all.set(func.callee, { func, globals: reached, mentions, callees, waits, exchanges, discards, mayHelp })
  }
  for (const { mayHelp, callees } of [...all.values()].reverse())
    if (mayHelp) for (const callee of callees) callee.mayHelp = true
  return all
}
