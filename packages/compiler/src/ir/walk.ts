import { type Expression, ExpressionKind } from './expression.js'
import type { Block } from './statement.js'
import type { Trait } from './traits.js'

/** Visits, operands first, each expression that has one of `traits` in its subtree. */
export function forEachExpression(block: Block, traits: Trait, visit: (node: Expression) => void): void {
  for (let i = 0; i < block.length; i++) {
    const { args, blocks, traits: own } = block[i]
    if ((own & traits) === 0) continue
    for (let j = 0; j < args.length; j++) forEachOperand(args[j], traits, visit)
    for (let j = 0; j < blocks.length; j++) forEachExpression(blocks[j], traits, visit)
  }
}

export function forEachOperand(node: Expression, traits: Trait, visit: (node: Expression) => void): void {
  if ((node.traits & traits) === 0) return
  for (let i = 0; i < node.args.length; i++) forEachOperand(node.args[i], traits, visit)
  visit(node)
}

/** Whether both spell the same computation. */
export function sameExpression(a: Expression, b: Expression): boolean {
  if (a === b) return true
  if (a.kind !== b.kind || a.type !== b.type || a.args.length !== b.args.length) return false
  const sameDetail =
    a.detail === b.detail || (a.kind === ExpressionKind.Swizzle && String(a.detail) === String(b.detail))
  return sameDetail && a.args.every((arg, i) => sameExpression(arg, b.args[i]))
}
