import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { expandAlias, type Resolver } from '@polyshade/files'
import type { TsConfigResult } from 'get-tsconfig'
import type { LoadResult, ShaderLoader } from '../loader.js'
import type { BuildSettings } from '../module/generate.js'

/** The settings by which a bundler turns a name into a path. */
interface Mappings {
  root: string
  alias?: Record<string, string | string[] | false>
  /** A file, or by default the one nearest to the importer. */
  tsconfig?: string | boolean
  tsconfigRaw?: string | object
}

/** What an adapter knows of a build before it has a resolver. */
export type Settings = Omit<BuildSettings, 'resolver'> & Mappings

/**
 * Loads a shader for a watcher. esbuild and Rolldown neither watch nor say where they looked for a file that is not
 * there. So for each name that is not found, the paths that an alias or a tsconfig would give it count as missing too.
 */
export async function loadWatched(
  loader: ShaderLoader,
  id: string,
  settings: BuildSettings & Mappings,
): Promise<LoadResult | undefined> {
  const mapped: string[] = []
  const resolver: Resolver = async (specifier, importer) => {
    const found = await settings.resolver(specifier, importer)
    if (!found) mapped.push(...aliased(specifier, settings), ...(await mappedByTsconfig(specifier, importer, settings)))
    return found
  }
  const result = await loader.load(id, { ...settings, resolver })
  if (!result) return undefined
  const missing = new Set([...result.reads.missing, ...mapped.filter((path) => !existsSync(path))])
  return { ...result, reads: { ...result.reads, missing } }
}

function aliased(specifier: string, { root, alias = {} }: Mappings): string[] {
  return Object.entries(alias).flatMap(([name, folders]) =>
    [folders || []].flat().flatMap((folder) => expandAlias(specifier, { [name]: folder }, root) ?? []),
  )
}

async function mappedByTsconfig(specifier: string, importer: string, mappings: Mappings): Promise<string[]> {
  const { createPathsMatcher, getTsconfig, parseTsconfig } = await import('get-tsconfig')
  const { root, tsconfig, tsconfigRaw } = mappings

  function findConfig(): TsConfigResult | null {
    if (typeof tsconfig === 'string')
      return { path: resolve(root, tsconfig), config: parseTsconfig(resolve(root, tsconfig)) }
    if (!tsconfigRaw) return getTsconfig(dirname(importer)) ?? getTsconfig(dirname(importer), 'jsconfig.json')
    const config = typeof tsconfigRaw === 'string' ? JSON.parse(tsconfigRaw) : tsconfigRaw
    return { path: join(root, 'tsconfig.json'), config }
  }

  try {
    const found = findConfig()
    return (found && createPathsMatcher(found)?.(specifier)) ?? []
  } catch {
    // The bundler reports what is wrong with a tsconfig.
    return []
  }
}
