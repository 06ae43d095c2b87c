import { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'

/** The folder of a file, and each one above it. */
export function foldersAbove(file: string): string[] {
  const folders = [dirname(file)]
  for (let folder = folders[0]; dirname(folder) !== folder; ) folders.push((folder = dirname(folder)))
  return folders
}

/** By the `exports` and `imports` of packages; by default, as for a browser. */
export async function resolveAsNode(
  specifier: string,
  importer: string,
  conditions = ['browser', 'import'],
): Promise<string | undefined> {
  const { resolveModulePath } = await import('exsolve')
  try {
    return resolveModulePath(specifier, {
      from: pathToFileURL(importer),
      conditions,
      cache: false,
    })
  } catch {
    return undefined
  }
}

/** WESL's own packager publishes modules as strings in a `weslBundle.js`, one for the package or one for each module. */
export async function findInBundle(
  specifier: string,
  importer: string,
): Promise<{ path: string; text: string } | undefined> {
  const [, name, stem, extension] = /^((?:@[^/]+\/)?[^/]+)\/(.+)(\.w[eg]sl)$/.exec(specifier) ?? []
  if (!name) return undefined
  for (const subpath of [`${name}/${stem}`, name]) {
    const bundle = await resolveAsNode(subpath, importer)
    if (!bundle || basename(bundle) !== 'weslBundle.js') continue
    // An `import()` of a computed path makes webpack's cache warn on every build.
    const { weslBundle }: { weslBundle?: { modules?: Record<string, string> } } = createRequire(bundle)(bundle)
    const text = weslBundle?.modules?.[stem + extension] ?? weslBundle?.modules?.[`./${stem}${extension}`]
    if (text !== undefined) return { path: join(dirname(bundle), stem + extension), text }
  }
  return undefined
}
