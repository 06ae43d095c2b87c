import { createHash } from 'node:crypto'
import { appendFileSync, rmSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { foldersAbove, makeFolder, withSlashes } from '@polyshade/files'
import { placeOf, truePath } from './file-set.js'
import { bytesIn, writeTogether } from './output-writer.js'
import type { OutputFile } from './outputs.js'
import { bytesOf } from './streams.js'
import { asUsageError } from './usage-error.js'

const FILE_NAME = '.polyshade-outputs'
/** Marks an output that is ours to replace, but that its search would not find. Another command may want it as an input. */
const NEARBY = 'nearby:'
const LINE = new RegExp(`^((?:${NEARBY})?)(\\w+) (.+)$`, 'gm')

export interface RecordedFile extends OutputFile {
  /** The search for inputs would find it. */
  isSought: boolean
}

/**
 * The outputs that lie among the user's shaders, so that the next run neither takes them for inputs nor spares them. To
 * skip the whole folder would hide the user's own files there. An edited output counts as the user's.
 */
export class OutputRecord {
  private readonly folder: string
  private readonly path: string
  /** A file has several while it is being replaced. */
  private readonly lines: Set<string>
  private readonly linesOfRun = new Set<string>()
  private readonly others = new Map<string, OutputRecord>()

  constructor(folder: string) {
    this.folder = truePath(folder)
    this.path = join(folder, FILE_NAME)
    this.lines = new Set(this.linesIn(this.read()))
  }

  /** Whether a search for inputs passes over the file. */
  hides(file: string): boolean {
    return this.lists(file, [''])
  }

  /** Whether a build wrote the file. An earlier command may have had another output folder. */
  owns(file: string): boolean {
    const records = [this, ...foldersAbove(placeOf(file)).map((folder) => this.recordIn(folder))]
    return records.some((record) => record.lists(file, ['', NEARBY]))
  }

  /** Call it before the files are written, so that a build may be killed at any time. Two builds can append at once. */
  add(files: readonly RecordedFile[]): void {
    const lines = files.map(({ path, contents, isSought }) => (isSought ? '' : NEARBY) + this.lineOf(path, contents))
    for (const line of lines) this.linesOfRun.add(line)
    const fresh = lines.filter((line) => !this.lines.has(line))
    if (fresh.length === 0) return
    try {
      makeFolder(this.folder)
      appendFileSync(this.path, `\n${fresh.join('\n')}\n`)
    } catch (thrown) {
      throw asUsageError(thrown, `write ${this.path}`)
    }
    for (const line of fresh) this.lines.add(line)
  }

  /** Drops the lines of files that are gone or changed. */
  tidy(): void {
    if (this.linesOfRun.size === 0) return
    const text = this.read()
    const lines = new Set([...this.linesIn(text), ...this.linesOfRun])
    const contents = [...[...lines].join('\n').matchAll(LINE)]
      .filter(([, mark, hash, name]) => !(mark && lines.has(`${hash} ${name}`)))
      .filter(([, , hash, name]) => hash === hashOfFile(join(this.folder, name)))
      .sort((one, other) => (one[3] < other[3] ? -1 : 1))
      .map(([line]) => `${line}\n`)
      .join('')
    // If another build has added to it meanwhile, that one will tidy.
    if (contents === text || this.read() !== text) return
    if (contents) writeTogether([{ path: this.path, contents }])
    else rmSync(this.path, { force: true })
  }

  private lists(file: string, marks: readonly string[]): boolean {
    const bytes = this.lines.size > 0 && bytesIn(file)
    const line = bytes && this.lineOf(file, bytes)
    return Boolean(line) && marks.some((mark) => this.lines.has(mark + line))
  }

  private recordIn(folder: string): OutputRecord {
    const record = this.others.get(folder) ?? new OutputRecord(folder)
    this.others.set(folder, record)
    return record
  }

  private read(): string {
    return new TextDecoder().decode(bytesIn(this.path))
  }

  private linesIn(text: string): string[] {
    const lines = text.matchAll(LINE)
    return Array.from(lines, ([, mark, hash, name]) => `${mark}${hash} ${this.nameOf(resolve(this.folder, name))}`)
  }

  private lineOf(file: string, contents: Contents): string {
    return `${hashOf(contents)} ${this.nameOf(file)}`
  }

  private nameOf(file: string): string {
    return withSlashes(relative(this.folder, placeOf(file)))
  }
}

type Contents = OutputFile['contents']

/** Whether the file holds this output already, but for its line ends. */
export const matchesDisk = ({ path, contents }: OutputFile): boolean => hashOfFile(path) === hashOf(contents)

function hashOfFile(path: string): string | undefined {
  const bytes = bytesIn(path)
  return bytes && hashOf(bytes)
}

/** Git may change the line ends of an output that is committed. */
function hashOf(contents: Contents): string {
  const bytes = Buffer.from(bytesOf(contents)).toString('latin1')
  return createHash('sha256').update(bytes.replaceAll('\r', ''), 'latin1').digest('hex')
}
