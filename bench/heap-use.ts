import { setImmediate } from 'node:timers/promises'
import { GCProfiler, getHeapCodeStatistics, getHeapStatistics } from 'node:v8'

/** In bytes, with what typed arrays hold outside the heap. */
export interface HeapUse {
  /** The most at any one time, with garbage and with all that was there before. */
  readonly peak: number
  readonly allocated: number
}

function usedNow(): number {
  const { used_heap_size, external_memory } = getHeapStatistics()
  return used_heap_size + external_memory
}

/** The heap only grows between collections, so its size around each tells the whole story. */
export async function heapUse(work: () => unknown): Promise<HeapUse> {
  const profiler = new GCProfiler()
  const start = usedNow()
  profiler.start()
  await work()
  const end = usedNow()
  const collections = profiler
    .stop()
    .statistics.map(({ beforeGC, afterGC }) =>
      [beforeGC, afterGC].map(({ heapStatistics }) => heapStatistics.usedHeapSize + heapStatistics.externalMemory),
    )
  return {
    peak: Math.max(end, ...collections.map(([before]) => before)),
    allocated: collections.reduce((sum, [before, after]) => sum + before - after, end - start),
  }
}

/** Less compiled code, which the JIT compiler is still adding after a thousand edits. */
export async function megabytesInUse(): Promise<number> {
  for (let i = 0; i < 3; i++) {
    await setImmediate()
    ;(gc as NodeJS.GCFunction)()
  }
  const { heapUsed, external } = process.memoryUsage()
  const code = getHeapCodeStatistics()
  return (heapUsed + external - code.code_and_metadata_size - code.bytecode_and_metadata_size) / 1e6
}
