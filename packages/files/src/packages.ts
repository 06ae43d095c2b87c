import { readFileSync } from 'node:fs'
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
  mayRun = true,
): Promise<{ path: string; text: string } | undefined> {
  const [, name, stem, extension] = /^((?:@[^/]+\/)?[^/]+)\/(.+)(\.w[eg]sl)$/.exec(specifier) ?? []
  if (!name) return undefined
  for (const subpath of [`${name}/${stem}`, name]) {
    const bundle = await resolveAsNode(subpath, importer)
    if (!bundle || basename(bundle) !== 'weslBundle.js') continue
    const modules = mayRun ? runBundle(bundle) : readBundle(bundle)
    const text = modules[stem + extension] ?? modules[`./${stem}${extension}`]
    if (text !== undefined) return { path: join(dirname(bundle), stem + extension), text }
  }
  return undefined
}

function runBundle(path: string): Record<string, string | undefined> {
  // An `import()` of a computed path makes webpack's cache warn on every build.
  const { weslBundle }: { weslBundle?: { modules?: Record<string, string> } } = createRequire(path)(path)
  return weslBundle?.modules ?? {}
}

const MODULE = /["']([^"'\n]+\.w[eg]sl)["']\s*:\s*(["'`])((?:(?!\2)[^\\]|\\.)*)\2/gs
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', v: '\v', f: '\f', '\n': '' }

/** The packager writes each module as a plain string, so they can be had without running anything. */
function readBundle(path: string): Record<string, string | undefined> {
  const unescaped = (_: string, unit?: string, byte?: string, other = ''): string =>
    other ? (ESCAPED[other] ?? other) : String.fromCharCode(Number.parseInt(unit ?? byte ?? '', 16))
  const found = readFileSync(path, 'utf8').matchAll(MODULE)
  return Object.fromEntries(Array.from(found, ([, name, , text]) => [name, text.replace(ESCAPE, unescaped)]))
}
