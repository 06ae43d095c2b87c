import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

export interface Manifest {
  name: string
  version: string
  private?: boolean
  scripts?: Record<string, string>
  bin?: Record<string, string>
  exports?: Record<string, { types?: string; default?: string }>
  dependencies?: Record<string, string>
  devDependencies?: Record<string, string>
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

/** The exports that have no declarations. They are for our other packages, and the root does not offer them. */
export function untypedEntriesOf({ exports = {} }: Manifest): { subpath: string; code: string }[] {
  return Object.entries(exports).flatMap(([subpath, { types, default: code }]) =>
    code && !types ? [{ subpath, code }] : [],
  )
}

export interface WorkspacePackage {
  readonly folder: string
  readonly manifest: Manifest
}

export function workspacePackages(): WorkspacePackage[] {
  return globSync('packages/*/package.json', { cwd: ROOT }).map((file) => {
    const folder = join(ROOT, file, '..')
    return { folder, manifest: readManifest(folder) }
  })
}
