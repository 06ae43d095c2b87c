// Builds the `dist` of the root package, `polyshade`, from the sources of all the workspace packages.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Plugin } from 'esbuild'
import { globSync } from 'tinyglobby'
import { bundleEntries, tsc } from './build-tools.js'

const ENTRIES = {
  compiler: 'packages/compiler/src/index.ts',
}

/** One copy of the compiler, so that `ShaderError` and `Shader` are the same for all who import it. */
const sharedCompiler: Plugin = {
  name: 'shared-compiler',
  setup(build) {
    build.onResolve({ filter: /^@polyshade\/compiler$/ }, () => ({ path: './compiler.js', external: true }))
  },
}

function writeDeclarations(): void {
  tsc('-p', 'tsconfig.dist.json', '--outDir', 'dist/types')
  for (const file of globSync('dist/types/**/*.d.ts'))
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll('@polyshade/compiler', 'polyshade/compiler'))
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
rmSync('dist/types', { recursive: true, force: true })
await bundleEntries({ entryPoints: ENTRIES, outdir: 'dist', plugins: [sharedCompiler] })
writeDeclarations()
