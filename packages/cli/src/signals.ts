import { setImmediate as nextTurn } from 'node:timers/promises'

const SIGNALS = ['SIGINT', 'SIGTERM'] as const

/** A signal waits for this work, so that it leaves no draft behind. At any other time it ends the process at once. */
export async function uninterrupted(work: () => unknown): Promise<void> {
  let received: NodeJS.Signals | undefined
  const hold = (signal: NodeJS.Signals): void => {
    received = signal
  }
  for (const signal of SIGNALS) process.on(signal, hold)
  try {
    await work()
  } finally {
    // Node polls for signals once in each turn, and the current one may be past that point.
    await nextTurn()
    await nextTurn()
    for (const signal of SIGNALS) process.off(signal, hold)
    if (received) process.kill(process.pid, received)
  }
}
