import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Reads } from '@polyshade/files'
import type { SearchPlaces } from './inputs.js'
import { bytesIn } from './output-writer.js'

/** An editor may save in several steps. */
const SETTLE_MS = 50
/** A file gets no event when a folder above it is replaced. */
const RECHECK_MS = 500

/** Knows what a run depended on, and what the next need not do again. */
export class Watcher {
  /** By absolute path, how each stood when the run first met it. Nothing for one that was missing. */
  private readonly stamps = new Map<string, string | undefined>()
  private readonly texts = new Map<string, string>()
  private readonly results = new Map<string, { causes: unknown; result: unknown }>()

  /** The run is about to read this file. */
  addFile(path: string): void {
    keepFirst(this.stamps, path, stampOf(path))
  }

  addReads({ present, missing, texts }: Reads): void {
    for (const path of present) this.addFile(path)
    for (const path of missing) keepFirst(this.stamps, path, undefined)
    for (const [name, text] of texts) if (present.has(resolve(name))) keepFirst(this.texts, name, text)
  }

  /** Does the work only if its causes differ from last time. */
  remembered<Result>(name: string, causes: unknown, work: () => Result): Result {
    const last = this.results.get(name)
    if (last && isDeepStrictEqual(last.causes, causes)) return last.result as Result
    const result = work()
    this.results.set(name, { causes, result })
    return result
  }

  /** Runs now, and again after each change to a path that was added or to the list of inputs. */
  async repeat(
    run: () => Promise<void>,
    listInputs: () => Promise<readonly string[]>,
    findPlaces: () => SearchPlaces,
  ): Promise<never> {
    for (;;) {
      this.stamps.clear()
      this.texts.clear()
      const places = findPlaces()
      for (const path of [...places.directories, ...places.missing]) this.addFile(path)
      const inputs = await listInputs()
      await run()
      await this.nextChange(places, async () => !isDeepStrictEqual(await listInputs(), inputs))
    }
  }

  /**
   * The watchers are new each time, since one stays with its folder when that is moved. What happened before they were
   * ready shows by comparing the disk with what the run saw.
   */
  private async nextChange(places: SearchPlaces, hasOtherInputs: () => Promise<boolean>): Promise<void> {
    const { default: Watchpack } = await import('watchpack')
    const dependencies = new Watchpack({ aggregateTimeout: SETTLE_MS, followSymlinks: true })
    const searched = new Watchpack({ aggregateTimeout: SETTLE_MS, ignored: ['**/node_modules', '**/.git'] })
    const paths = [...this.stamps.keys()].filter((path) => !places.directories.includes(path))
    let timer: NodeJS.Timeout | undefined
    await new Promise<void>((wake) => {
      const compareInputs = async (): Promise<unknown> => (await hasOtherInputs()) && wake()
      dependencies.on('aggregated', () => wake())
      dependencies.on('ready', () => (this.hasOtherStamps() || this.hasOtherTexts()) && wake())
      searched.on('aggregated', compareInputs).on('ready', compareInputs)
      dependencies.watch({ files: paths.filter(existsSync), missing: paths.filter((path) => !existsSync(path)) })
      searched.watch(places)
      timer = setInterval(() => this.hasOtherStamps() && wake(), RECHECK_MS)
    })
    clearInterval(timer)
    for (const each of [dependencies, searched]) each.close()
  }

  private hasOtherStamps(): boolean {
    return [...this.stamps].some(([path, stamp]) => stampOf(path) !== stamp)
  }

  /** A stamp is taken after the reading, and its clock is too coarse to tell two quick saves apart. */
  private hasOtherTexts(): boolean {
    return [...this.texts].some(([path, text]) => (bytesIn(path)?.toString() ?? text) !== text)
  }
}

function keepFirst<Value>(map: Map<string, Value>, path: string, value: Value): void {
  if (!map.has(resolve(path))) map.set(resolve(path), value)
}

/** A folder's time changes with every file in it, so only its identity counts. */
function stampOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats && [stats.ino, ...(stats.isDirectory() ? [] : [stats.size, stats.mtimeMs])].join()
  } catch {
    return undefined
  }
}
