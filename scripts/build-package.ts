// Builds the workspace package in the current folder: a bundle for each export and command, and declarations.
import { rmSync } from 'node:fs'
import { basename } from 'node:path'
import { bundleEntries, readManifest, tsc } from './build-tools.js'

const { bin = {}, exports = {} } = readManifest('.')
const outputs = [...Object.values(bin), ...Object.values(exports).flatMap((entry) => entry.default ?? [])]

rmSync('dist', { recursive: true, force: true })
await bundleEntries({ entryPoints: outputs.map((output) => `src/${basename(output, '.js')}.ts`), outdir: 'dist' })
tsc('--emitDeclarationOnly')
