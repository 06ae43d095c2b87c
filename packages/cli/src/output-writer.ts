import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { OutputFile } from './outputs.js'
import { asUsageError, UsageError } from './usage-error.js'

/** Writes all of a shader's files or none, and never over an input or another output. */
export class OutputWriter {
  /** What each file that must survive is, by its identity. */
  private readonly kept = new Map<string, string>()

  constructor(inputs: readonly string[]) {
    for (const input of inputs) this.keep(input, 'an input')
  }

  write(source: string, files: readonly OutputFile[]): void {
    for (const { path } of files) this.requireFree(path)
    const draftOf = (path: string): string => `${path}.${process.pid}.tmp`
    const placed: string[] = []
    let current = ''
    try {
      for (const { path, contents } of files) {
        current = path
        mkdirSync(dirname(path), { recursive: true })
        writeFileSync(draftOf(path), contents)
      }
      for (const { path } of files) {
        current = path
        renameSync(draftOf(path), path)
        placed.push(path)
      }
    } catch (thrown) {
      for (const path of [...placed, ...files.map((file) => draftOf(file.path))]) if (existsSync(path)) rmSync(path)
      throw asUsageError(thrown, `write ${current}`)
    }
    for (const path of placed) this.keep(path, `an output of ${source}`)
  }

  private keep(path: string, role: string): void {
    const identity = identityOf(path)
    if (identity) this.kept.set(identity, role)
  }

  private requireFree(path: string): void {
    // Renaming a draft would replace a device or a pipe, and not write to it.
    if (existsSync(path) && !statSync(path).isFile()) throw new UsageError(`cannot write ${path}: not a regular file`)
    const role = this.kept.get(identityOf(path) ?? '')
    if (role) throw new UsageError(`will not overwrite ${path}, which is ${role}`)
  }
}

/** Paths would miss links, and names that differ only in case. */
function identityOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined
  const { dev, ino } = statSync(path, { bigint: true })
  return `${dev}:${ino}`
}
