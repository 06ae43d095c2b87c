import { trailingArray } from '../builtins/memory.js'
import { type Expression, Op, rootOf } from '../ir/expression.js'
import type { Module } from '../ir/module.js'
import type { Callee, Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { Holds, TypeKind } from '../ir/types.js'
import { forEachExpression } from '../ir/walk.js'

/** For each untyped buffer, the bytes that its largest view needs, traced through parameters and `let`s. */
export function viewedSizes({ functions }: Module): Map<Variable, number> {
  const sizes = new Map<Variable, number>()
  const need = (pointer: Expression, bytes: number): void => {
    const root = rootOf(pointer)
    sizes.set(root, Math.max(sizes.get(root) ?? 0, bytes))
  }
  const passTo = ({ parameters }: Callee, args: readonly Expression[]): void => {
    for (const [i, parameter] of parameters.entries())
      if (parameter.type.element.kind === TypeKind.Buffer) need(args[i], sizes.get(parameter) ?? 0)
  }
  for (const { body } of functions)
    forEachExpression(body, Trait.Alias, (node) => {
      if (node.op === Op.Call) passTo(node.detail, node.args)
      else if (node.op === Op.Builtin && /^buffer(Array)?View$/.test(node.detail.name)) need(node.args[0], endOf(node))
    })
  return sizes
}

function endOf({ type: { element: view }, args: [, offset, size] }: Expression): number {
  const known = (node?: Expression): number => (node?.op === Op.Constant ? Number(node.detail) : 0)
  const tail = view.holds & Holds.RuntimeSize ? trailingArray(view) : undefined
  return known(offset) + Math.max(known(size), tail ? tail.offset + tail.stride : view.size)
}
