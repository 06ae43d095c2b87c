// Uniformity analysis. A quick, stricter proof clears most shaders; the specification's graph decides the rest.

import type { DiagnosticFilter } from '../../diagnostics/filters.js'
import type { Problem } from '../../diagnostics/problem.js'
import { Needs } from '../../ir/builtin.js'
import type { Module } from '../../ir/module.js'
import type { Callee } from '../../ir/symbols.js'
import { reportNonUniform } from './report.js'
import type { Scope } from './rules.js'
import { isPlainlyUniform } from './screen.js'

const SCOPES: readonly Scope[] = [Needs.UniformGroup, Needs.UniformSubgroup]

/** Reports the calls that may run in only some of the invocations that they need. `demanding` lead to such calls. */
export function checkUniformity(
  module: Module,
  demanding: ReadonlyMap<Callee, Needs>,
  filters: readonly DiagnosticFilter[],
  problems: Problem[],
): void {
  for (const scope of SCOPES) {
    const roots = module.functions.filter(({ callee }) => (demanding.get(callee) ?? Needs.Nothing) & scope)
    if (roots.length > 0 && !isPlainlyUniform(module, roots, scope, filters))
      reportNonUniform(module, roots, scope, filters, problems)
  }
}
