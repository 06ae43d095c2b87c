import { errorIn, reporting } from '../../diagnostics/diagnostic.js'
import { fail, problem } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { SHADER_EXTENSION, segmentsOf } from '../files.js'

export type Dependency = { readonly package: string } | { readonly path: string }

/** What a `wesl.toml` says. Paths count from its folder. */
export interface Manifest {
  readonly root: readonly string[]
  /** The file in that folder that is the package's own module, if `root` names a file. */
  readonly rootFile: string | undefined
  /** Nothing means every installed package. */
  readonly dependencies: ReadonlyMap<string, Dependency> | undefined
  admits(path: string): boolean
}

type Table = Record<string, unknown>

const isTable = (value: unknown): value is Table => typeof value === 'object' && value !== null && !Array.isArray(value)

/** Few shaders have a manifest, so its libraries are loaded only here. */
export async function readManifest(file: SourceFile): Promise<Manifest> {
  if (file.text.includes('\0'))
    throw errorIn(file, problem(0, 'invalid-manifest', 'the file may be UTF-16; save it as UTF-8'))
  const [toml, { default: picomatch }] = await Promise.all([import('smol-toml'), import('picomatch/posix.js')])
  let table: Table
  try {
    table = toml.parse(file.text)
  } catch (thrown) {
    if (!(thrown instanceof toml.TomlError)) throw thrown
    const lineStart = file.text.split('\n', thrown.line - 1).reduce((sum, line) => sum + line.length + 1, 0)
    const reason = thrown.message.split('\n')[0].replace(/^Invalid TOML document: /, '')
    throw errorIn(file, problem(lineStart + thrown.column - 1, 'invalid-manifest', reason))
  }

  return reporting(file, () => {
    const fields = new Fields(file.text)
    // Published libraries predate the `[package]` table.
    const { root = 'shaders', include, exclude } = isTable(table.package) ? table.package : table
    const folders = segmentsOf(fields.path('root', root))
    const rootFile = SHADER_EXTENSION.test(folders.at(-1) ?? '') ? folders.pop() : undefined
    const isIncluded = picomatch(fields.globs('include', include ?? ['**']), { dot: true })
    const isExcluded = picomatch(fields.globs('exclude', exclude ?? []), { dot: true })
    return {
      root: folders,
      rootFile,
      dependencies: fields.dependencies(table.dependencies ?? (table.package as Table | undefined)?.dependencies),
      admits: (path: string) => (include === undefined || isIncluded(path)) && !isExcluded(path),
    }
  })
}

/** Checks values, and places a fault at the key that holds it. */
class Fields {
  constructor(private readonly text: string) {}

  path(key: string, value: unknown): string {
    return typeof value === 'string' && !/^(?:[a-z]:)?[/\\]/i.test(value) ? value : this.refuse(key, 'a relative path')
  }

  /** A pattern may name a folder. */
  globs(key: string, value: unknown): string[] {
    if (!Array.isArray(value)) this.refuse(key, 'an array of patterns')
    return value
      .map((pattern) => segmentsOf(this.path(key, pattern)).join('/'))
      .flatMap((glob) => (glob ? [glob, `${glob}/**`] : '**'))
  }

  dependencies(value: unknown): Map<string, Dependency> | undefined {
    if (value === undefined || value === 'auto') return undefined
    if (!isTable(value)) this.refuse('dependencies', 'a table or "auto"')
    return new Map(Object.entries(value).map(([name, entry]) => [name, this.dependency(name, entry)]))
  }

  private dependency(name: string, entry: unknown): Dependency {
    if (isTable(entry)) {
      if (entry.path !== undefined) return { path: this.path(name, entry.path) }
      const { package: installed = name } = entry
      if (typeof installed === 'string') return { package: installed }
    }
    return this.refuse(name, '{}, { package = "name" } or { path = "folder" }')
  }

  private refuse(key: string, wanted: string): never {
    const lines = Array.from(this.text.matchAll(/^[ \t]*([\w-]+)[ \t]*=/gm))
    const line = lines.find((match) => match[1] === key)
    return fail(line ? line.index + line[0].indexOf(key) : 0, 'invalid-manifest', `'${key}' must be ${wanted}`)
  }
}
