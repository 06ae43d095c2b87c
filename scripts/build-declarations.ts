import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { globSync } from 'tinyglobby'
import { filesReachedFrom } from './build-imports.js'

/** Writes to `dist` these declaration files and those that they lead to. A type error is for `typecheck` to report. */
export function writeDeclarations(entries: readonly string[]): void {
  if (entries.length === 0) return
  // By its path, since another TypeScript may have taken the name `tsc`.
  const home = dirname(createRequire(import.meta.url).resolve('typescript/package.json'))
  execFileSync(process.execPath, [join(home, 'bin/tsc'), '--emitDeclarationOnly', '--noCheck'], { stdio: 'inherit' })
  const reached = filesReachedFrom(entries, '.d.ts')
  for (const file of globSync('dist/**/*.d.ts')) if (!reached.has(resolve(file))) rmSync(file)
}
