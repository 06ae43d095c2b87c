import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { globSync } from 'tinyglobby'

/** Runs by path, since a package manager may not have put `tsc` on PATH. */
export function tsc(...args: string[]): void {
  const home = dirname(createRequire(import.meta.url).resolve('typescript/package.json'))
  execFileSync(process.execPath, [join(home, 'bin/tsc'), ...args], { stdio: 'inherit' })
}

const RELATIVE_IMPORT = /(?:from |import\()['"](\.[^'"]*)\.js['"]/g

/** Removes each declaration file that these do not lead to. */
export function pruneDeclarations(folder: string, entries: readonly string[]): void {
  const reached = new Set(entries.map((entry) => resolve(entry)))
  for (const file of reached)
    for (const [, path] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT))
      reached.add(resolve(dirname(file), `${path}.d.ts`))
  for (const file of globSync('**/*.d.ts', { cwd: folder }))
    if (!reached.has(resolve(folder, file))) rmSync(join(folder, file))
}
