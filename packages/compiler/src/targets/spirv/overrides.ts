import { type Expression, ExpressionKind } from '../../ir/expression.js'
import { type EntryFunc, hasFixedSize } from '../../ir/module.js'
import { sameExpression } from '../../ir/walk.js'
import { refuseToKeep } from '../shared/kept-overrides.js'
import { type Job, versionOf } from './job.js'

/** `LocalSizeId` needs Vulkan 1.3. Before it, one `WorkgroupSize` built-in sizes all the entry points of a module. */
export const sizesWorkgroupsById = (job: Job): boolean => versionOf(job) === '1.6'

const isSameSize = (a: Expression, b: Expression): boolean =>
  a.kind === ExpressionKind.Constant ? a.detail === b.detail : sameExpression(a, b)

const areAlike = (a: EntryFunc, b: EntryFunc): boolean =>
  a.entry.workgroupSize.every((size, i) => isSameSize(size, b.entry.workgroupSize[i]))

/** Refuses the sizes that a module, or its report, cannot leave open. */
export function requireSpecializableSizes(job: Job): void {
  const { kept } = job.specialized
  if (!kept) return
  const kernels = job.entryPoints.filter(({ entry }) => entry.stage === 'compute')
  const open = kernels.filter((kernel) => !hasFixedSize(kernel))
  if (open.length > 0 && !sizesWorkgroupsById(job) && !kernels.every((kernel) => areAlike(kernel, open[0])))
    refuseToKeep(
      job,
      `different workgroup sizes in one module of version ${versionOf(job)}`,
      open.flatMap(({ entry }) => entry.workgroupSize),
      "; or choose one compute entry point; or set 'spirv.version' to '1.6'",
    )
  // The host requires the subgroup size, so it must be a value that the host knows.
  for (const { subgroupSize: size } of kernels.map(({ entry }) => entry))
    if (size && size.kind !== ExpressionKind.Constant)
      if (size.kind !== ExpressionKind.Variable || !kept.has(size.detail.origin))
        refuseToKeep(job, 'a subgroup size that is worked out from overrides', [size])
}
