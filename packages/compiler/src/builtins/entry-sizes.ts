import { fail } from '../diagnostics/problem.js'
import { type Expression, ExpressionKind } from '../ir/expression.js'
import { requireRange } from './rules.js'

/** Checks those arguments of `@workgroup_size` and `@subgroup_size` that are constant by now. */
export function checkEntrySizes(workgroupSize: readonly Expression[], subgroupSize: Expression | null): void {
  for (const size of workgroupSize) requireRange('the workgroup size', size, 1, Number.POSITIVE_INFINITY)
  if (subgroupSize?.kind === ExpressionKind.Constant && !Number.isInteger(Math.log2(Number(subgroupSize.detail))))
    fail(subgroupSize.at, 'out-of-range', 'the subgroup size', String(subgroupSize.detail), 'a power of two')
}
