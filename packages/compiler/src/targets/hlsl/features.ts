import { ExpressionKind } from '../../ir/expression.js'
import { Trait } from '../../ir/traits.js'
import { Holds, type Type, TypeKind } from '../../ir/types.js'
import { forEachExpression } from '../../ir/walk.js'
import { forEachSpeltType } from '../shared/spelt-types.js'
import type { TargetPass } from './job.js'
import { featuresOf, useFeature } from './shader-model.js'

/** Notes what the lowered module needs of a shader model, and refuses it if the one given is too low. */
export const requireShaderModel: TargetPass = (module, job) => {
  const { extensions } = job.analysis.checked
  if (extensions.has('f16'))
    forEachSpeltType(module, true, (type, at, variable) => {
      // A buffer is lowered to words, but its loads are of its first type.
      if (variable?.isGlobal && variable.origin.type.holds & Holds.F16) useFeature(job, 'f16', at)
      else if (type.holds & Holds.F16) useFeature(job, 'f16', placeOfF16(type, at))
    })

  for (const { callee, entry, body } of module.functions) {
    const size = entry?.subgroupSize
    if (size) useFeature(job, '@subgroup_size', size.at >= 0 ? size.at : callee.at)
    forEachExpression(body, Trait.Collective, (node) => {
      if (node.kind === ExpressionKind.Builtin && node.detail.extension === 'subgroups')
        useFeature(job, 'subgroups', node.at)
    })
  }
  // For a feature that only generated code has named.
  for (const feature of featuresOf(job)) useFeature(job, feature, 0)
  return module
}

/** In a struct, the member is to blame. */
function placeOfF16(type: Type, at: number): number {
  if (type.kind === TypeKind.Array) return placeOfF16(type.element, at)
  const member = type.kind === TypeKind.Struct && type.members.find((each) => each.type.holds & Holds.F16)
  return member ? placeOfF16(member.type, member.at >= 0 ? member.at : at) : at
}
