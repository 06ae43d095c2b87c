import { existsSync, statSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { withSlashes } from '@polyshade/files'
import picomatch from 'picomatch'
import { glob, isDynamicPattern } from 'tinyglobby'
import { STANDARD_STREAM } from './command.js'
import { placeOf, truePath } from './file-set.js'
import type { Reporter } from './reporter.js'
import { asUsageError, UsageError } from './usage-error.js'

const SHADERS_BELOW = '**/*.[wW][gGeE][sS][lL]'

/** What the arguments stand for. */
export class Search {
  /** Each file once, with those that a `!` pattern leaves out. */
  matches: string[] = []
  /** The matches that are left. */
  files: string[] = []
  private readonly exclusions: string[] = []
  private readonly matchers: ((place: string) => boolean)[] = []
  private isExcluded: (path: string) => boolean = () => false

  /** The reporter hears of each argument that names no file. */
  static async run(patterns: readonly string[], reporter?: Reporter): Promise<Search> {
    const search = new Search()
    const byPath = new Map<string, string>()
    for (const pattern of patterns)
      for (const file of await search.expand(pattern, reporter)) byPath.set(resolve(file), file)

    const { exclusions } = search
    search.isExcluded = picomatch(
      exclusions.flatMap((each) => [each, `${each}/**`]),
      { dot: true },
    )
    search.matches = [...byPath.values()]
    search.files = search.matches.filter((file) => !search.leavesOut(file))
    if (search.files.length === 0 && exclusions.length > 0)
      reporter?.refuse(new UsageError('the ! patterns leave no file'))
    return search
  }

  /** Whether a folder or a glob takes in this path, which need not exist. */
  wouldMatch(path: string): boolean {
    const place = placeOf(path)
    return this.matchers.some((matches) => matches(place))
  }

  wouldFind(path: string): boolean {
    return this.wouldMatch(path) && !this.leavesOut(path)
  }

  private leavesOut(file: string): boolean {
    const path = withSlashes(relative('', file))
    // `**` never matches `..`.
    return this.isExcluded(path) || this.isExcluded(path.replace(/^(\.\.\/)+/, ''))
  }

  private async expand(pattern: string, reporter?: Reporter): Promise<string[]> {
    if (pattern === STANDARD_STREAM) return [pattern]
    // A path that exists is never read as a glob, since a file's name may hold brackets.
    const found = await stat(pattern).catch(() => undefined)
    if (found && !found.isDirectory()) return [pattern]
    if (!found && /^![^(]/.test(pattern)) this.exclusions.push(withSlashes(relative('', pattern.slice(1))) || '**')
    else if (!found && !isGlob(pattern)) await reporter?.attempt(() => requireReadable(pattern))
    else {
      this.matchers.push(
        matcherOf(found ? { base: pattern, glob: SHADERS_BELOW } : picomatch.scan(withSlashes(pattern))),
      )
      const matches = await (found ? shadersIn(pattern) : matchesOf(withSlashes(pattern), '.'))
      if (matches.length > 0) return matches
      reporter?.refuse(
        new UsageError(found ? `there is no .wgsl or .wesl file in ${pattern}` : `no file matches ${pattern}`),
      )
    }
    return []
  }
}

export async function findInputs(patterns: readonly string[], reporter?: Reporter): Promise<string[]> {
  return (await Search.run(patterns, reporter)).files
}

function matcherOf({ base, glob }: { base: string; glob: string }): (place: string) => boolean {
  const [folder, matches] = [truePath(base), picomatch(glob || '**')]
  return (place) => {
    const path = withSlashes(relative(folder, place))
    return matches(path) && (glob.includes('node_modules') || !path.split('/').includes('node_modules'))
  }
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

export function isBelow(folder: string, file: string): boolean {
  const path = relative(folder, file)
  return !isAbsolute(path) && !path.startsWith(`..${sep}`)
}

const isGlob = (pattern: string): boolean => pattern !== '' && isDynamicPattern(withSlashes(pattern))

async function shadersIn(folder: string): Promise<string[]> {
  return (await matchesOf(SHADERS_BELOW, folder)).map((file) => join(folder, file))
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
