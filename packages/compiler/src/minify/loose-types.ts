import type { Model } from '../check/model.js'
import type { Span } from '../diagnostics/problem.js'
import { isAbstract } from '../ir/conversion.js'
import { type Expression, ExpressionKind } from '../ir/expression.js'
import { Trait } from '../ir/traits.js'
import { TypeKind } from '../ir/types.js'
import * as ast from '../syntax/ast.js'
import { Token } from '../syntax/tokens.js'
import { childrenOf } from '../syntax/walk.js'

/**
 * With an override for `n`, `1 << n` is an i32. With the constant that replaces it, it would be abstract, and so would
 * these others, in which the override does not give its type to the result. Each needs a conversion around it.
 */
export function loosensWhenBaked(node: ast.Expression, { kind, traits, type }: Expression, model: Model): boolean {
  if (kind === ExpressionKind.Constant || traits & Trait.Runtime || type.id === 0) return false
  const operand = typeGivingOperand(node)
  if (!operand) return false
  const given = model.values[operand.id]
  return given !== undefined && (isAbstract(given.type) || given.type.kind === TypeKind.Array)
}

/** Insertions that keep the types which the overrides gave. Of two at one place, the outer comes first. */
export function conversions(model: Model): (Span & { text: string })[] {
  const loose: [ast.Expression, Expression][] = []
  const pending: ast.Node[] = [...model.unit.declarations]
  for (const node of pending) {
    for (const child of childrenOf(node)) pending.push(child)
    const checked = 'id' in node && model.values[node.id]
    if (checked && loosensWhenBaked(node, checked, model)) loose.push([node, checked])
  }
  return loose
    .sort(([a], [b]) => b.end - a.end)
    .flatMap(([{ start, end }, { type }]) => [
      { start, end: start, text: `${type.name}(` },
      { start: end, end, text: ')' },
    ])
}

function typeGivingOperand(node: ast.Expression): ast.Expression | undefined {
  if (node.kind === ast.SyntaxKind.Index) return node.left
  if (node.kind === ast.SyntaxKind.Binary)
    return node.token === Token.ShiftLeft || node.token === Token.ShiftRight ? node.left : undefined
  if (node.kind !== ast.SyntaxKind.Call) return undefined
  return /^(select|ldexp)$/.test(node.left.name.text) ? node.list[0] : undefined
}
