import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type BuildOptions, build } from 'esbuild'

export interface Manifest {
  bin?: Record<string, string>
  exports?: Record<string, { default?: string }>
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest
}

/** A bundler pays for our import on every cold start, and one file loads far faster than a hundred. */
export async function bundleEntries(options: BuildOptions): Promise<void> {
  await build({
    bundle: true,
    format: 'esm',
    platform: 'neutral',
    target: 'es2023',
    packages: 'external',
    alias: { '@polyshade/common': fileURLToPath(new URL('../packages/common/src/index.ts', import.meta.url)) },
    // The root's `paths` would pull a copy of the compiler into every bundle.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
    logLevel: 'warning',
    ...options,
  })
}

/** Runs by path, since a package manager may not have put `tsc` on PATH. */
export function tsc(...args: string[]): void {
  const home = dirname(createRequire(import.meta.url).resolve('typescript/package.json'))
  execFileSync(process.execPath, [join(home, 'bin/tsc'), ...args], { stdio: 'inherit' })
}
