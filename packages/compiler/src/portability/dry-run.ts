// Translates a shader only to hear what the target refuses, so that a check and a build can never disagree.

import { backendOf, lower, startJob } from '../compile.js'
import { asProblem, type Problem } from '../diagnostics/problem.js'
import { type EntryFunc, hostOverrides } from '../ir/module.js'
import type { CompileOptions } from '../options.js'
import type { Analysis } from '../shader.js'
import { BACKENDS } from '../targets/backends.js'
import type { AnyTarget } from '../targets/interface.js'
import type { AnyBackend } from '../targets/shared/backend.js'

export function translationRefusals(
  analysis: Analysis,
  entryPoints: readonly EntryFunc[],
  options: CompileOptions<AnyTarget>,
): Problem[] {
  const backend = backendOf(BACKENDS, options.target)
  const run = new DryRun(backend, analysis, options)
  const names = entryPoints.map(({ callee }) => callee.name)
  const goesWhole = backend.output.kind !== 'stages' || names.length < 2
  // What stops the whole module in one entry point must not hide what the others hold.
  if (!goesWhole || (!run.reachesEnd(options.entryPoint) && names.length > 1))
    for (const name of names) run.reachesEnd(name)
  return run.found
}

class DryRun {
  readonly found: Problem[] = []
  /** Values for the overrides that were found to lack one. */
  private readonly standIns = new Map<string, number>()

  constructor(
    private readonly backend: AnyBackend,
    private readonly analysis: Analysis,
    private readonly options: CompileOptions<AnyTarget>,
  ) {}

  reachesEnd(entryPoint: CompileOptions['entryPoint']): boolean {
    for (;;) {
      try {
        this.translate(entryPoint)
        return true
      } catch (thrown) {
        const stop = asProblem(thrown)
        const lacking = stop.code === 'missing-override' && this.overrideAt(stop)
        // Any other error may come of a value that the host would never give.
        if (lacking || this.standIns.size === 0 || stop.code === 'unsupported-on-target') this.found.push(stop)
        if (!lacking) return false
        this.standIns.set(lacking, 1)
      }
    }
  }

  private translate(entryPoint: CompileOptions['entryPoint']): void {
    const { backend, analysis, options, found } = this
    const overrides = { ...options.overrides, ...Object.fromEntries(this.standIns) }
    const job = startJob(backend, analysis, { ...options, entryPoint, overrides, sourceMap: false })
    job.refusals = found
    const earlier = found.length
    const lowered = lower(backend, job)
    // An emitter spells only what its target has.
    if (found.length === earlier) backend.emit(lowered, job)
  }

  private overrideAt({ place }: Problem): string | undefined {
    return hostOverrides(this.analysis.checked.module).find(({ at }) => at === place)?.name
  }
}
