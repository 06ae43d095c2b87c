import { readFileSync, writeFileSync } from 'node:fs'
import { builtinModules } from 'node:module'
import { basename, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, type Metafile, type Plugin } from 'esbuild'
import { globSync } from 'tinyglobby'
import { readManifest } from './build-manifest.js'

export interface Bundling {
  /** A workspace package. What its manifest depends on stays outside the bundles. */
  readonly folder: string
  /** The source of each bundle, by the bundle's name. */
  readonly entries: Record<string, string>
  readonly outdir: string
  /** What to import in place of a specifier. */
  readonly redirects?: ReadonlyMap<string, string>
}

const PRIVATE_SOURCES = Object.fromEntries(
  ['codegen', 'files', 'options'].map((name) => [
    `@polyshade/${name}`,
    fileURLToPath(new URL(`../packages/${name}/src/index.ts`, import.meta.url)),
  ]),
)
const REQUIRE =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);"

/** Every cold start pays for our import, and a few compact files load far faster than hundreds. */
export async function writeBundles({ folder, entries, outdir, redirects = new Map() }: Bundling): Promise<void> {
  const { dependencies, peerDependencies } = readManifest(folder)
  const name = basename(resolve(folder))
  const { metafile } = await build({
    entryPoints: entries,
    outdir,
    chunkNames: `${name}-[hash]`,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'neutral',
    mainFields: ['module', 'main'],
    target: 'es2023',
    // Names stay, for stack traces. Lines stay short, since Node prints the one that threw.
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 120,
    external: ['node:*', ...builtinModules, ...Object.keys({ ...dependencies, ...peerDependencies })],
    alias: PRIVATE_SOURCES,
    plugins: [redirecting(redirects)],
    // The root's `paths` would pull a copy of the compiler into every bundle.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    // The command's watcher is a CommonJS library, which requires Node's own modules.
    banner: { js: name === 'cli' ? REQUIRE : '' },
    logLevel: 'warning',
    metafile: true,
  })
  const notices = licencesOf(metafile)
  if (notices) writeFileSync(join(outdir, `${name}-licenses.txt`), notices)
}

function redirecting(redirects: ReadonlyMap<string, string>): Plugin {
  return {
    name: 'redirects',
    setup(build) {
      build.onResolve({ filter: /^@polyshade\// }, ({ path }) =>
        redirects.has(path) ? { path: redirects.get(path), external: true } : undefined,
      )
    },
  }
}

/** A library that is not a dependency is inside the bundles, so its licence goes with them. */
function licencesOf({ inputs }: Metafile): string {
  const homes = new Set(Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []))
  return [...homes]
    .map((home) => {
      const [licence] = globSync('licen[cs]e*', { cwd: home, absolute: true, caseSensitiveMatch: false })
      return `${readManifest(home).name}\n\n${readFileSync(licence, 'utf8')}`
    })
    .sort()
    .join('\n\n')
}
