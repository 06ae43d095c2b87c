import type { Environment, Plugin, ResolvedConfig } from 'vite'
import { HASH_IN_PATH, PLAIN_IMPORT, SHADER_ID, splitId } from '../../ids.js'
import type { ShaderLoader } from '../../loader.js'
import { DeferredExports } from '../../module/deferred-exports.js'
import type { Settings } from '../mapped-paths.js'
import { Builds } from '../rollup/builds.js'
import { resolveShader } from '../rollup/load.js'
import { refusingText } from '../rollup/text-plugins.js'
import type { DevSession } from './dev-session.js'
import { guardOf, mayServe, servesPages } from './file-access.js'

/** From Vite 8 on. Vite 6 gives no context to the hooks that see its configuration. */
export const hasRolldown = (context?: { meta?: { rolldownVersion?: string } }): boolean =>
  Boolean(context?.meta?.rolldownVersion)

/** The hooks that make shaders into modules, in an app or in a worker's bundle. */
export function moduleHooks(loader: ShaderLoader, sessions?: WeakMap<Environment, DevSession>) {
  let config: ResolvedConfig
  const builds = new Map<string, Builds>()
  const deferred = new DeferredExports()
  // Each call of a hook crosses from Rust to JavaScript, so `resolveId` sees only the imports that need it.
  const toResolve = { id: loader.mayPin ? [PLAIN_IMPORT, HASH_IN_PATH] : [HASH_IN_PATH] }
  const buildOf = ({ name }: Environment): Builds => {
    const build = builds.get(name) ?? new Builds(loader)
    builds.set(name, build)
    return build
  }

  return {
    configResolved(resolved): void {
      config = resolved
      // Rollup also misses a shader whose importer's folder has a `#`.
      if (config.command === 'build' && !hasRolldown(this)) toResolve.id = [SHADER_ID]
    },

    buildStart(): void {
      buildOf(this.environment).start()
    },

    buildEnd(): void {
      buildOf(this.environment).end()
    },

    closeWatcher(): void {
      for (const build of builds.values()) build.close()
    },

    resolveId: {
      filter: toResolve,
      handler(specifier, importer) {
        if (servesPages(this.environment) && specifier.startsWith('.') && HASH_IN_PATH.test(specifier))
          this.error({
            message: `${specifier}: the dev server cannot serve a file with '#' in its path; rename it`,
            stack: '',
          })
        return resolveShader(this, loader, specifier, importer, config.root)
      },
    },

    load: {
      order: 'pre',
      filter: { id: SHADER_ID },
      async handler(id) {
        const { environment } = this
        if (!loader.handles(id, config.root)) return undefined
        if (servesPages(environment) && !(await mayServe(environment.config, splitId(id).path))) return undefined
        const session = environment.config.isBundled ? undefined : sessions?.get(environment)
        return session
          ? session.load(this, id)
          : buildOf(environment).load(this, id, settingsOf(environment, id, deferred))
      },
    },

    transform: refusingText(loader, () => config),

    renderChunk: {
      filter: { code: deferred.prefix },
      handler: (code, _, { sourcemap }) => deferred.expand(code, Boolean(sourcemap)),
    },
  } satisfies Partial<Plugin>
}

/** For an environment that is bundled. */
function settingsOf(environment: Environment, id: string, deferred: DeferredExports): Settings {
  const { root, command, build, isProduction } = environment.config
  return {
    root,
    sourceMap: command === 'serve' || Boolean(build.sourcemap),
    development: !isProduction,
    refusalOf: guardOf(environment),
    // A library is bundled again, and its exports must then shake out one by one.
    writer: command === 'build' && !build.lib ? deferred.writerFor(id) : undefined,
  }
}
