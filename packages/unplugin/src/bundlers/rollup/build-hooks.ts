import { PLAIN_IMPORT, SHADER_ID } from '@polyshade/common'
import type { Plugin } from 'rolldown'
import { FirstReports } from '../../first-reports.js'
import type { ShaderLoader } from '../../loader.js'
import type { BuildSettings } from '../../module/generate.js'
import { type Mappings, notingMissing } from '../mapped-paths.js'
import { AwaitedFiles } from './awaited-files.js'
import { deliver, pinDependency, resolverOf } from './load.js'

export type Settings = Omit<BuildSettings, 'resolver'> & Mappings

/** Loads the shaders of one build after another, for whatever has Rollup's plugin interface. */
export function buildHooks(loader: ShaderLoader, settingsOf: () => Settings) {
  const awaited = new AwaitedFiles()
  let reports: FirstReports
  let running = 0

  return {
    buildStart(): void {
      reports = new FirstReports()
      awaited.clear()
      running++
    },

    buildEnd(): void {
      running--
    },

    closeWatcher: (): void => awaited.close(),

    resolveId: {
      // A plugin that finds packages would otherwise answer first.
      order: 'pre',
      filter: { id: PLAIN_IMPORT },
      handler(specifier, importer) {
        return pinDependency(this, loader, specifier, importer, settingsOf().root)
      },
    },

    load: {
      filter: { id: SHADER_ID },
      async handler(id) {
        const settings = settingsOf()
        if (!loader.handles(id, settings.root)) return undefined
        const mapped = new Set<string>()
        const own = resolverOf((specifier, importer) => this.resolve(specifier, importer))
        const resolver = this.meta.watchMode ? notingMissing(own, settings, mapped) : own
        const result = await loader.load(id, { ...settings, resolver })
        if (!result) return undefined
        const { present, missing } = result.reads
        awaited.watch(this, { present, missing: new Set([...missing, ...mapped]) })
        // Builds that overlap cannot be told apart, and each must fail.
        return deliver(this, loader, result, (all) => (running === 1 ? reports.among(all) : all))
      },
    },
  } satisfies Partial<Plugin>
}
