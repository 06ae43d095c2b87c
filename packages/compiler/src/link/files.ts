import { errorIn } from '../diagnostics/diagnostic.js'
import { LIMITS } from '../diagnostics/limits.js'
import { problem } from '../diagnostics/problem.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import { type ShaderFile, shaderFile } from './shader-file.js'

/** How `link` reaches files. Both functions give `undefined` for what does not exist. */
export interface LinkHost {
  /** Names the file that a path means. A path that starts with `./` or `../` counts from the importer's folder. */
  resolve(specifier: string, importer: string): string | undefined | Promise<string | undefined>
  read(filename: string): string | undefined | Promise<string | undefined>
}

export const SHADER_EXTENSION = /\.w[eg]sl$/

export const withoutByteOrderMark = (text: string): string => (text.startsWith('\uFEFF') ? text.slice(1) : text)

/** A path's folders and name, with each `.` and `..` worked out where it can be. */
export function segmentsOf(path: string): string[] {
  const segments: string[] = []
  for (const segment of path.split(/[/\\]/)) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop()
    else if (segment !== '.' && segment !== '') segments.push(segment)
  }
  return segments
}

/** The files of one link. Each is read once, however its name is spelt. */
export class Files {
  private readonly byPath = new Map<string, ShaderFile | undefined>()
  /** The shader files in use, in the order of their first use. */
  readonly used = new Set<SourceFile>()
  private uses = 0
  private length = 0

  constructor(
    private readonly host: LinkHost,
    root: ShaderFile,
  ) {
    this.byPath.set(keyOf(root.filename), root)
  }

  async find(specifier: string, importer: SourceFile, wanted?: RegExp): Promise<ShaderFile | undefined> {
    const filename = await this.host.resolve(specifier, importer.filename)
    if (!filename || wanted?.test(filename) === false) return undefined
    const key = keyOf(filename)
    if (!this.byPath.has(key)) {
      const text = await this.host.read(filename)
      this.byPath.set(key, typeof text === 'string' ? shaderFile(filename, withoutByteOrderMark(text)) : undefined)
    }
    return this.byPath.get(key)
  }

  /** Counts a file against the limits, each time that its text is about to be walked. */
  use(file: SourceFile): void {
    this.count(file, file.text.length)
  }

  /** For a file that is parsed alone, whose text is walked once however many modules hold it. */
  share(file: SourceFile): void {
    this.count(file, this.used.has(file) ? 0 : file.text.length)
  }

  private count(file: SourceFile, length: number): void {
    this.used.add(file)
    this.length += length
    if (this.length > LIMITS.sourceLength)
      throw errorIn(file, problem(0, 'limit-exceeded', 'the length of the linked source', LIMITS.sourceLength))
    if (++this.uses > LIMITS.linkedFiles)
      throw errorIn(file, problem(0, 'limit-exceeded', 'the count of linked files', LIMITS.linkedFiles))
  }
}

const keyOf = (filename: string): string => `${filename.startsWith('/') ? '/' : ''}${segmentsOf(filename).join('/')}`
