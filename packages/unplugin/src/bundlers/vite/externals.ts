// On the server, Vite leaves packages to Node, which cannot load a shader. Those that import one are taken back.
import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { resolveAsNode } from '@polyshade/files'
import type { DevEnvironment, ResolveOptions, Rolldown } from 'vite'
import { SHADER_ID, splitId } from '../../ids.js'

const STATIC_IMPORT = /(?:\bfrom|\bimport\s*\(?)\s*["']([^"'\n]+)["']/g
const SCRIPT = /\.m?js$/
const PACKAGE = /^[\w@][^:]*$/

type Externals = Required<Pick<ResolveOptions, 'external'>>

/** Follows imports as Node would, so it reads little that the app does not load anyway. */
class ShaderImporters {
  private readonly shaderless = new Set<string>()

  /** Whether this script imports a shader, itself or through others. */
  async has(entry: string): Promise<boolean> {
    const reached = new Set([entry])
    for (const file of reached) {
      if (this.shaderless.has(file) || !SCRIPT.test(file) || !existsSync(file)) continue
      for (const [, specifier] of readFileSync(file, 'utf8').matchAll(STATIC_IMPORT)) {
        const path = await resolveOnServer(splitId(specifier).path, file)
        if (path && SHADER_ID.test(path)) return true
        if (path) reached.add(path)
      }
    }
    for (const file of reached) this.shaderless.add(file)
    return false
  }
}

const resolveOnServer = (specifier: string, importer: string): Promise<string | undefined> =>
  resolveAsNode(specifier, importer, ['node', 'import'])

/** The app may have a way of its own to load what it lists in `ssr.external`. */
function isListed(specifier: string, { external }: Externals): boolean {
  return external !== true && external.some((name) => `${specifier}/`.startsWith(`${name}/`))
}

export function bundlingShaderImporters(configOf: () => Externals): Rolldown.Plugin {
  let importers: ShaderImporters
  return {
    name: 'polyshade:externals',
    buildStart(): void {
      importers = new ShaderImporters()
    },
    resolveId: {
      order: 'pre',
      filter: { id: PACKAGE },
      async handler(specifier, importer, options) {
        if (!importer || isListed(specifier, configOf())) return undefined
        const resolved = await this.resolve(specifier, importer, { ...options, skipSelf: true })
        const entry = resolved?.external && (await resolveOnServer(specifier, importer))
        return entry && (await importers.has(entry)) ? entry : resolved
      },
    },
  }
}

/** The dev server settles what is external before it asks any plugin, so this steps in where a runner fetches it. */
export function inlineShaderImporters(environment: DevEnvironment): void {
  const importers = new ShaderImporters()
  const fetchModule = environment.fetchModule.bind(environment)
  environment.fetchModule = async (id, importer, options) => {
    const fetched = await fetchModule(id, importer, options)
    const url = 'externalize' in fetched ? fetched.externalize : ''
    if (!url.startsWith('file:') || isListed(id, environment.config.resolve)) return fetched
    return (await importers.has(fileURLToPath(url))) ? fetchModule(url, importer, options) : fetched
  }
}
