// Builds the `dist` of the root package, `polyshade`, from the sources of all the workspace packages.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Plugin } from 'esbuild'
import { globSync } from 'tinyglobby'
import { bundleEntries, tsc } from './build-tools.js'

const ENTRIES = {
  compiler: 'packages/compiler/src/index.ts',
  runtime: 'packages/runtime/src/index.ts',
  vite: 'packages/unplugin/src/vite.ts',
  webpack: 'packages/unplugin/src/webpack.ts',
  esbuild: 'packages/unplugin/src/esbuild.ts',
  rollup: 'packages/unplugin/src/rollup.ts',
  rolldown: 'packages/unplugin/src/rolldown.ts',
  rspack: 'packages/unplugin/src/rspack.ts',
  'plain-loader': 'packages/unplugin/src/plain-loader.ts',
  bin: 'packages/cli/src/bin.ts',
}

/** One copy of the compiler, so that `ShaderError` and `Shader` are the same for all who import it. */
const sharedCompiler: Plugin = {
  name: 'shared-compiler',
  setup(build) {
    build.onResolve({ filter: /^@polyshade\/compiler$/ }, () => ({ path: './compiler.js', external: true }))
  },
}

/** The workspace's name for the compiler means nothing where `polyshade` is installed. */
function copyDeclaration(from: string, to: string): void {
  writeFileSync(to, readFileSync(from, 'utf8').replaceAll('@polyshade/compiler', 'polyshade/compiler'))
}

function writeDeclarations(): void {
  tsc('-p', 'tsconfig.dist.json', '--outDir', 'dist/types')
  for (const file of globSync('dist/types/**/*.d.ts')) copyDeclaration(file, file)
  for (const file of globSync('client*.d.ts', { cwd: 'packages/unplugin' }))
    copyDeclaration(`packages/unplugin/${file}`, `dist/${file}`)
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
rmSync('dist/types', { recursive: true, force: true })
await bundleEntries({ entryPoints: ENTRIES, outdir: 'dist', plugins: [sharedCompiler] })
writeDeclarations()
