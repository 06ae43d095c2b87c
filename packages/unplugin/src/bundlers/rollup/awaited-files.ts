import { randomUUID } from 'node:crypto'
import { existsSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { PluginContext } from 'rolldown'

const POLL_INTERVAL = 200

/** Rollup and Rolldown watch only files that exist. This looks out for the others, and then changes one that they watch. */
export class AwaitedFiles {
  private readonly signal = join(realpathSync(tmpdir()), `polyshade-watch-${randomUUID()}`)
  private readonly paths = new Set<string>()
  private timer: NodeJS.Timeout | undefined
  /** How many polls have found a file since the last build started. */
  private sightings = 0

  /** Has the build watch all that a shader depends on. */
  watch(context: PluginContext, present: Iterable<string>, missing: readonly string[]): void {
    for (const path of present) context.addWatchFile(path)
    if (missing.length === 0) return
    for (const path of missing) this.paths.add(path)
    if (!this.timer) this.touch()
    this.timer ??= setInterval(() => this.poll(), POLL_INTERVAL).unref()
    context.addWatchFile(this.signal)
  }

  /** Each build names its files anew. */
  clear(): void {
    this.paths.clear()
    this.sightings = 0
  }

  close(): void {
    clearInterval(this.timer)
    this.timer = undefined
    rmSync(this.signal, { force: true })
  }

  /** A signal during a build may go unheard, so it is repeated: ever more rarely, or a watcher's delay would never end. */
  private poll(): void {
    if ([...this.paths].some((path) => existsSync(path)) && Number.isInteger(Math.sqrt(++this.sightings))) this.touch()
  }

  private touch(): void {
    writeFileSync(this.signal, String(Date.now()))
  }
}
