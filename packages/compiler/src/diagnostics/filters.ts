import type { Severity, Span } from './problem.js'

/** A `diagnostic` directive or attribute, and the text that it governs. */
export interface DiagnosticFilter extends Span {
  readonly rule: string
  readonly severity: Severity | 'off'
}

/** What the nearest filter around an offset says of a rule. Inner filters come later in the list. */
export function filteredSeverity(
  filters: readonly DiagnosticFilter[],
  rule: string,
  at: number,
): Severity | 'off' | undefined {
  return filters.findLast((filter) => filter.rule === rule && filter.start <= at && at < filter.end)?.severity
}
