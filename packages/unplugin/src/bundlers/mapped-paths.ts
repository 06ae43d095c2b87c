import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { expandAlias, type Resolver } from '@polyshade/files'
import type { TsConfigResult } from 'get-tsconfig'

/** The settings by which a bundler turns a name into a path. */
export interface Mappings {
  root: string
  alias?: Record<string, string | string[] | false>
  /** A file, or by default the one nearest to the importer. */
  tsconfig?: string | boolean
  tsconfigRaw?: string | object
}

/**
 * esbuild and Rolldown neither watch nor say where they looked for a file that is not there. So for each name that
 * `resolver` does not find, this adds to `missing` the paths that an alias or a tsconfig would give it.
 */
export function notingMissing(resolver: Resolver, mappings: Mappings, missing: Set<string>): Resolver {
  return async (specifier, importer) => {
    const found = await resolver(specifier, importer)
    if (found) return found
    const paths = [...aliased(specifier, mappings), ...(await mappedByTsconfig(specifier, importer, mappings))]
    for (const path of paths) if (!existsSync(path)) missing.add(path)
    return undefined
  }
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
