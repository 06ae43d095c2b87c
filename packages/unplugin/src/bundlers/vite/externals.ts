// On the server, Vite leaves packages to Node, which cannot load a shader. Those that import one are taken back.
import { fileURLToPath } from 'node:url'
import type { DevEnvironment, ResolveOptions, Rolldown } from 'vite'
import { resolveOnServer, ShaderImporters } from '../../shader-importers.js'

const PACKAGE = /^[\w@][^:]*$/

type Externals = Required<Pick<ResolveOptions, 'external'>>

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
