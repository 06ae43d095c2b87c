import { existsSync, lstatSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { makeFolder } from '@polyshade/common'
import type { OutputFile } from './outputs.js'
import { bytesOf } from './streams.js'
import { asUsageError, UsageError } from './usage-error.js'

/** A process's id would not do, since in a container every run has the same. */
const DRAFT_ENDING = `.${Math.random().toString(36).slice(2, 10)}.tmp`

/** Writes all of a shader's files or none, and never over an input or another output. */
export class OutputWriter {
  private readonly inputs = new Set<string | undefined>()
  /** The shader behind each output, by the output's identity. */
  private readonly outputs = new Map<string | undefined, string>()

  /** With `skipsUnchanged`, a file that is already right keeps its time, and wakes no other watcher. */
  constructor(
    inputs: Iterable<string>,
    private readonly skipsUnchanged = false,
  ) {
    for (const input of inputs) this.inputs.add(identityOf(input))
  }

  /** Gives the paths that it wrote. */
  write(source: string, files: readonly OutputFile[]): string[] {
    for (const { path } of files) this.requireFree(path)
    const changed = this.skipsUnchanged ? files.filter((file) => !isOnDisk(file)) : files
    placeTogether(changed)
    for (const { path } of files) this.outputs.set(identityOf(path), source)
    return changed.map(({ path }) => path)
  }

  isOutput(path: string): boolean {
    return this.outputs.has(identityOf(path))
  }

  private requireFree(path: string): void {
    const identity = identityOf(path)
    if (!identity) return
    // Renaming a draft would replace a device or a pipe, and not write to it.
    if (!statSync(path).isFile()) throw new UsageError(`cannot write ${path}: not a regular file`)
    if (this.inputs.has(identity)) throw new UsageError(`will not overwrite ${path}, which is an input`)
    const source = this.outputs.get(identity)
    if (source) throw new UsageError(`will not overwrite ${path}, which is an output of ${source}`)
  }
}

/** Where the user names a link as the output, the file behind it is meant. */
export const behindLink = (path: string): string =>
  existsSync(path) && statSync(path).isFile() && lstatSync(path).isSymbolicLink() ? realpathSync(path) : path

function placeTogether(files: readonly OutputFile[]): void {
  delaySignals()
  const placed: string[] = []
  let current = ''
  try {
    for (const { path, contents } of files) {
      current = path
      makeFolder(dirname(path))
      // Exclusive, since two names that differ only in case may be one file.
      writeFileSync(path + DRAFT_ENDING, contents, { flag: 'wx' })
    }
    for (const { path } of files) {
      current = path
      renameSync(path + DRAFT_ENDING, path)
      placed.push(path)
    }
  } catch (thrown) {
    for (const path of [...placed, ...files.map((file) => file.path + DRAFT_ENDING)]) if (existsSync(path)) rmSync(path)
    throw asUsageError(thrown, `write ${current}`)
  }
}

/** With a listener, a signal waits until the files in hand are in place, so no draft is left behind. */
function delaySignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM'])
    if (process.listenerCount(signal) === 0) process.once(signal, () => process.kill(process.pid, signal))
}

function isOnDisk({ path, contents }: OutputFile): boolean {
  try {
    return readFileSync(path).equals(bytesOf(contents))
  } catch {
    return false
  }
}

/** Paths would miss links, and names that differ only in case. */
function identityOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined
  const { dev, ino } = statSync(path, { bigint: true })
  return `${dev}:${ino}`
}
