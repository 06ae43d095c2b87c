import type { Environment, Rolldown } from 'vite'
import { FirstReports } from '../../first-reports.js'
import type { ShaderLoader } from '../../loader.js'
import type { BuildSettings } from '../../module/generate.js'
import { AwaitedFiles } from '../rollup/awaited-files.js'
import { deliver, resolverOf } from '../rollup/load.js'
import type { DeferredPackers } from './deferred-packers.js'

/** Loads the shaders of one environment that is bundled, build after build. */
export class BuildSession {
  private readonly awaited = new AwaitedFiles()
  private reports: FirstReports | undefined

  constructor(
    private readonly loader: ShaderLoader,
    private readonly deferred: DeferredPackers,
  ) {}

  start({ mode }: Environment): void {
    if (mode === 'build') this.reports = new FirstReports()
    this.awaited.clear()
  }

  async load(context: Rolldown.PluginContext, id: string): Promise<Rolldown.LoadResult> {
    const { root, command, build, isProduction } = context.environment.config
    const settings: BuildSettings = {
      root,
      resolver: resolverOf((specifier, importer) => context.resolve(specifier, importer)),
      sourceMap: command === 'serve' || Boolean(build.sourcemap),
      development: !isProduction,
      // A library is bundled again, and its packers must then shake out one by one.
      packingCode:
        command === 'build' && !build.lib ? (reflection) => this.deferred.markers(id, reflection) : undefined,
    }
    const result = await this.loader.load(id, settings)
    if (!result) return undefined
    if (build.watch || command === 'serve') this.awaited.watch(context, result.reads)
    return deliver(context, this.loader, result, (all) => this.reports?.among(all) ?? all)
  }

  close(): void {
    this.awaited.close()
  }
}
