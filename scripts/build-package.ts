// Builds the workspace package in the current folder: a bundle for each export and command, and declarations.
import { rmSync } from 'node:fs'
import { basename } from 'node:path'
import { writeBundles } from './build-bundles.js'
import { writeDeclarations } from './build-declarations.js'
import { entriesOf, readManifest, untypedEntriesOf } from './build-manifest.js'

const manifest = readManifest('.')
const exported = entriesOf(manifest)
const outputs = [
  ...Object.values(manifest.bin ?? {}),
  ...[...exported, ...untypedEntriesOf(manifest)].map(({ code }) => code),
]

rmSync('dist', { recursive: true, force: true })
await writeBundles(
  manifest,
  outputs.map((output) => `src/${basename(output, '.js')}.ts`),
)
writeDeclarations(exported.map(({ types }) => types))
