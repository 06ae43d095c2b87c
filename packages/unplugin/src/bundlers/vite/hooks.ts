import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Environment, EnvironmentOptions, Plugin, ResolvedConfig, UserConfig } from 'vite'
import type { ShaderLoader } from '../../loader.js'
import { buildResolverOf } from '../rollup/load.js'
import { ViteDeclarations } from './declarations.js'
import { DevSession } from './dev-session.js'
import { bundlingShaderImporters, inlineShaderImporters } from './externals.js'
import { refusalOf } from './file-access.js'
import { hasRolldown, moduleHooks } from './module-hooks.js'
import { prebundling, restartForDependencies } from './prebundling.js'

export function viteHooks(loader: ShaderLoader): Partial<Plugin> {
  let config: ResolvedConfig
  /** Environments are configured before there is a resolved configuration. */
  let root: string
  let declarations: ViteDeclarations | undefined
  const sessions = new WeakMap<Environment, DevSession>()
  const hooks = moduleHooks(loader, sessions)

  return {
    ...hooks,

    config(given): UserConfig {
      root = resolve(given.root ?? '.')
      return { worker: { plugins: () => [workerPlugin(loader)] } }
    },

    configEnvironment(name, { consumer = name === 'client' ? 'client' : 'server' }, { command }): EnvironmentOptions {
      const optimizeDeps = prebundling(loader, root, hasRolldown(this), () => ({
        root: config.root,
        sourceMap: true,
        development: !config.isProduction,
        refusalOf: consumer === 'client' ? (reads) => refusalOf(config, reads) : undefined,
      }))
      if (consumer === 'client' || command === 'serve') return { optimizeDeps }
      // A plugin of its own, so that a client's build is not asked about every package.
      const plugins = [bundlingShaderImporters(() => config.environments[name].resolve)]
      return { build: { [hasRolldown(this) ? 'rolldownOptions' : 'rollupOptions']: { plugins } } }
    },

    configResolved(resolved): void {
      hooks.configResolved.call(this, resolved)
      config = resolved
      if (loader.options.dts) declarations = new ViteDeclarations(config, loader)
    },

    configureServer(server): void {
      declarations?.watch(server.watcher)
      restartForDependencies(server)
      for (const environment of Object.values(server.environments)) {
        sessions.set(environment, new DevSession(loader, environment, server))
        if (environment.config.consumer === 'server') inlineShaderImporters(environment)
      }
    },

    async buildStart(): Promise<void> {
      hooks.buildStart.call(this)
      await declarations?.update(sessions.get(this.environment)?.resolver ?? buildResolverOf(this))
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

/** Vite bundles a worker without the app's plugins. One that the app lists in `worker.plugins` takes the place of this. */
function workerPlugin(loader: ShaderLoader): Plugin {
  return {
    name: 'polyshade:worker',
    enforce: 'pre',
    applyToEnvironment: (environment) =>
      !environment.getTopLevelConfig().plugins.some(({ name }) => name === 'polyshade'),
    ...moduleHooks(loader),
  }
}
