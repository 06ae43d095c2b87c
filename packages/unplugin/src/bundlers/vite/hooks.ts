import { statSync } from 'node:fs'
import { PLAIN_IMPORT, SHADER_ID, splitId } from '@polyshade/common'
import type { Environment, Plugin, ResolvedConfig, Rolldown } from 'vite'
import type { ShaderLoader } from '../../loader.js'
import { buildHooks } from '../rollup/build-hooks.js'
import { Builds, type Settings } from '../rollup/builds.js'
import { pinDependency, resolverOf } from '../rollup/load.js'
import { ViteDeclarations } from './declarations.js'
import { DeferredExports } from './deferred-exports.js'
import { DevSession } from './dev-session.js'

export function viteHooks(loader: ShaderLoader): Partial<Plugin> {
  let config: ResolvedConfig
  let declarations: ViteDeclarations | undefined
  const sessions = new WeakMap<Environment, DevSession>()
  const builds = new Map<string, Builds>()
  const deferred = new DeferredExports()
  const buildOf = ({ name }: Environment): Builds => {
    const build = builds.get(name) ?? new Builds(loader)
    builds.set(name, build)
    return build
  }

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
        sessions.set(environment, new DevSession(loader, environment, server.watcher))
    },

    async buildStart(): Promise<void> {
      buildOf(this.environment).start()
      await declarations?.update(
        sessions.get(this.environment)?.resolver ??
          resolverOf((specifier, importer) => this.resolve(specifier, importer)),
      )
    },

    buildEnd(): void {
      buildOf(this.environment).end()
    },

    closeWatcher(): void {
      for (const build of builds.values()) build.close()
    },

    // Each call of a hook crosses from Rust to JavaScript, so it is left out where it has nothing to do.
    resolveId: loader.mayPin
      ? {
          filter: { id: PLAIN_IMPORT },
          handler(specifier, importer) {
            return pinDependency(this, loader, specifier, importer, config.root)
          },
        }
      : undefined,

    load: {
      filter: { id: SHADER_ID },
      async handler(id) {
        const { environment } = this
        const { root, command, consumer, isBundled } = environment.config
        const { path } = splitId(id)
        if (!loader.handles(id, root)) return undefined
        if (command === 'serve' && consumer === 'client' && !(await mayServe(environment.config, path)))
          return undefined
        const session = isBundled ? undefined : sessions.get(environment)
        return session
          ? session.load(this, id)
          : buildOf(environment).load(this, id, settingsOf(environment, id, deferred))
      },
    },

    renderChunk: {
      filter: { code: deferred.prefix },
      handler: (code) => ({ code: deferred.expand(code), map: null }),
    },

    async hotUpdate(update) {
      const { environment } = this
      const session = sessions.get(environment)
      if (!session?.isUsed(update.file)) return undefined
      // An editor may have emptied the file, and not yet filled it. This waits for that.
      if (statSync(update.file, { throwIfNoEntry: false })?.size === 0) await update.read()
      return session.update(update)
    },
  }
}

/** For an environment that is bundled. */
function settingsOf({ config }: Environment, id: string, deferred: DeferredExports): Settings {
  const { root, command, build, isProduction } = config
  return {
    root,
    sourceMap: command === 'serve' || Boolean(build.sourcemap),
    development: !isProduction,
    // A library is bundled again, and its exports must then shake out one by one.
    writer: command === 'build' && !build.lib ? deferred.writerFor(id) : undefined,
  }
}

function prebundlingPlugin(loader: ShaderLoader, config: () => ResolvedConfig): Rolldown.Plugin {
  return {
    // Vite keeps pre-bundled code until the name of a plugin changes.
    name: `polyshade:${loader.fingerprint}`,
    ...buildHooks(loader, () => ({ root: config().root, sourceMap: true, development: !config().isProduction })),
  }
}

/** Vite applies `server.fs` only to the files that it reads itself. */
async function mayServe(config: Environment['config'], path: string): Promise<boolean> {
  const { isFileLoadingAllowed } = await import('vite')
  return isFileLoadingAllowed(config, path)
}
