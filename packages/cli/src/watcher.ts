import { resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { SearchPlaces } from './inputs.js'

/** An editor may save in several steps. */
const SETTLE_MS = 50

/** Knows what a run depended on, and what the next need not do again. */
export class Watcher {
  private readonly present = new Set<string>()
  private readonly missing = new Set<string>()
  private readonly results = new Map<string, { causes: unknown; result: unknown }>()

  /** The run has read these paths, and looked in vain for those. */
  add(present: Iterable<string>, missing: Iterable<string>): void {
    for (const path of present) this.present.add(resolve(path))
    for (const path of missing) this.missing.add(resolve(path))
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
    listInputs: () => Promise<string[]>,
    places: () => SearchPlaces,
  ): Promise<never> {
    const { default: Watchpack } = await import('watchpack')
    const dependencies = new Watchpack({ aggregateTimeout: SETTLE_MS, followSymlinks: true })
    const searched = new Watchpack({ aggregateTimeout: SETTLE_MS, ignored: ['**/node_modules', '**/.git'] })
    for (;;) {
      // Watching from this time on catches an edit made during the run.
      const startTime = Date.now()
      const inputs = await listInputs()
      this.present.clear()
      this.missing.clear()
      await run()
      await new Promise<void>((wake) => {
        dependencies.once('aggregated', () => wake())
        searched.on('aggregated', async () => isDeepStrictEqual(await listInputs(), inputs) || wake())
        dependencies.watch({ files: this.present, missing: this.missing, startTime })
        searched.watch({ ...places(), startTime })
      })
      for (const each of [dependencies, searched]) each.removeAllListeners('aggregated').pause()
    }
  }
}
