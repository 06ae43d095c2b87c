import { type DiagnosticFilter, filteredSeverity } from './filters.js'
import type { Severity } from './problem.js'

/** Whether each warning is on by default. Finished shaders keep the odd unused value, harmlessly. */
export const WARNINGS = {
  'unreachable-code': true,
  'unused-value': false,
  'unused-declaration': false,
  'unused-import': false,
  'unused-binding': false,
  'shadowed-builtin': false,
  'struct-padding': false,
}

export type WarningOptions = Partial<Record<keyof typeof WARNINGS, boolean>>

export type Warning = keyof WarningOptions

const ruleOf = (code: Warning): string => `polyshade.${code.replace('-', '_')}`

export const mayBeOn = (code: Warning, options: WarningOptions, filters: readonly DiagnosticFilter[]): boolean =>
  (options[code] ?? WARNINGS[code]) || filters.some(({ rule }) => rule === ruleOf(code))

/** A `diagnostic` filter in the source beats the options. Nothing if neither says, and it is not on by default. */
export function severityAt(
  code: Warning,
  options: WarningOptions,
  filters: readonly DiagnosticFilter[],
  at: number,
): Severity | 'off' | undefined {
  const isOn = options[code] ?? WARNINGS[code]
  return filteredSeverity(filters, ruleOf(code), at) ?? (isOn ? 'warning' : options[code] === false ? 'off' : undefined)
}
