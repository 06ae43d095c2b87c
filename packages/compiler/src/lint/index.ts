// Finds what is valid, but likely a slip or a waste. It speaks only of the shader's own file, since what one shader
// leaves unused in an included or imported file, another may need.
import { type Diagnostic, ShaderError, toDiagnostic } from '../diagnostics/diagnostic.js'
import { LIMITS } from '../diagnostics/limits.js'
import { offsetOf } from '../diagnostics/problem.js'
import { mayBeOn, severityAt, type Warning, type WarningOptions } from '../diagnostics/warnings.js'
import type { Finding, Placed } from './finding.js'
import { unusedImports } from './imports.js'
import { paddedStructs } from './padding.js'
import { shadowedBuiltins } from './shadowing.js'
import { type Linted, Subject } from './subject.js'
import { unusedBindings, unusedDeclarations } from './unused.js'

export type { Finding, Fix } from './finding.js'
export type { Linted } from './subject.js'

type Rule = readonly [code: Warning, find: (subject: Subject) => Iterable<Placed>]

const RULES: readonly Rule[] = [
  ['unused-declaration', unusedDeclarations],
  ['unused-import', unusedImports],
  ['unused-binding', unusedBindings],
  ['shadowed-builtin', shadowedBuiltins],
  ['struct-padding', paddedStructs],
]

/**
 * For an editor: every rule runs, unless `warnings` or a filter in the source turns it off. A finding that neither asks
 * for has the severity `info`. A shader with a syntax error has none.
 */
export function lint(linted: Linted, warnings: WarningOptions = {}): Finding[] {
  return linted.unit.problems.length > 0 ? [] : findings(new Subject(linted), RULES, warnings, 'info')
}

/** For a build: only the rules that are asked for. Throws a `ShaderError` if a filter makes a finding an error. */
export function lintDiagnostics(
  linted: Linted,
  warnings: WarningOptions,
  earlier: readonly Diagnostic[],
): Diagnostic[] {
  const rules = RULES.filter(([code]) => mayBeOn(code, warnings, linted.checked.filters))
  if (rules.length === 0) return []
  const subject = new Subject(linted)
  const placeOf = ({ filename, line, column }: Diagnostic): string => `${filename}:${line}:${column}`
  const unusedValues = new Set(earlier.filter(({ code }) => code === 'unused-value').map(placeOf))
  const found = findings(subject, rules, warnings, 'off')
    .map(({ problem }) => toDiagnostic(problem, subject.own.file))
    .filter(
      (each) => each.code !== 'unused-declaration' || each.severity === 'error' || !unusedValues.has(placeOf(each)),
    )
  if (found.some(({ severity }) => severity === 'error')) throw new ShaderError([...earlier, ...found])
  return found
}

function findings(
  subject: Subject,
  rules: readonly Rule[],
  warnings: WarningOptions,
  unasked: 'info' | 'off',
): Finding[] {
  const found: Finding[] = []
  for (const [code, find] of rules) {
    let count = 0
    for (const finding of find(subject)) {
      const severity = severityAt(code, warnings, subject.checked.filters, finding.at) ?? unasked
      if (severity === 'off') continue
      finding.problem.severity = severity
      found.push(finding)
      if (++count === LIMITS.errors) break
    }
  }
  return found.sort((a, b) => offsetOf(a.problem.place) - offsetOf(b.problem.place))
}
