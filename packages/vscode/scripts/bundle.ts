// Writes all that the .vsix holds into `dist`. The compiler must have been built.
import { rmSync, writeFileSync } from 'node:fs'
import { type BuildOptions, build } from 'esbuild'
import { licencesOf, REQUIRE } from '../../../scripts/build-bundles.js'
import { GRAMMAR } from '../src/grammar.js'

const COMMON = {
  bundle: true,
  platform: 'node',
  // The CommonJS build of jsonc-parser hides its imports from a bundler.
  mainFields: ['module', 'main'],
  target: 'node20',
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 120,
  logLevel: 'warning',
  metafile: true,
} satisfies BuildOptions

rmSync('dist', { recursive: true, force: true })
const [extension, server] = await Promise.all([
  build({ ...COMMON, entryPoints: ['src/extension.ts'], outfile: 'dist/extension.cjs', external: ['vscode'] }),
  build({
    ...COMMON,
    entryPoints: ['src/server.ts'],
    outfile: 'dist/server.mjs',
    format: 'esm',
    banner: { js: REQUIRE },
  }),
])
writeFileSync('dist/wgsl.tmLanguage.json', JSON.stringify(GRAMMAR))
writeFileSync('dist/licenses.txt', licencesOf({ inputs: { ...extension.metafile.inputs, ...server.metafile.inputs } }))
