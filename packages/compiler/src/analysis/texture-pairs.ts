import { required } from '../invariant.js'
import { Budget } from '../ir/budget.js'
import { type Expression, ExpressionKind, rootOf } from '../ir/expression.js'
import type { Module } from '../ir/module.js'
import type { Callee, Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { TypeKind } from '../ir/types.js'
import { forEachExpression } from '../ir/walk.js'

/** For each texture, the samplers that it is used with; null stands for a use with none. */
export type TexturePairs = Map<Variable, Set<Variable | null>>

function add(pairs: TexturePairs, texture: Variable, sampler: Variable | null): void {
  pairs.set(texture, (pairs.get(texture) ?? new Set<Variable | null>()).add(sampler))
}

const rootOfKind = (args: readonly Expression[], kind: TypeKind): Variable | null => {
  const arg = args.find(({ type }) => type.kind === kind)
  return arg ? rootOf(arg) : null
}

/** The pairs of module-scope handles that any function uses, traced through parameters and `let`s. */
export function texturePairs(module: Module): TexturePairs {
  const all: TexturePairs = new Map()
  // The pairs of each function that still hold one of its parameters.
  const open = new Map<Callee, TexturePairs>()
  const budget = new Budget('pairs of a texture and a sampler traced through calls')
  for (const { callee, body } of module.functions) {
    const own: TexturePairs = new Map()
    const record = (texture: Variable, sampler: Variable | null): void =>
      add(texture.isGlobal && (sampler?.isGlobal ?? true) ? all : own, texture, sampler)
    forEachExpression(body, Trait.Texture | Trait.Call, (node) => {
      if (node.kind === ExpressionKind.Builtin && node.detail.traits & Trait.Texture)
        record(required(rootOfKind(node.args, TypeKind.Texture)), rootOfKind(node.args, TypeKind.Sampler))
      if (node.kind !== ExpressionKind.Call) return
      const passed = (handle: Variable): Variable =>
        handle.isGlobal ? handle : rootOf(node.args[node.detail.parameters.indexOf(handle)])
      for (const [texture, samplers] of open.get(node.detail) ?? []) {
        budget.spend(samplers.size, node.at)
        for (const sampler of samplers) record(passed(texture), sampler && passed(sampler))
      }
    })
    open.set(callee, own)
  }
  return all
}
