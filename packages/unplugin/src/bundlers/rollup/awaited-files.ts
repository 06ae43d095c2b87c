import { randomUUID } from 'node:crypto'
import { existsSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { PluginContext } from 'rolldown'

const POLL_INTERVAL = 200

/** When a file last changed, or nothing if it is missing. */
type Stamp = number | undefined

const stampOf = (path: string): Stamp =>
  existsSync(path) ? statSync(path, { throwIfNoEntry: false })?.ctimeMs : undefined

/**
 * Rollup and Rolldown watch only files that exist, and Rollup may never hear again of one that went and came back.
 * This looks out for both kinds, and then changes a file that they do watch.
 */
export class AwaitedFiles {
  private readonly signal = join(realpathSync(tmpdir()), `polyshade-watch-${randomUUID()}`)
  /** As the last build found them. */
  private readonly stamps = new Map<string, Stamp>()
  private readonly onceMissing = new Set<string>()
  private timer: NodeJS.Timeout | undefined
  /** How many polls have found a change since the last build started. */
  private sightings = 0

  /** Has the build watch all that a shader depends on. */
  watch(context: Pick<PluginContext, 'addWatchFile'>, present: Iterable<string>, missing: Iterable<string>): void {
    for (const path of present) {
      context.addWatchFile(path)
      if (this.onceMissing.has(path) && !this.stamps.has(path)) this.stamps.set(path, stampOf(path))
    }
    for (const path of missing) {
      this.onceMissing.add(path)
      this.stamps.set(path, undefined)
    }
    if (this.stamps.size === 0) return
    if (!this.timer) this.touch()
    this.timer ??= setInterval(() => this.poll(), POLL_INTERVAL).unref()
    context.addWatchFile(this.signal)
  }

  /** Each build names its files anew. */
  clear(): void {
    this.stamps.clear()
    this.sightings = 0
  }

  close(): void {
    clearInterval(this.timer)
    this.timer = undefined
    rmSync(this.signal, { force: true })
  }

  /** A signal during a build may go unheard, so it is repeated: ever more rarely, or a watcher's delay would never end. */
  private poll(): void {
    const hasChanged = [...this.stamps].some(([path, stamp]) => stampOf(path) !== stamp)
    if (hasChanged && Number.isInteger(Math.sqrt(++this.sightings))) this.touch()
  }

  private touch(): void {
    writeFileSync(this.signal, String(Date.now()))
  }
}
