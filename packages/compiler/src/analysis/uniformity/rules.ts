import { type Builtin, Needs } from '../../ir/builtin.js'
import { among, isAtomic } from '../../ir/builtin-names.js'
import type { BuiltinCall } from '../../ir/expression.js'
import type { Func } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import { textureInfo } from '../../ir/textures.js'
import { type Type, TypeKind } from '../../ir/types.js'
import { portsOf } from '../ports.js'

// What the specification says of inputs and built-in functions.

/** Subgroup operations need agreement across a subgroup; the others across a workgroup or a draw. */
export type Scope = Needs.UniformGroup | Needs.UniformSubgroup

export const isLocalView = ({ type }: { readonly type: Type }): boolean =>
  (type.kind === TypeKind.Pointer || type.kind === TypeKind.Reference) && type.space === 'function'

/** A struct of inputs is uniform only if all its members are. */
export function isUniformInput(parameter: Variable, { entry }: Func, scope: Scope): boolean {
  return portsOf(parameter).every(({ slot: { builtin } }) => {
    if (builtin === 'subgroup_size') return entry?.stage === 'compute' || scope === Needs.UniformSubgroup
    return (
      builtin === 'workgroup_id' ||
      builtin === 'num_workgroups' ||
      builtin === 'num_subgroups' ||
      (builtin === 'subgroup_id' && scope === Needs.UniformSubgroup)
    )
  })
}

/** The argument that must be uniform, beside the control flow. */
export function uniformArgument({ name }: Builtin): number | undefined {
  if (name === 'workgroupUniformLoad') return 0
  return name === 'subgroupShuffleUp' || name === 'subgroupShuffleDown' || name === 'subgroupShuffleXor' ? 1 : undefined
}

export const enum ResultUniformity {
  Uniform,
  Varying,
  LikeArguments,
}

// biome-ignore format: a list
const isSameAcrossSubgroup = among([
  'subgroupAdd', 'subgroupMul', 'subgroupMin', 'subgroupMax', 'subgroupAnd', 'subgroupOr', 'subgroupXor',
  'subgroupAll', 'subgroupAny', 'subgroupBallot', 'subgroupBroadcast', 'subgroupBroadcastFirst',
])

export function resultOf(call: BuiltinCall, scope: Scope): ResultUniformity {
  const { name, uniformity, fold } = call.detail
  if (fold !== undefined) return ResultUniformity.LikeArguments
  if (uniformity === 'barrier' || (scope === Needs.UniformSubgroup && isSameAcrossSubgroup(name)))
    return ResultUniformity.Uniform
  const varies =
    uniformity !== undefined ||
    isAtomic(name) ||
    (name === 'textureLoad' && textureInfo(call.args[0].type)?.access === 'read_write')
  return varies ? ResultUniformity.Varying : ResultUniformity.LikeArguments
}
