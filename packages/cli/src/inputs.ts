import { existsSync, statSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { withSlashes } from '@polyshade/common'
import picomatch from 'picomatch'
import { glob, isDynamicPattern } from 'tinyglobby'
import { STANDARD_STREAM } from './command.js'
import type { Reporter } from './reporter.js'
import { asUsageError, UsageError } from './usage-error.js'

interface Search {
  /** Hears of each argument that names no file. */
  reporter?: Reporter
  /** These are passed over, unless there is nothing else. */
  isOutput?: (file: string) => boolean
}

/** The files that the arguments name, each once. */
export async function findInputs(patterns: readonly string[], { reporter, isOutput }: Search = {}): Promise<string[]> {
  if (patterns[0] === STANDARD_STREAM) return [STANDARD_STREAM]
  const files = new Map<string, string>()
  const exclusions: string[] = []
  for (const pattern of patterns) {
    // A path that exists is never read as a glob, since a file's name may hold brackets.
    const found = await stat(pattern).catch(() => undefined)
    if (found && !found.isDirectory()) files.set(resolve(pattern), pattern)
    else if (!found && /^![^(]/.test(pattern)) exclusions.push(withSlashes(relative('', pattern.slice(1))) || '**')
    else if (!found && !isGlob(pattern)) await reporter?.attempt(() => requireReadable(pattern))
    else {
      const matches = await (found ? shadersIn(pattern) : matchesOf(withSlashes(pattern), '.'))
      if (matches.length === 0)
        reporter?.refuse(
          new UsageError(found ? `there is no .wgsl or .wesl file in ${pattern}` : `no file matches ${pattern}`),
        )
      for (const file of matches) files.set(resolve(file), file)
    }
  }

  const isExcluded = picomatch(
    exclusions.flatMap((each) => [each, `${each}/**`]),
    { dot: true },
  )
  const inputs = [...files.values()].filter((file) => {
    const path = withSlashes(relative('', file))
    // `**` never matches `..`.
    return !isExcluded(path) && !isExcluded(path.replace(/^(\.\.\/)+/, ''))
  })
  if (inputs.length === 0 && exclusions.length > 0) reporter?.refuse(new UsageError('the ! patterns leave no file'))
  const sources = inputs.filter((file) => !isOutput?.(file))
  return sources.length > 0 ? sources : inputs
}

export interface SearchPlaces {
  directories: string[]
  missing: string[]
}

/** Where a new input may turn up. */
export function searchPlaces(patterns: readonly string[]): SearchPlaces {
  const paths = patterns.map((pattern) =>
    resolve(isGlob(pattern) && !existsSync(pattern) ? picomatch.scan(withSlashes(pattern)).base : pattern),
  )
  return {
    directories: paths.filter((path) => existsSync(path) && statSync(path).isDirectory()),
    missing: paths.filter((path) => !existsSync(path)),
  }
}

/** Outputs keep their folders below this one, so that inputs of one name stay apart. */
export function commonFolder(files: readonly string[]): string {
  let folder = dirname(resolve(files[0] ?? '.'))
  for (const file of files) while (relative(folder, file).startsWith(`..${sep}`)) folder = dirname(folder)
  return folder
}

const isGlob = (pattern: string): boolean => pattern !== '' && isDynamicPattern(withSlashes(pattern))

async function shadersIn(folder: string): Promise<string[]> {
  return (await matchesOf('**/*.{wgsl,wesl}', folder)).map((file) => join(folder, file))
}

async function matchesOf(pattern: string, cwd: string): Promise<string[]> {
  const ignore = pattern.includes('node_modules') ? [] : ['**/node_modules/**']
  return (await glob(pattern, { cwd, ignore, expandDirectories: false })).sort()
}

async function requireReadable(path: string): Promise<void> {
  await stat(path).catch((thrown: unknown) => {
    throw asUsageError(thrown, `read ${path}`)
  })
}
