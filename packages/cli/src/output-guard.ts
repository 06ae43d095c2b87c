import { existsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { FileSet, isSameFile, truePath } from './file-set.js'
import type { Search } from './inputs.js'
import { matchesDisk, type OutputRecord } from './output-record.js'
import { bytesIn, requireRegular } from './output-writer.js'
import type { OutputFile } from './outputs.js'
import { UsageError } from './usage-error.js'

/** Where the user's own files are. */
export interface Sources {
  search: Search
  /** The shaders to build. */
  inputs: readonly string[]
  /** All that the run reads. */
  read: Iterable<string>
  /** What an include or an import names, whether or not the run came to read it. */
  named: Iterable<string>
}

/** Decides which files a build may replace. In a folder of its own that is any; among the shaders, only what it wrote. */
export class OutputGuard {
  private readonly search: Search
  private readonly read: FileSet
  private readonly sought: FileSet
  private readonly shaders: FileSet
  private readonly folders: FileSet
  private readonly outputs = new FileSet()
  /** The shader behind each output. */
  private readonly sources = new Map<string, string>()

  constructor(
    private readonly record: OutputRecord,
    { search, inputs, read, named }: Sources,
  ) {
    this.search = search
    this.read = new FileSet(read)
    this.sought = new FileSet(search.files)
    this.shaders = new FileSet([...search.matches, ...named])
    this.folders = new FileSet(new Set(inputs.flatMap((input) => [dirname(input), dirname(truePath(input))])))
  }

  /** Calls `write` if all of the shader's files may be written, and keeps the record of them. */
  permit(source: string, files: readonly OutputFile[], write: () => void): void {
    for (const { path } of files) this.requireFree(path, source)
    const amongShaders = files.filter(({ path }) => this.isAmongShaders(path))
    const foreign = amongShaders.filter((file) => this.isForeign(file)).map(({ path }) => path)
    if (foreign.length > 0)
      throw new UsageError(`will not overwrite ${foreign.join(', ')}, which may be hand-written${hintFor(foreign)}`)

    const isSought = (path: string): boolean => this.search.wouldFind(path) || this.sought.has(path)
    this.record.add(amongShaders.map((file) => ({ ...file, isSought: isSought(file.path) })))
    write()
    for (const { path } of files) {
      this.outputs.add(path)
      this.sources.set(path, source)
    }
  }

  /** `found` is a new search. No pattern tells that a link in a searched folder leads to the outputs. */
  finish(found: readonly string[]): void {
    const outputs = found.filter((path) => this.outputs.has(path))
    this.record.add(outputs.map((path) => ({ path, contents: bytesIn(path) ?? '', isSought: true })))
    this.record.tidy()
  }

  private requireFree(path: string, source: string): void {
    requireRegular(path)
    if (this.read.has(path)) {
      const hint = this.sought.has(path) && !isSameFile(path, source) ? hintFor([path]) : ''
      throw new UsageError(`will not overwrite ${path}, which is an input${hint}`)
    }
    const output = this.outputs.find(path)
    if (output) throw new UsageError(`will not overwrite ${path}, which is an output of ${this.sources.get(output)}`)
  }

  private isAmongShaders(path: string): boolean {
    return this.folders.has(dirname(path)) || this.shaders.has(path) || this.search.wouldMatch(path)
  }

  /** Whether to replace the file could lose someone's work. */
  private isForeign(file: OutputFile): boolean {
    const { path, opening } = file
    if (!existsSync(path) || statSync(path).size === 0) return false
    return !(matchesDisk(file) || this.record.owns(path) || opening?.test(bytesIn(path)?.toString() ?? ''))
  }
}

function hintFor({ length }: readonly string[]): string {
  const them = length === 1 ? 'it' : 'them'
  return `; if an earlier build wrote ${them}, delete ${them} once`
}
