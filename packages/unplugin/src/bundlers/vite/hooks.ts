import { createHash } from 'node:crypto'
import { statSync } from 'node:fs'
import { inspect } from 'node:util'
import type { Resolver } from '@polyshade/common'
import { PLAIN_IMPORT, SHADER_ID, splitId } from '@polyshade/common'
import type { Environment, Plugin, ResolvedConfig, Rolldown } from 'vite'
import { FirstReports } from '../../first-reports.js'
import type { ShaderLoader } from '../../loader.js'
import type { BuildSettings } from '../../module/generate.js'
import { AwaitedFiles } from '../rollup/awaited-files.js'
import { buildHooks } from '../rollup/build-hooks.js'
import { deliver, pinDependency, resolverOf } from '../rollup/load.js'
import { ViteDeclarations } from './declarations.js'
import { DevSession, viteHotApi } from './dev-session.js'

export function viteHooks(loader: ShaderLoader): Partial<Plugin> {
  let config: ResolvedConfig
  let declarations: ViteDeclarations | undefined
  const sessions = new WeakMap<Environment, DevSession>()
  const awaited = new Map<string, AwaitedFiles>()
  const builds = new WeakMap<Environment, FirstReports>()

  return {
    configResolved(resolved): void {
      config = resolved
      if (loader.options.dts) declarations = new ViteDeclarations(config, loader)
    },

    // Dependencies are pre-bundled for the dev server without the app's plugins.
    configEnvironment: () => ({
      optimizeDeps: { rolldownOptions: { plugins: [prebundlingPlugin(loader, () => config)] } },
    }),

    configureServer(server): void {
      declarations?.watch(server.watcher)
      for (const environment of Object.values(server.environments))
        sessions.set(environment, new DevSession(environment, server.watcher))
    },

    async buildStart(): Promise<void> {
      if (this.environment.mode === 'build') builds.set(this.environment, new FirstReports())
      awaited.get(this.environment.name)?.clear()
      await declarations?.update(
        sessions.get(this.environment)?.resolver ??
          resolverOf((specifier, importer) => this.resolve(specifier, importer)),
      )
    },

    closeWatcher(): void {
      for (const files of awaited.values()) files.close()
    },

    resolveId: {
      filter: { id: PLAIN_IMPORT },
      handler(specifier, importer) {
        return pinDependency(this, loader, specifier, importer, config.root)
      },
    },

    load: {
      filter: { id: SHADER_ID },
      async handler(id) {
        const { environment } = this
        const { root, command, consumer } = environment.config
        const { path } = splitId(id)
        if (!loader.handles(id, root)) return undefined
        if (command === 'serve' && consumer === 'client' && !(await mayServe(environment.config, path)))
          return undefined

        const session = environment.config.isBundled ? undefined : sessions.get(environment)
        const resolver = session?.resolver ?? resolverOf((specifier, importer) => this.resolve(specifier, importer))
        const result = await loader.load(id, settingsOf(environment, id, resolver))
        if (!result) return undefined
        if (session) {
          // Here `addWatchFile` would make each query an importer of the plain module.
          session.noteLoad(id, result)
          return deliver(this, loader, result, (all) => session.toReport(path, all))
        }
        const files = awaited.get(environment.name) ?? new AwaitedFiles()
        awaited.set(environment.name, files)
        files.watch(this, result.reads)
        const reports = builds.get(environment)
        return deliver(this, loader, result, reports && ((all) => reports.among(all)))
      },
    },

    async hotUpdate(update) {
      const { environment } = this
      const session = sessions.get(environment)
      if (!session?.isUsed(update.file)) return undefined
      // An editor may have emptied the file, and not yet filled it. This waits for that.
      if (statSync(update.file, { throwIfNoEntry: false })?.size === 0) await update.read()
      return session.update(update, (id) => loader.try(id, settingsOf(environment, id, session.resolver)))
    },
  }
}

function settingsOf({ config }: Environment, id: string, resolver: Resolver): BuildSettings {
  const { root, command, build, server, isProduction, isBundled } = config
  const isServed = command === 'serve'
  return {
    root,
    resolver,
    sourceMap: isServed || Boolean(build.sourcemap),
    development: !isProduction,
    hot: isServed && server.hmr !== false && !isBundled ? viteHotApi(id) : undefined,
  }
}

function prebundlingPlugin(loader: ShaderLoader, config: () => ResolvedConfig): Rolldown.Plugin {
  // Vite keeps pre-bundled code until the name of a plugin changes.
  const fingerprint = createHash('sha256').update(inspect(loader.options, { depth: null }))
  return {
    name: `polyshade:${fingerprint.digest('hex').slice(0, 8)}`,
    ...buildHooks(loader, () => ({ root: config().root, sourceMap: true, development: !config().isProduction })),
  }
}

/** Vite applies `server.fs` only to the files that it reads itself. */
async function mayServe(config: Environment['config'], path: string): Promise<boolean> {
  const { isFileLoadingAllowed } = await import('vite')
  return isFileLoadingAllowed(config, path)
}
