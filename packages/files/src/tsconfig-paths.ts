import { dirname, resolve } from 'node:path'
import type { Cache } from 'get-tsconfig'
import type { Dependencies } from './dependencies.js'
import { nearestFile } from './nearest-file.js'
import { kindOf } from './paths.js'

export interface TsconfigPaths extends Dependencies {
  /** The paths that `paths` and `baseUrl` give a name, whether or not they exist. */
  map(specifier: string): string[]
}

/** The library tells which files it has read only by the keys of its cache. */
const READ = /^readFileSync:(.*):utf8$/s

/** From the nearest tsconfig.json or jsconfig.json, what it extends, and the projects that it refers to. */
export async function readTsconfigPaths(importer: string, { root }: { root: string }): Promise<TsconfigPaths> {
  const { path: nearest, missing } = nearestFile(['tsconfig.json', 'jsconfig.json'], importer, root)
  if (!nearest) return { present: [], missing, map: () => [] }

  const { createPathsMatcher, parseTsconfig } = await import('get-tsconfig')
  const cache: Cache<string> = new Map()
  const matchers: ((specifier: string) => string[])[] = []
  const paths = new Set([nearest])
  for (const path of paths)
    try {
      const config = parseTsconfig(path, cache)
      const matcher = createPathsMatcher({ path, config })
      if (matcher) matchers.push(matcher)
      // Vite's templates keep their options in tsconfig.app.json. A folder is another project, with paths of its own.
      for (const reference of config.references ?? []) {
        const other = resolve(dirname(path), reference.path)
        if (kindOf(other) === 'file' && dirname(other) === dirname(nearest)) paths.add(other)
      }
    } catch {
      // TypeScript reports what is wrong with a tsconfig.
    }
  const read = [...cache.keys()].flatMap((key) => READ.exec(key)?.[1] ?? [])
  return {
    present: read.map((path) => resolve(path)),
    missing,
    map: (specifier) => matchers.flatMap((matcher) => matcher(specifier)),
  }
}
