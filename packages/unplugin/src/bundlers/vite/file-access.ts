import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, isAbsolute, join, sep } from 'node:path'
import { foldersAbove, isInDependency, type Reads, withSlashes } from '@polyshade/files'
import type { Environment, ResolvedConfig } from 'vite'
import type { BuildSettings } from '../../module/generate.js'

const SHADER_SOURCE = /\.(?:w[eg]sl|glsl)$|[/\\]wesl\.toml$/i

export const servesPages = ({ config }: Environment): boolean =>
  config.command === 'serve' && config.consumer === 'client'

/** `server.fs` holds for what a page is sent, and not for a build or for the server's own modules. */
export function guardOf(environment: Environment): BuildSettings['refusalOf'] {
  return servesPages(environment) ? (reads) => refusalOf(environment.config, reads) : undefined
}

/** Vite applies `server.fs` only to the files that it reads itself. `allow` stands in for the list of that name. */
export async function mayServe(config: ResolvedConfig, path: string, allow = config.server.fs.allow): Promise<boolean> {
  const { isFileLoadingAllowed } = await import('vite')
  const server = { ...config.server, fs: { ...config.server.fs, allow } }
  return isFileLoadingAllowed(Object.create(config, { server: { value: server } }), withSlashes(path))
}

/**
 * Why a page may not have a shader that was made from these files, if it may not. Vite serves the scripts of a package
 * or an alias wherever they lie, so their shaders are let through too, unless they are denied.
 */
export async function refusalOf(config: ResolvedConfig, { texts, present }: Reads): Promise<string | undefined> {
  const [shader, ...parts] = texts.keys()
  if (parts.length === 0) return undefined
  // These include the names of links, which may be denied where their targets are not.
  for (const path of new Set([...present, ...parts]))
    if (!(await mayServe(config, path, [withSlashes(path)]))) return `it uses ${path}, which 'server.fs.deny' forbids`
  for (const [i, path] of parts.entries()) {
    if (await mayServe(config, path)) continue
    const users = [shader, ...parts.slice(0, i)]
    if (!SHADER_SOURCE.test(path) || !(isAliased(path, config) || isInLibrary(path, users, config.root)))
      return `it uses ${path}, which is outside 'server.fs.allow'; to serve that file, add its folder there`
  }
  return undefined
}

function isAliased(path: string, { resolve: { alias } }: ResolvedConfig): boolean {
  return alias.some(({ replacement }) => isAbsolute(replacement) && isWithin(replacement, path))
}

/** A package that is linked, and not copied, lies outside node_modules. */
function isInLibrary(path: string, users: readonly string[], root: string): boolean {
  if (isInDependency(path, root)) return true
  const manifest = foldersAbove(path)
    .map((folder) => join(folder, 'package.json'))
    .find(existsSync)
  if (!manifest || isWithin(dirname(manifest), root)) return false
  if (users.some((user) => isWithin(dirname(manifest), user))) return true
  const { name = '' }: { name?: string } = JSON.parse(readFileSync(manifest, 'utf8'))
  return name !== '' && users.flatMap(foldersAbove).some((folder) => isWithin(join(folder, 'node_modules', name), path))
}

/** `path` holds no links, but `folder` may. */
function isWithin(folder: string, path: string): boolean {
  return existsSync(folder) && join(path, sep).startsWith(join(realpathSync(folder), sep))
}
