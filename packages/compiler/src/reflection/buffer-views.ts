import { minimumSize } from '../builtins/memory.js'
import { among } from '../ir/builtin-names.js'
import { type Expression, ExpressionKind, pointeeOf, rootOf } from '../ir/expression.js'
import type { Module } from '../ir/module.js'
import type { Callee, Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { pointsToBuffer } from '../ir/types.js'
import { forEachExpression } from '../ir/walk.js'

const makesView = among(['bufferView', 'bufferArrayView'])

/** For each untyped buffer, the bytes that its largest view needs, traced through parameters and `let`s. */
export function viewedSizes({ functions }: Module): Map<Variable, number> {
  const sizes = new Map<Variable, number>()
  const need = (pointer: Expression, bytes: number): void => {
    const root = rootOf(pointer)
    sizes.set(root, Math.max(sizes.get(root) ?? 0, bytes))
  }
  const passTo = ({ parameters }: Callee, args: readonly Expression[]): void => {
    for (const [i, parameter] of parameters.entries())
      if (pointsToBuffer(parameter.type)) need(args[i], sizes.get(parameter) ?? 0)
  }
  // The offset of a view is checked when the shader runs, and does not count.
  for (const { body } of functions)
    forEachExpression(body, Trait.Alias, (node) => {
      if (node.kind === ExpressionKind.Call) passTo(node.detail, node.args)
      else if (node.kind === ExpressionKind.Builtin && makesView(node.detail.name))
        need(node.args[0], minimumSize(pointeeOf(node)))
    })
  return sizes
}
