import { fail } from '../diagnostics/problem.js'
import type { Expression } from '../ir/expression.js'
import { knownComponents, requireRange } from './rules.js'

/** Checks those arguments of `@workgroup_size` and `@subgroup_size` that are constant by now. */
export function checkEntrySizes(workgroupSize: readonly Expression[], subgroupSize: Expression | null): void {
  for (const size of workgroupSize) requireRange('the workgroup size', size, 1, Number.POSITIVE_INFINITY)
  const [lanes] = knownComponents(subgroupSize ?? undefined)
  if (subgroupSize && lanes !== undefined && !Number.isInteger(Math.log2(Number(lanes))))
    fail(subgroupSize.at, 'out-of-range', 'the subgroup size', String(lanes), 'a power of two')
}
