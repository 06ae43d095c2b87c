import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  lstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import type { AnyTarget } from '@polyshade/compiler'
import { makeFolder, SHADER_FILE } from '@polyshade/files'
import type { OutputFile } from './outputs.js'
import { bytesOf } from './streams.js'
import { asUsageError, UsageError } from './usage-error.js'

/** A process's id would not do, since in a container every run has the same. */
const DRAFT_ENDING = `.${Math.random().toString(36).slice(2, 10)}.tmp`

/** The file that `-o` means: where it names a link, the one behind it. */
export function namedOutput(name: string, target: AnyTarget): string {
  const isLink = existsSync(name) && statSync(name).isFile() && lstatSync(name).isSymbolicLink()
  const path = isLink ? realpathSync.native(name) : name
  const shader = [name, path].find((each) => SHADER_FILE.test(each))
  if (shader && target !== 'wgsl')
    throw new UsageError(`will not overwrite or create ${shader} with ${target}: that is the name of a WGSL file`)
  return path
}

/** Renaming a draft would replace a device or a pipe, and not write to it. */
export function requireRegular(path: string): void {
  if (existsSync(path) && !statSync(path).isFile()) throw new UsageError(`cannot write ${path}: not a regular file`)
}

/** Writes all of the files or none. */
export function writeTogether(files: readonly OutputFile[]): void {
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

/** Replaces a file of the user's whole or not at all. Links to it, its mode and its owner stay. */
export function replaceFile(name: string, contents: string): void {
  let draft: string | undefined
  try {
    const path = realpathSync.native(name)
    // A rename would replace even a file that is read-only.
    accessSync(path, constants.W_OK)
    const { mode, uid, gid } = statSync(path)
    draft = join(dirname(path), DRAFT_ENDING)
    writeFileSync(draft, contents, { flag: 'wx', mode, flush: true })
    // Only root may give a file away, and only root's would lock its owner out.
    if (process.getuid?.() === 0) chownSync(draft, uid, gid)
    chmodSync(draft, mode)
    renameSync(draft, path)
  } catch (thrown) {
    if (draft && existsSync(draft)) rmSync(draft)
    throw asUsageError(thrown, `write ${name}`)
  }
}

export const isOnDisk = ({ path, contents }: OutputFile): boolean => bytesIn(path)?.equals(bytesOf(contents)) === true

/** Nothing for a file that is missing or cannot be read, nor for a pipe, which can be read only once. */
export function bytesIn(path: string): Buffer | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path) : undefined
  } catch {
    return undefined
  }
}
