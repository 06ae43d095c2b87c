import { existsSync } from 'node:fs'
import type { Plugin, TransformExtraOptions, TransformPluginContext } from 'rolldown'
import { createFileFilter } from '../../file-filter.js'
import { SHADER_ID, splitId } from '../../ids.js'
import type { ShaderLoader } from '../../loader.js'
import { isQuoted, rivalMessage } from '../../module/quoting.js'
import type { FilePatterns } from '../../options.js'

/** The end of a module of ours that nothing has touched. The bundler passes over it with no call into JavaScript. */
const UNTOUCHED = /function onUpdate\(\) \{ return \(\) => \{\}; \}\n$/

export interface Surroundings {
  root: string
  plugins: readonly Pick<Plugin, 'name' | 'transform'>[]
}

/** A `transform` hook that fails where another plugin has turned our module into text. */
export function refusingText(loader: ShaderLoader, surroundings: () => Surroundings) {
  return {
    order: 'post',
    filter: { id: SHADER_ID, code: { exclude: UNTOUCHED } },
    async handler(code, id, options): Promise<void> {
      const { root, plugins } = surroundings()
      if (!loader.handles(id, root) || !isQuoted(id, code) || !existsSync(splitId(id).path)) return
      const name = await findQuoter(this, plugins, id, options)
      this.error({ message: rivalMessage(id, name ? `the plugin '${name}'` : 'another plugin'), stack: '' })
    },
  } satisfies Plugin['transform']
}

/** The bundler does not say who changed a module, so each plugin is given a small one in turn. */
async function findQuoter(
  context: TransformPluginContext,
  plugins: Surroundings['plugins'],
  id: string,
  options: TransformExtraOptions,
): Promise<string | undefined> {
  for (const { name, transform } of plugins) {
    if (!transform || /^(?:vite:|polyshade)/.test(name)) continue
    const { handler, filter } = typeof transform === 'function' ? { handler: transform, filter: {} } : transform
    if (!admits(filter && 'id' in filter ? filter.id : undefined, id)) continue
    try {
      const result = await handler.call(context, 'export let onUpdate', id, options)
      const code = typeof result === 'string' ? result : result?.code
      if (typeof code === 'string' && isQuoted(id, code)) return name
    } catch {
      // A plugin that cannot take our sample is not the one.
    }
  }
  return undefined
}

function admits(filter: FilePatterns | { include?: FilePatterns; exclude?: FilePatterns } = [], id: string): boolean {
  const isPatterns = typeof filter === 'string' || filter instanceof RegExp || 'length' in filter
  return createFileFilter(isPatterns ? { include: filter } : filter)(id, process.cwd())
}
