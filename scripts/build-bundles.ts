import { readFileSync, writeFileSync } from 'node:fs'
import { builtinModules } from 'node:module'
import { basename } from 'node:path'
import { build, type Metafile, type Plugin, transform } from 'esbuild'
import { globSync } from 'tinyglobby'
import { type Manifest, readManifest } from './build-manifest.js'

export const REQUIRE =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);"

/** Our packages share the compiler's one copy of its front end, and the protocol's libraries lose their names. */
const SERVER: Plugin = {
  name: 'server',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[./]+compiler\.js$/ }, ({ importer }) =>
      /packages.(?:language|codegen)/.test(importer)
        ? { path: '@polyshade/compiler/front-end', external: true }
        : undefined,
    )
    onLoad({ filter: /node_modules.vscode-(?:jsonrpc|languageserver(?:-protocol)?).lib.*\.js$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path, 'utf8'), { format: 'cjs', minify: true })).code,
    }))
  },
}

/**
 * Every cold start pays for our import, and a few compact files load far faster than hundreds. What the manifest
 * depends on stays outside them.
 */
export async function writeBundles(
  { bin, dependencies, peerDependencies }: Manifest,
  entryPoints: string[],
): Promise<void> {
  // The root package keeps the files of all packages in one folder.
  const prefix = basename(process.cwd())
  const { metafile } = await build({
    entryPoints,
    outdir: 'dist',
    chunkNames: `${prefix}-[hash]`,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'neutral',
    mainFields: ['module', 'main'],
    // The server's library has its transports under this condition.
    conditions: bin ? ['node'] : [],
    target: 'es2023',
    // Names stay, for stack traces. Lines stay short, since Node prints the one that threw.
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 120,
    external: ['node:*', ...builtinModules, ...Object.keys({ ...dependencies, ...peerDependencies })],
    // The command's watcher is a CommonJS library, which requires Node's own modules.
    banner: { js: bin ? REQUIRE : '' },
    plugins: [SERVER],
    logLevel: 'warning',
    metafile: true,
  })
  const notices = licencesOf(metafile)
  if (notices) writeFileSync(`dist/${prefix}-licenses.txt`, notices)
}

/** A library that is not a dependency is inside the bundles, so its licence goes with them. */
export function licencesOf({ inputs }: Pick<Metafile, 'inputs'>): string {
  const homes = new Set(Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []))
  return [...homes]
    .map((home) => {
      const [licence] = globSync('licen[cs]e*', { cwd: home, absolute: true, caseSensitiveMatch: false })
      return `${readManifest(home).name}\n\n${readFileSync(licence, 'utf8')}`
    })
    .sort()
    .join('\n\n')
}
