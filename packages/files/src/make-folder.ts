import { existsSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'

/** `recursive` alone never returns where a folder exists but can hold nothing new, as /proc or one that was deleted. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return
  if (dirname(path) !== path) makeFolder(dirname(path))
  try {
    mkdirSync(path)
  } catch (thrown) {
    // Another build may have made it meanwhile.
    if (!existsSync(path)) throw thrown
  }
}
