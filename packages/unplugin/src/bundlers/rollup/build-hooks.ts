import type { Plugin } from 'rolldown'
import { HASH_IN_PATH, PLAIN_IMPORT, SHADER_ID } from '../../ids.js'
import type { ShaderLoader } from '../../loader.js'
import type { Settings } from '../mapped-paths.js'
import { Builds } from './builds.js'
import { resolveShader } from './load.js'

/** The hooks that Rollup, Rolldown and Vite's pre-bundling have in common. */
export function buildHooks(loader: ShaderLoader, settingsOf: () => Settings) {
  const builds = new Builds(loader)
  return {
    buildStart: (): void => builds.start(),
    buildEnd: (): void => builds.end(),
    closeWatcher: (): void => builds.close(),

    resolveId: {
      // A plugin that finds packages would otherwise answer first.
      order: 'pre',
      filter: { id: [PLAIN_IMPORT, HASH_IN_PATH] },
      handler(specifier, importer) {
        return resolveShader(this, loader, specifier, importer, settingsOf().root)
      },
    },

    load: {
      // So would one that loads shaders as text.
      order: 'pre',
      filter: { id: SHADER_ID },
      handler(id) {
        const settings = settingsOf()
        return loader.handles(id, settings.root) ? builds.load(this, id, settings) : undefined
      },
    },
  } satisfies Partial<Plugin>
}
