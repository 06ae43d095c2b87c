import { createHash } from 'node:crypto'
import { statSync } from 'node:fs'
import { inspect } from 'node:util'
import type { Environment, Plugin, ResolvedConfig, Rolldown, ViteDevServer } from 'vite'
import { FirstReports } from '../../first-reports.js'
import type { ShaderLoader } from '../../loader.js'
import type { BuildSettings } from '../../module/generate.js'
import { PLAIN_IMPORT, SHADER_ID, splitId } from '../../query.js'
import { DevSession, viteHotApi } from './dev-session.js'
import { load, pinDependency } from './load.js'

export function viteHooks(loader: ShaderLoader): Partial<Plugin> {
  let config: ResolvedConfig
  let watcher: ViteDevServer['watcher'] | undefined
  const sessions = new WeakMap<Environment, DevSession>()
  const builds = new WeakMap<Environment, FirstReports>()

  return {
    configResolved(resolved): void {
      config = resolved
    },

    // Dependencies are pre-bundled for the dev server without the app's plugins.
    configEnvironment: () => ({
      optimizeDeps: { rolldownOptions: { plugins: [prebundlingPlugin(loader, () => config)] } },
    }),

    configureServer(server): void {
      watcher = server.watcher
      for (const environment of Object.values(server.environments))
        sessions.set(environment, new DevSession(environment))
    },

    buildStart(): void {
      if (this.environment.mode === 'build') builds.set(this.environment, new FirstReports())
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

        const settings = settingsOf(environment, id)
        const session = sessions.get(environment)
        if (!session || environment.config.isBundled) {
          // Watch mode would miss the file behind an id with a query.
          this.addWatchFile(path)
          const reports = builds.get(environment)
          return load(this, loader, id, settings, reports && ((all) => reports.among(all)))
        }
        // Here `addWatchFile` would make each query an importer of the plain module.
        if (!path.startsWith(`${root}/`)) watcher?.add(path)
        try {
          return load(this, loader, id, settings, (all) => session.toReport(path, all))
        } catch (thrown) {
          session.noteFailure(id)
          throw thrown
        }
      },
    },

    async hotUpdate(update) {
      const { environment } = this
      const shaders = update.modules.filter(({ id }) => id && loader.handles(id, environment.config.root))
      if (shaders.length === 0) return undefined
      // An editor may have emptied the file, and not yet filled it. This waits for that.
      if (statSync(update.file, { throwIfNoEntry: false })?.size === 0) await update.read()
      const failureOf = (id: string) => loader.failureOf(id, settingsOf(environment, id))
      if (sessions.get(environment)?.admits(update, shaders, failureOf) ?? true) return undefined
      return []
    },
  }
}

function settingsOf({ config }: Environment, id: string): BuildSettings {
  const { root, command, build, server, isProduction, isBundled } = config
  const isServed = command === 'serve'
  return {
    root,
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
    resolveId: {
      filter: { id: PLAIN_IMPORT },
      handler(specifier, importer) {
        return pinDependency(this, loader, specifier, importer, config().root)
      },
    },
    load: {
      filter: { id: SHADER_ID },
      handler(id) {
        const { root, isProduction } = config()
        if (!loader.handles(id, root)) return undefined
        return load(this, loader, id, { root, sourceMap: true, development: !isProduction })
      },
    },
  }
}

/** Vite applies `server.fs` only to the files that it reads itself. */
async function mayServe(config: Environment['config'], path: string): Promise<boolean> {
  const { isFileLoadingAllowed } = await import('vite')
  return isFileLoadingAllowed(config, path)
}
