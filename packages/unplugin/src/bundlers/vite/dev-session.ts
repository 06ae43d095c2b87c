import type { Diagnostic } from '@polyshade/compiler/wgsl'
import type { Reads, Resolver } from '@polyshade/files'
import type {
  DevEnvironment,
  EnvironmentModuleNode,
  ErrorPayload,
  HotUpdateOptions,
  Rolldown,
  ViteDevServer,
} from 'vite'
import { FileUsers } from '../../file-users.js'
import { FirstReports } from '../../first-reports.js'
import { splitId } from '../../ids.js'
import { type Failure, formatFailure, type ShaderLoader } from '../../loader.js'
import type { BuildSettings } from '../../module/generate.js'
import { deliver, resolverOf, toError } from '../rollup/load.js'
import { guardOf } from './file-access.js'
import { type Page, Pages, viteHotApi } from './pages.js'

const NO_READS: Reads = { texts: new Map(), present: new Set(), missing: new Set() }

/** Loads the shaders of one environment of the dev server, and decides what an edit does to its pages. */
export class DevSession {
  private readonly pages: Pages
  /** Shaders that pages run as they were before an edit broke them, by id. The latest comes last. */
  private readonly broken = new Map<string, Failure>()
  /** Shaders whose request failed. A page that asked for one has not started, and no update can reach it. */
  private readonly failed = new Set<string>()
  /** Of a request since the last edit. The page that made it may not have been listening yet. */
  private lastFailure: Failure | undefined
  /** By file, since its last edit. */
  private readonly warned = new Map<string, FirstReports>()
  private readonly users: FileUsers
  readonly resolver: Resolver

  constructor(
    private readonly loader: ShaderLoader,
    private readonly environment: DevEnvironment,
    server: ViteDevServer,
  ) {
    const { watcher } = server
    this.pages = new Pages(environment, server, (id, page) => this.remind(page, id))
    this.pages.greet(() => this.lastFailure && payloadOf(this.lastFailure))
    this.resolver = devResolverOf(environment)
    this.users = new FileUsers((path) => {
      if (!path.startsWith(`${environment.config.root}/`)) watcher.add(path)
    })
    // This holds with hot updates turned off, too.
    for (const event of ['add', 'change', 'unlink'])
      watcher.on(event, (file: string) => {
        this.lastFailure = undefined
        for (const module of this.modulesUsing(file)) environment.moduleGraph.invalidateModule(module)
      })
  }

  async load(context: Rolldown.PluginContext, id: string): Promise<Rolldown.LoadResult> {
    const result = await this.loader.load(id, this.settingsOf(id))
    if (!result) return undefined
    // Here `addWatchFile` would make each query an importer of the plain module.
    this.users.record(id, result.reads)
    if (result.kind !== 'module') {
      this.failed.add(id)
      this.lastFailure = result
    }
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
    const running = variants.filter(({ id, importers }) => importers.size > 0 && this.pages.reportsOn(id).length > 0)
    const failures: (Failure | undefined)[] = []
    for (const { id } of variants) this.broken.delete(id as string)
    for (const { id } of running) failures.push(await this.try(id as string))
    if (failures.some(Boolean)) {
      // If the way out is to change an import, the importer must then get the variants that did compile.
      for (const [i, module] of running.entries())
        if (!failures[i]) this.environment.moduleGraph.invalidateModule(module, undefined, timestamp, true)
      return failures.find(Boolean)
    }

    for (const module of running) module.isSelfAccepting = this.pages.reportsOn(module.id).includes(true)
    const awaited = variants.filter(({ id }) => this.failed.delete(id as string))
    // A page that runs the shader keeps its state.
    const stalled = awaited.every((module) => running.includes(module))
      ? new Set(awaited.flatMap(({ id }) => this.pages.without(id)))
      : [this.environment.hot]
    for (const page of stalled) page.send({ type: 'full-reload' })
    return undefined
  }

  private async try(id: string): Promise<Failure | undefined> {
    const trial = await this.loader.try(id, this.settingsOf(id))
    if (trial) this.users.record(id, trial.reads)
    if (trial?.kind === 'ready') return undefined
    const message = `${splitId(id).path} has been deleted, but is still imported`
    const failure = trial ?? { kind: 'wrong-import', reads: NO_READS, message }
    this.broken.set(id, failure)
    return failure
  }

  /** Of the shaders that a page runs and that are still broken, it is shown the latest. */
  private remind(page: Page, id: string): void {
    const { moduleGraph } = this.environment
    const [latest, failure] =
      [...this.broken].findLast(
        ([broken]) => this.pages.runs(page, broken) && moduleGraph.getModuleById(broken)?.importers.size,
      ) ?? []
    if (failure && latest === id) this.pages.send(page, payloadOf(failure))
  }

  private settingsOf(id: string): BuildSettings {
    const { root, isProduction, server } = this.environment.config
    const hot = server.hmr === false ? undefined : viteHotApi(id)
    const refusalOf = guardOf(this.environment)
    return { root, resolver: this.resolver, sourceMap: true, development: !isProduction, hot, refusalOf }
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

  private show(failure: Failure): void {
    const { hot, logger } = this.environment
    logger.error(formatFailure(failure), { timestamp: true })
    // A page that has an overlay at its first update takes itself for broken, and reloads.
    hot.send({ type: 'update', updates: [] })
    hot.send(payloadOf(failure))
  }
}

const payloadOf = (failure: Failure): ErrorPayload => ({
  type: 'error',
  err: { ...toError(failure), plugin: 'polyshade' },
})

/** A name with no extension may be a package's script, which the server's own resolver would start to pre-bundle. */
function devResolverOf(environment: DevEnvironment): Resolver {
  return resolverOf(async (specifier, importer) => {
    if (/\.(?:w[eg]sl|glsl|toml)$/i.test(specifier)) return environment.pluginContainer.resolveId(specifier, importer)
    const { createIdResolver } = await import('vite')
    const id = await createIdResolver(environment.getTopLevelConfig())(environment, specifier, importer)
    return id ? { id } : null
  })
}
