import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Manifest {
  name: string
  version: string
  private?: boolean
  bin?: Record<string, string>
  exports?: Record<string, { types?: string; default?: string }>
  dependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest
}

/** The exports that have code. */
export function entriesOf({ exports = {} }: Manifest): { subpath: string; types: string; code: string }[] {
  return Object.entries(exports).flatMap(([subpath, { types, default: code }]) =>
    types && code ? [{ subpath, types, code }] : [],
  )
}
