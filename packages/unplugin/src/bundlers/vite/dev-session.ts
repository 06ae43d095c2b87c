import { type Resolver, splitId } from '@polyshade/common'
import { type Diagnostic, formatDiagnostic } from '@polyshade/compiler/wgsl'
import type { DevEnvironment, EnvironmentModuleNode, HotUpdateOptions, Rolldown, ViteDevServer } from 'vite'
import { FirstReports } from '../../first-reports.js'
import type { Failure, ShaderLoader } from '../../loader.js'
import type { BuildSettings } from '../../module/generate.js'
import type { HotApi } from '../../module/hot-updates.js'
import { deliver, resolverOf, toError } from '../rollup/load.js'
import { FileUsers } from './file-users.js'

const RUNNING = 'polyshade:running'

/**
 * Vite decides from a module's text whether it accepts its edits, but a shader does only while it has a listener.
 * `invalidate` alone would pass over an importer that accepts the shader by name, and rerun an importer once for each
 * variant. So each page tells the server, and `invalidate` is left for a page that lacks what another page has.
 */
function viteHotApi(id: string): HotApi {
  return {
    handle: 'import.meta.hot',
    setup: `  import.meta.hot.data.state = state;
  const announce = () => import.meta.hot.send("${RUNNING}", { id: ${JSON.stringify(id)}, listens: listeners.size > 0 });
  if (last) last.endedUnheard = listeners.size === 0;
  import.meta.hot.accept(() => { if (state.endedUnheard) import.meta.hot.invalidate(); });`,
  }
}

/** Loads the shaders of one environment of the dev server, and decides what an edit does to its pages. */
export class DevSession {
  /** For each page, the shaders that it runs, and whether each has a listener. */
  private readonly pages = new Map<object, Map<string, boolean>>()
  /** Shaders whose request failed. A page that asked for one has not started, and no update can reach it. */
  private readonly failed = new Set<string>()
  /** By file, since its last edit. */
  private readonly warned = new Map<string, FirstReports>()
  private readonly users: FileUsers
  readonly resolver: Resolver

  constructor(
    private readonly loader: ShaderLoader,
    private readonly environment: DevEnvironment,
    watcher: ViteDevServer['watcher'],
  ) {
    this.resolver = devResolverOf(environment)
    this.users = new FileUsers((path) => {
      if (!path.startsWith(`${environment.config.root}/`)) watcher.add(path)
    })
    // This holds with hot updates turned off, too.
    for (const event of ['add', 'change', 'unlink'])
      watcher.on(event, (file: string) => {
        for (const module of this.modulesUsing(file)) environment.moduleGraph.invalidateModule(module)
      })
    environment.hot.on(RUNNING, (report: { id: string; listens: boolean } | undefined, page) => {
      if (report) this.pages.set(page, (this.pages.get(page) ?? new Map()).set(report.id, report.listens))
    })
    environment.hot.on('vite:client:disconnect', (_, page) => this.pages.delete(page))
  }

  async load(context: Rolldown.PluginContext, id: string): Promise<Rolldown.LoadResult> {
    const result = await this.loader.load(id, this.settingsOf(id))
    if (!result) return undefined
    // Here `addWatchFile` would make each query an importer of the plain module.
    this.users.record(id, result.reads)
    if (result.kind !== 'module') this.failed.add(id)
    return deliver(context, this.loader, result, (all) => this.toReport(splitId(id).path, all))
  }

  isUsed(file: string): boolean {
    return this.users.of(file).length > 0
  }

  /** The modules that an edit replaces. For a shader that it breaks, the pages keep what they run, and see the error. */
  async update({ file, modules, timestamp }: HotUpdateOptions): Promise<EnvironmentModuleNode[]> {
    const shaders = this.modulesUsing(file)
    const byFile = new Map<string, EnvironmentModuleNode[]>()
    for (const module of shaders)
      byFile.set(module.file as string, [...(byFile.get(module.file as string) ?? []), module])

    const admitted = modules.filter((module) => !shaders.includes(module))
    let failure: Failure | undefined
    for (const [shaderFile, variants] of byFile) {
      this.warned.delete(shaderFile)
      const fault = await this.faultIn(variants, timestamp)
      if (fault) failure ??= fault
      else admitted.push(...variants)
    }
    if (!failure) return admitted
    // An update clears the overlay, so those that are sound go first.
    for (const module of admitted) await this.environment.reloadModule(module)
    this.show(failure)
    return []
  }

  /** Tries the variants of one shader that the pages run. If none fails, readies them all for an update. */
  private async faultIn(variants: readonly EnvironmentModuleNode[], timestamp: number): Promise<Failure | undefined> {
    const running = variants.filter(({ id, importers }) => importers.size > 0 && this.reportsOn(id).length > 0)
    const failures: (Failure | undefined)[] = []
    for (const { id } of running) {
      const trial = await this.loader.try(id as string, this.settingsOf(id as string))
      if (trial) this.users.record(id as string, trial.reads)
      failures.push(trial?.kind === 'ready' ? undefined : trial)
    }
    if (failures.some(Boolean)) {
      // If the way out is to change an import, the importer must then get the variants that did compile.
      for (const [i, module] of running.entries())
        if (!failures[i]) this.environment.moduleGraph.invalidateModule(module, undefined, timestamp, true)
      return failures.find(Boolean)
    }

    for (const module of running) module.isSelfAccepting = this.reportsOn(module.id).includes(true)
    const awaited = variants.filter((module) => this.failed.delete(module.id as string) && !running.includes(module))
    if (awaited.length > 0) this.environment.hot.send({ type: 'full-reload' })
    return undefined
  }

  private settingsOf(id: string): BuildSettings {
    const { root, isProduction, server } = this.environment.config
    const hot = server.hmr === false ? undefined : viteHotApi(id)
    return { root, resolver: this.resolver, sourceMap: true, development: !isProduction, hot }
  }

  /** Every request for a broken shader must fail, so only warnings are held back. */
  private toReport(file: string, diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
    if (diagnostics.some(({ severity }) => severity === 'error')) return diagnostics
    const reports = this.warned.get(file) ?? new FirstReports()
    this.warned.set(file, reports)
    return reports.among(diagnostics)
  }

  private modulesUsing(file: string): EnvironmentModuleNode[] {
    return this.users.of(file).flatMap((id) => this.environment.moduleGraph.getModuleById(id) ?? [])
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

/** A name with no extension may be a package's script, which the server's own resolver would start to pre-bundle. */
function devResolverOf(environment: DevEnvironment): Resolver {
  return resolverOf(async (specifier, importer) => {
    if (/\.(?:w[eg]sl|glsl|toml)$/.test(specifier)) return environment.pluginContainer.resolveId(specifier, importer)
    const { createIdResolver } = await import('vite')
    const id = await createIdResolver(environment.getTopLevelConfig())(environment, specifier, importer)
    return id ? { id } : null
  })
}
