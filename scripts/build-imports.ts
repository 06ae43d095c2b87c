import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'

/** As esbuild and tsc print one. */
const RELATIVE_IMPORT = /\b(?:from|import)[\s(]*['"](\.\.?\/[^'"]*)\.js['"]/g

/** These built files, and all that they import by a relative path. */
export function filesReachedFrom(entries: readonly string[], extension: '.js' | '.d.ts'): Set<string> {
  const reached = new Set(entries.map((entry) => resolve(entry)))
  for (const file of reached)
    for (const [, path] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT))
      reached.add(resolve(dirname(file), path + extension))
  return reached
}
