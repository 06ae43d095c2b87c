import { type Diagnostic, formatDiagnostic } from '@polyshade/compiler'
import type { DevEnvironment, EnvironmentModuleNode, HotUpdateOptions } from 'vite'
import { FirstReports } from '../../first-reports.js'
import type { Failure } from '../../loader.js'
import type { HotApi } from '../../module/hot-updates.js'
import { toError } from './load.js'

const RUNNING = 'polyshade:running'

/**
 * Vite decides from a module's text whether it accepts its edits, but a shader does only while it has a listener.
 * `invalidate` alone would pass over an importer that accepts the shader by name, and rerun an importer once for each
 * variant. So each page tells the server, and `invalidate` is left for a page that lacks what another page has.
 */
export function viteHotApi(id: string): HotApi {
  return {
    handle: 'import.meta.hot',
    setup: `  import.meta.hot.data.state = state;
  const announce = () => import.meta.hot.send("${RUNNING}", { id: ${JSON.stringify(id)}, listens: listeners.size > 0 });
  if (last) last.endedUnheard = listeners.size === 0;
  import.meta.hot.accept(() => { if (state.endedUnheard) import.meta.hot.invalidate(); });`,
  }
}

/** Decides what an edit does to the pages of one environment of the dev server. */
export class DevSession {
  /** For each page, the shaders that it runs, and whether each has a listener. */
  private readonly pages = new Map<object, Map<string, boolean>>()
  /** Shaders whose request failed. A page that asked for one has not started, and no update can reach it. */
  private readonly failed = new Set<string>()
  /** By file, since its last edit. */
  private readonly warned = new Map<string, FirstReports>()

  constructor(private readonly environment: DevEnvironment) {
    environment.hot.on(RUNNING, (report: { id: string; listens: boolean } | undefined, page) => {
      if (report) this.pages.set(page, (this.pages.get(page) ?? new Map()).set(report.id, report.listens))
    })
    environment.hot.on('vite:client:disconnect', (_, page) => this.pages.delete(page))
  }

  noteFailure(id: string): void {
    this.failed.add(id)
  }

  /** Every request for a broken shader must fail, so only warnings are held back. */
  toReport(file: string, diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
    if (diagnostics.some(({ severity }) => severity === 'error')) return diagnostics
    const reports = this.warned.get(file) ?? new FirstReports()
    this.warned.set(file, reports)
    return reports.among(diagnostics)
  }

  /** Whether the edit may go to the pages. If it is broken they keep what they run, and see the error. */
  admits(
    { file, timestamp }: HotUpdateOptions,
    shaders: readonly EnvironmentModuleNode[],
    failureOf: (id: string) => Failure | undefined,
  ): boolean {
    this.warned.delete(file)
    const running = shaders.filter(({ id, importers }) => importers.size > 0 && this.reportsOn(id).length > 0)
    const failures = running.map(({ id }) => failureOf(id as string))
    const failure = failures.find(Boolean)
    if (failure) {
      // If the way out is to change an import, the importer must then get the variants that did compile.
      for (const [i, module] of running.entries())
        if (!failures[i]) this.environment.moduleGraph.invalidateModule(module, undefined, timestamp, true)
      this.show(failure)
      return false
    }

    for (const module of running) module.isSelfAccepting = this.reportsOn(module.id).includes(true)
    const awaited = shaders.filter((module) => this.failed.delete(module.id as string) && !running.includes(module))
    if (awaited.length > 0) this.environment.hot.send({ type: 'full-reload' })
    return true
  }

  private reportsOn(id: string | null): boolean[] {
    return [...this.pages.values()].flatMap((shaders) => shaders.get(id as string) ?? [])
  }

  private show(failure: Failure): void {
    const { hot, logger } = this.environment
    const text =
      failure.kind === 'wrong-import' ? failure.message : failure.diagnostics.map(formatDiagnostic).join('\n\n')
    logger.error(text, { timestamp: true })
    // A page that has an overlay at its first update takes itself for broken, and reloads.
    hot.send({ type: 'update', updates: [] })
    hot.send({ type: 'error', err: { ...toError(failure), plugin: 'polyshade' } })
  }
}
