import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { LinkHost } from '@polyshade/compiler'
import { findInBundle, foldersAbove, resolveAsNode } from './packages.js'

/** A bundler's resolver, or a table of aliases. It may name a file that does not exist. */
export type Resolver = (specifier: string, importer: string) => Promise<string | undefined> | string | undefined

export interface DiskSettings {
  /** Where `/path` starts. */
  root: string
  resolver?: Resolver
  /** What diagnostics and maps call a file. By default, its absolute path. */
  nameOf?: (path: string) => string
  /** The shader's own text, where it does not come from its file, which then need not exist. */
  text?: string
}

/** A file exists, but cannot be read. */
export class ReadError extends Error {}

/** Finds and reads the files of one shader, and remembers every path that the outcome depends on. */
export class DiskHost implements LinkHost {
  /** By the name in diagnostics. */
  readonly texts = new Map<string, string>()
  /** Absolute paths: those that were read or that led to one, and those that would have been if they existed. */
  readonly present = new Set<string>()
  readonly missing = new Set<string>()

  constructor(
    private readonly shader: string,
    private readonly settings: DiskSettings,
  ) {
    if (settings.text !== undefined) this.texts.set(shader, settings.text)
  }

  async resolve(specifier: string, importer: string): Promise<string | undefined> {
    const from = resolve(importer)
    if (/^\.\.?\//.test(specifier)) return this.existing(resolve(dirname(from), specifier))
    const { root, resolver } = this.settings
    if (isAbsolute(specifier)) {
      // vite-plugin-glsl counts from the working folder.
      const found = this.firstOf([join(root, specifier), join(process.cwd(), specifier), specifier])
      return found ?? this.existing(await resolver?.(specifier, from))
    }
    return (
      this.existing(await resolver?.(specifier, from)) ??
      this.existing(await resolveAsNode(specifier, from)) ??
      // Shader libraries often leave their shaders and their wesl.toml out of `exports`.
      this.firstOf(foldersAbove(from).map((folder) => join(folder, 'node_modules', specifier))) ??
      (await this.bundled(specifier, from))
    )
  }

  read(filename: string): string | undefined {
    if (this.texts.has(filename)) return this.texts.get(filename)
    const path = resolve(filename)
    try {
      this.present.add(path)
      this.texts.set(filename, readFileSync(path, 'utf8'))
    } catch (thrown) {
      const { code, message } = thrown as NodeJS.ErrnoException
      if (code !== 'ENOENT') throw new ReadError(`cannot read ${filename}: ${message}`)
    }
    return this.texts.get(filename)
  }

  private firstOf(paths: readonly string[]): string | undefined {
    for (const path of paths) {
      const found = this.existing(path)
      if (found) return found
    }
    return undefined
  }

  /** A file has one name: links are followed, and where the disk ignores case, only the native call knows the true one. */
  private existing(path: string | undefined): string | undefined {
    if (!path || !isAbsolute(path)) return undefined
    const kind = kindOf(path)
    if (kind === 'missing' && this.mayAppear(path)) this.missing.add(resolve(path))
    if (kind !== 'file') return undefined
    const real = realpathSync.native(path)
    if (real !== resolve(path)) this.present.add(resolve(path))
    return existsSync(this.shader) && real === realpathSync.native(this.shader) ? this.shader : this.nameOf(real)
  }

  /** To watch for these would be to watch every folder up to the top of the disk. */
  private mayAppear(path: string): boolean {
    const folders = relative(this.settings.root, path).split(sep)
    return !folders.includes('node_modules') && !(folders[0] === '..' && basename(path) === 'wesl.toml')
  }

  private async bundled(specifier: string, importer: string): Promise<string | undefined> {
    const module = await findInBundle(specifier, importer).catch((thrown: Error) => {
      throw new ReadError(`cannot load the library that holds ${specifier}: ${thrown.message}`)
    })
    if (module) this.texts.set(this.nameOf(module.path), module.text)
    return module && this.nameOf(module.path)
  }

  private nameOf(path: string): string {
    return this.settings.nameOf?.(path) ?? path
  }
}

/** Any path can be written in a shader, and the system refuses some outright: too long, or through a file. */
function kindOf(path: string): 'file' | 'missing' | 'other' {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats ? (stats.isFile() ? 'file' : 'other') : 'missing'
  } catch {
    return 'other'
  }
}

/** Replaces a leading alias, as bundlers do. Its value counts from `root`. */
export function expandAlias(specifier: string, aliases: Record<string, string>, root: string): string | undefined {
  const [name] = Object.keys(aliases)
    .filter((alias) => specifier === alias || specifier.startsWith(`${alias}/`))
    .sort((a, b) => b.length - a.length)
  return name === undefined ? undefined : resolve(root, aliases[name] + specifier.slice(name.length))
}
