import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { SHADER_FILE } from '@polyshade/files'

export const DECLARATION_FILE = /\.d\.w[ge]sl(?:\.queries)?\.ts$/i
export const MAP_FILE = /\.d\.w[ge]sl(?:\.queries)?\.ts\.map$/i
const IMPORTER_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/

/** Hidden folders are left out too. */
const NOT_SOURCE = ['**/node_modules/**', 'dist/**']

export async function filesIn(folder: string): Promise<string[]> {
  // Only those who ask for declarations pay for this import.
  const { glob } = await import('tinyglobby')
  const files = await glob('**', { cwd: folder, ignore: NOT_SOURCE, followSymbolicLinks: false })
  return files.sort().map((file) => join(folder, file))
}

/** The specifiers in a file that name a shader with a query. One in a comment counts too, and does no harm. */
function queryImportsOf(file: string): string[] {
  if (!IMPORTER_FILE.test(file) || DECLARATION_FILE.test(file)) return []
  const text = readIfPresent(file) ?? ''
  if (!text.includes('sl?')) return []
  return Array.from(text.matchAll(/["']([^"'\n?]*\.w[ge]sl\?[^"'\n]*)(?=["'])/g), ([, specifier]) => specifier)
}

export function readIfPresent(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8')
  } catch (thrown) {
    if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes((thrown as NodeJS.ErrnoException).code ?? '')) return undefined
    throw thrown
  }
}

/** The shaders under a folder, and the queries that its sources import them with. */
export class Project {
  /** By importer. */
  private readonly queryImports = new Map<string, string[]>()
  /** For each ending of a path, such as `post/blur.wgsl`, how many shaders have it. */
  private readonly endings = new Map<string, number>()

  /** `given` are shaders that a search may pass over. */
  static async open(root: string, given: readonly string[] = []): Promise<Project> {
    return new Project(root, await filesIn(root), given)
  }

  private constructor(
    readonly root: string,
    readonly files: readonly string[],
    given: readonly string[],
  ) {
    const shaders = new Set([...given, ...this.files.filter((file) => SHADER_FILE.test(file))])
    for (const file of this.files) {
      const specifiers = queryImportsOf(file)
      if (specifiers.length > 0) this.queryImports.set(file, specifiers)
      const imported = specifiers.filter(isRelative).map((specifier) => resolve(dirname(file), specifier.split('?')[0]))
      for (const shader of imported) if (existsSync(shader)) shaders.add(shader)
    }
    for (const ending of [...shaders].flatMap((shader) => this.endingsOf(shader)))
      this.endings.set(ending, (this.endings.get(ending) ?? 0) + 1)
  }

  /** Whether a file now imports shaders with other queries than when the project was opened. */
  hasOtherImports(file: string): boolean {
    return String(queryImportsOf(file)) !== String(this.queryImports.get(file) ?? [])
  }

  /** The shortest ending of its path that no other shader has. A pattern with a shorter one would mistype the other. */
  endingOf(shader: string): string | undefined {
    return this.endingsOf(shader).find((ending) => this.endings.get(ending) === 1 && !ending.includes('*'))
  }

  /** The imports in use of the shader with this ending, but for those that lead into a package. */
  importsOf(ending: string): string[] {
    const all = [...new Set([...this.queryImports.values()].flat())].sort()
    return all.filter(
      (specifier) =>
        specifier.split('?')[0].endsWith(`/${ending}`) &&
        (isRelative(specifier) || !this.hasPackage(/^(?:@[^/]*\/)?[^/]*/.exec(specifier)?.[0] ?? '')),
    )
  }

  /** Where the generated files find the types that they share. */
  get client(): string {
    return this.hasPackage('unplugin-polyshade') && !this.hasPackage('polyshade')
      ? 'unplugin-polyshade/client'
      : 'polyshade/client'
  }

  private hasPackage(name: string): boolean {
    const folders = createRequire(join(this.root, 'package.json')).resolve.paths('polyshade') ?? []
    return folders.some((folder) => existsSync(join(folder, name, 'package.json')))
  }

  private endingsOf(shader: string): string[] {
    const parts = relative(this.root, shader)
      .split(sep)
      .filter((part) => part !== '..')
    return parts.map((_, i) => parts.slice(-1 - i).join('/'))
  }
}

export const isRelative = (specifier: string): boolean => /^\.\.?\//.test(specifier)
