import type { OutputGuard } from './output-guard.js'
import { isOnDisk, writeTogether } from './output-writer.js'
import type { OutputFile } from './outputs.js'
import type { Reporter } from './reporter.js'
import { uninterrupted } from './signals.js'

/** Node drops a signal that comes just as its listener is removed, so that must be rare. */
const BATCH_MS = 100

/** Writes the outputs as they are made, those of quick shaders in batches. */
export class OutputQueue {
  /** A list of paths for each shader that was built. */
  readonly written: string[][] = []
  private readonly waiting: { source: string; files: readonly OutputFile[] }[] = []
  private flushedAt = Number.NEGATIVE_INFINITY

  /** With `skipsUnchanged`, a file that is already right keeps its time, and wakes no other watcher. */
  constructor(
    private readonly guard: OutputGuard,
    private readonly reporter: Reporter,
    private readonly skipsUnchanged: boolean,
  ) {}

  async add(source: string, files: readonly OutputFile[]): Promise<void> {
    this.waiting.push({ source, files })
    if (performance.now() - this.flushedAt >= BATCH_MS) await this.flush()
  }

  async flush(): Promise<void> {
    await uninterrupted(async () => {
      for (const { source, files } of this.waiting.splice(0))
        await this.reporter.attempt(() => this.write(source, files))
    })
    this.flushedAt = performance.now()
  }

  private write(source: string, files: readonly OutputFile[]): void {
    this.guard.permit(source, files, () => {
      const changed = this.skipsUnchanged ? files.filter((file) => !isOnDisk(file)) : files
      writeTogether(changed)
      this.written.push(changed.map(({ path }) => path))
      for (const { path } of changed) this.reporter.print(path)
    })
  }
}
