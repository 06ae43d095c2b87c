import { realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'

/** Existing files or folders, each known under any name that leads to it: a link of either kind, or another case. */
export class FileSet {
  private readonly byKey = new Map<string, string>()

  constructor(paths: Iterable<string> = []) {
    for (const path of paths) this.add(path)
  }

  add(path: string): void {
    for (const key of keysOf(path)) this.byKey.set(key, path)
  }

  has(path: string): boolean {
    return this.find(path) !== undefined
  }

  /** The name under which the file was added. */
  find(path: string): string | undefined {
    // Once a file is replaced, its inode may be given to another.
    return keysOf(path)
      .map((key) => this.byKey.get(key))
      .find((known) => known !== undefined && isSameFile(known, path))
  }
}

export function isSameFile(one: string, other: string): boolean {
  const keys = keysOf(one)
  return keysOf(other).some((key) => keys.includes(key))
}

function keysOf(path: string): string[] {
  try {
    const { dev, ino } = statSync(path, { bigint: true })
    return [`${dev}:${ino}`, truePath(path)]
  } catch {
    return []
  }
}

/** With links followed and in the disk's own case, as far as the path exists. */
export function truePath(path: string): string {
  const absolute = resolve(path)
  try {
    return realpathSync.native(absolute)
  } catch {
    return dirname(absolute) === absolute ? absolute : placeOf(absolute)
  }
}

/** Where a file of this name is put. If it is a link, the link itself is replaced. */
export const placeOf = (path: string): string => join(truePath(dirname(path)), basename(path))
