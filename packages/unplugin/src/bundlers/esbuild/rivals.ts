import type { PluginBuild } from 'esbuild'
import { SHADER_ID, splitId } from '../../ids.js'
import type { ShaderLoader } from '../../loader.js'
import { rivalMessage } from '../../module/quoting.js'
import { isNested, resolveNested } from './resolve.js'

export interface Rivals {
  noteLoaded(id: string): void
}

/** The first plugin to load a file has it. This reports each shader that was imported, but never reached us. */
export function watchRivals(build: PluginBuild, loader: ShaderLoader, root: string): Rivals | undefined {
  const names = (build.initialOptions.plugins ?? []).map(({ name }) => name)
  const earlier = names.slice(0, Math.max(0, names.indexOf('polyshade')))
  if (earlier.length === 0) return undefined
  const imported = new Set<string>()
  const loaded = new Set<string>()

  build.onStart(() => {
    imported.clear()
    loaded.clear()
  })

  build.onResolve({ filter: SHADER_ID }, async (request) => {
    if (isNested(request)) return undefined
    const { path, suffix, namespace, external } = await resolveNested(build, request.path, request)
    if (namespace === 'file' && !external && loader.handles(path + suffix, root)) imported.add(path + suffix)
    return undefined
  })

  build.onEnd(() => {
    const rival = `the earlier plugin ${earlier.map((name) => `'${name}'`).join(' or ')}`
    const taken = [...imported].filter((id) => !loaded.has(splitId(id).path)).sort()
    const messages = taken.map((id) => ({ text: rivalMessage(id, rival) }))
    // A plain import still gives WGSL then, though unchecked.
    return loader.mayPin || taken.some((id) => splitId(id).search) ? { errors: messages } : { warnings: messages }
  })

  return { noteLoaded: (id) => loaded.add(splitId(id).path) }
}
