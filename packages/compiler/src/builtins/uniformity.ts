import { type DiagnosticFilter, filteredSeverity } from '../diagnostics/filters.js'
import type { Severity } from '../diagnostics/problem.js'
import { type Builtin, Needs } from '../ir/builtin.js'

/** How a call at this offset is reported if its control flow is not uniform. */
export function uniformitySeverity(
  { uniformity }: Builtin,
  filters: readonly DiagnosticFilter[],
  at: number,
): Severity | 'off' {
  if (uniformity === undefined) return 'off'
  if (uniformity === 'barrier' || filters.length === 0) return 'error'
  return filteredSeverity(filters, `${uniformity}_uniformity`, at) ?? 'error'
}

export function uniformityNeeded(builtin: Builtin, filters: readonly DiagnosticFilter[], at: number): Needs {
  if (uniformitySeverity(builtin, filters, at) === 'off') return Needs.Nothing
  return builtin.uniformity === 'subgroup' ? Needs.UniformSubgroup : Needs.UniformGroup
}
