import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { withSlashes } from '@polyshade/common'
import type { OutputWriter } from './output-writer.js'

const FILE_NAME = '.polyshade-outputs'

/**
 * The outputs that lie where inputs are searched for, so that the next run does not take them for shaders. To skip the
 * whole folder would hide the user's own files there, and then overwrite them. An edited output counts as the user's.
 */
export class OutputRecord {
  private readonly path: string
  /** By absolute path. */
  private readonly hashes = new Map<string, string>()

  constructor(private readonly folder: string) {
    this.path = join(folder, FILE_NAME)
    for (const [, hash, name] of readText(this.path).matchAll(/^(\w+) (.+)$/gm))
      this.hashes.set(resolve(folder, name), hash)
  }

  readonly has = (file: string): boolean => {
    const hash = this.hashes.get(resolve(file))
    return hash !== undefined && hash === hashOf(file)
  }

  /** Adds the writer's outputs among the files that a search finds, and drops those that are gone or edited. */
  update(found: readonly string[], writer: OutputWriter): void {
    const fresh = found.filter((file) => writer.isOutput(file)).map((file) => resolve(file))
    if (fresh.length === 0) return
    const files = new Set([...fresh, ...[...this.hashes.keys()].filter(this.has)])
    const lines = [...files].sort().map((file) => `${hashOf(file)} ${withSlashes(relative(this.folder, file))}\n`)
    writer.write('this run', [{ path: this.path, contents: lines.join('') }])
  }
}

/** Git may change the line ends of an output that is committed. */
const hashOf = (file: string): string => createHash('sha256').update(readText(file).replaceAll('\r', '')).digest('hex')

function readText(file: string): string {
  try {
    return readFileSync(file, 'utf8')
  } catch {
    return ''
  }
}
