// Builds the `dist` of the root package, `polyshade`, from the sources of all the workspace packages.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { writeBundles } from './build-bundles.js'
import { pruneDeclarations, tsc } from './build-declarations.js'
import { entriesOf, readManifest } from './build-manifest.js'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
const exported = entriesOf(readManifest('.'))

/** An export's `types` name its source, since `dist/types` mirrors `packages`. */
const bundles = [
  { name: 'bin', source: 'packages/cli/src/bin.ts' },
  ...exported.map(({ types, code }) => ({
    name: basename(code, '.js'),
    source: types.replace('./dist/types', 'packages').replace('.d.ts', '.ts'),
  })),
]

/** One copy of the compiler, so that `ShaderError` and `Shader` are the same for all who import it. */
const redirects = new Map(exported.map(({ subpath, code }) => [`@polyshade${subpath.slice(1)}`, `./${basename(code)}`]))

async function writeCode(): Promise<void> {
  for (const folder of new Set(bundles.map(({ source }) => source.split('/src/')[0]))) {
    const own = bundles.filter(({ source }) => source.startsWith(`${folder}/`))
    const entries = Object.fromEntries(own.map(({ name, source }) => [name, source]))
    await writeBundles({ folder, entries, outdir: 'dist', redirects })
  }
}

/** The workspace's name for the compiler means nothing where `polyshade` is installed. */
function copyDeclaration(from: string, to: string): void {
  writeFileSync(to, readFileSync(from, 'utf8').replaceAll('@polyshade/compiler', 'polyshade/compiler'))
}

function writeDeclarations(): void {
  tsc('-p', 'tsconfig.dist.json', '--outDir', 'dist/types')
  pruneDeclarations(
    'dist/types',
    exported.map(({ types }) => types),
  )
  for (const file of globSync('dist/types/**/*.d.ts')) copyDeclaration(file, file)
  for (const file of globSync('client*.d.ts', { cwd: 'packages/unplugin' }))
    copyDeclaration(`packages/unplugin/${file}`, `dist/${file}`)
}

rmSync('dist', { recursive: true, force: true })
await writeCode()
writeDeclarations()
