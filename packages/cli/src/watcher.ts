import { statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'

const POLL_MS = 100
/** A large tree is polled less often, so that polling takes no more of one core than this. */
const POLLING_SHARE = 0.05
/** A file's time comes from a clock that ticks more slowly than ours. */
const FILE_CLOCK_LAG_MS = 20
/** An editor may save in several steps. */
const SETTLE_MS = 50

/**
 * Knows what a run depended on, and what the next need not do again. It polls, which treats alike a file in a folder
 * that does not exist yet, a link that is pointed elsewhere, and a mount that sends no events.
 */
export class Watcher {
  private readonly stamps = new Map<string, string>()
  private readonly results = new Map<string, { causes: unknown; result: unknown }>()

  /** The run has read these paths, or looked for them, since that time. */
  add(paths: readonly string[], since: number): void {
    for (const path of paths) {
      if (this.stamps.has(path)) continue
      const { stamp, changedAt } = stateOf(path)
      const mayBeNewerThanRead = changedAt > since - FILE_CLOCK_LAG_MS && changedAt < Date.now() + FILE_CLOCK_LAG_MS
      this.stamps.set(path, mayBeNewerThanRead ? 'unknown' : stamp)
    }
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
  async repeat(run: () => Promise<void>, listInputs: () => Promise<string[]>): Promise<never> {
    for (;;) {
      const inputs = await listInputs()
      this.stamps.clear()
      await run()
      await until(async () => this.hasChangedPath() || !isDeepStrictEqual(await listInputs(), inputs))
      await sleep(SETTLE_MS)
    }
  }

  private hasChangedPath(): boolean {
    return [...this.stamps].some(([path, stamp]) => stateOf(path).stamp !== stamp)
  }
}

async function until(isDone: () => Promise<boolean>): Promise<void> {
  for (;;) {
    const startedAt = performance.now()
    if (await isDone()) return
    await sleep(Math.max(POLL_MS, (performance.now() - startedAt) / POLLING_SHARE))
  }
}

function stateOf(path: string): { stamp: string; changedAt: number } {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path)
    return { stamp: `${ino} ${size} ${mtimeMs} ${ctimeMs}`, changedAt: ctimeMs }
  } catch {
    return { stamp: 'missing', changedAt: 0 }
  }
}
