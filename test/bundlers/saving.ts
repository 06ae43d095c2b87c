import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { vi } from 'vitest'

const RESAVING_MS = 1000

/** Waits for a check to pass, however busy the machine. */
export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 40_000, interval: 50 })

/**
 * Saves a file, or with no text deletes it, until a check passes. No watcher says when it has started, and each drops a
 * change that follows another at once. A file that is not watched still fails the check.
 */
export async function saveUntil(path: string, text: string | undefined, check: () => unknown): Promise<void> {
  function save(): void {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text ?? '')
    if (text === undefined) rmSync(path)
  }
  save()
  const timer = setInterval(save, RESAVING_MS)
  try {
    await eventually(check)
  } finally {
    clearInterval(timer)
  }
}
