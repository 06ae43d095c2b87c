import type { LoadResult, PluginContext } from 'rolldown'
import { FirstReports } from '../../first-reports.js'
import type { ShaderLoader } from '../../loader.js'
import { loadWatched, type Settings } from '../mapped-paths.js'
import { AwaitedFiles } from './awaited-files.js'
import { buildResolverOf, deliver } from './load.js'

/** Loads the shaders of one build after another, for whatever has Rollup's plugin interface. */
export class Builds {
  private readonly awaited = new AwaitedFiles()
  private reports = new FirstReports()
  private running = 0

  constructor(private readonly loader: ShaderLoader) {}

  start(): void {
    this.reports = new FirstReports()
    this.awaited.clear()
    this.running++
  }

  end(): void {
    this.running--
  }

  close(): void {
    this.awaited.close()
  }

  async load(context: PluginContext, id: string, settings: Settings): Promise<LoadResult> {
    const { watchMode } = context.meta
    const resolver = buildResolverOf(context)
    const complete = { ...settings, resolver }
    const result = await (watchMode ? loadWatched(this.loader, id, complete) : this.loader.load(id, complete))
    if (!result) return undefined
    if (watchMode) this.awaited.watch(context, result.reads.present, result.reads.missing)
    // Builds that overlap cannot be told apart, and each must fail.
    return deliver(context, this.loader, result, (all) => (this.running === 1 ? this.reports.among(all) : all))
  }
}
