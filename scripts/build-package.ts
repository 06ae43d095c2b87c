// Builds the workspace package in the current folder: a bundle for each export and command, and declarations.
import { rmSync } from 'node:fs'
import { basename } from 'node:path'
import { writeBundles } from './build-bundles.js'
import { pruneDeclarations, tsc } from './build-declarations.js'
import { entriesOf, readManifest } from './build-manifest.js'

const manifest = readManifest('.')
const exported = entriesOf(manifest)
const names = [...Object.values(manifest.bin ?? {}), ...exported.map(({ code }) => code)].map((output) =>
  basename(output, '.js'),
)

rmSync('dist', { recursive: true, force: true })
const entries = Object.fromEntries(names.map((name) => [name, `src/${name}.ts`]))
await writeBundles({ folder: '.', entries, outdir: 'dist' })
tsc('--emitDeclarationOnly')
pruneDeclarations(
  'dist',
  exported.map(({ types }) => types),
)
