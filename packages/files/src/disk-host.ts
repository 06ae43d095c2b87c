import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { LinkHost } from '@polyshade/compiler'
import { findInBundle, foldersAbove, resolveAsNode } from './packages.js'
import { isInDependency, kindOf } from './paths.js'
import { type ProjectFile, projectFileOf, type Surroundings } from './project-file.js'
import { readTsconfigPaths, type TsconfigPaths } from './tsconfig-paths.js'

/** A bundler's resolver. It may name a file that does not exist. */
export type Resolver = (specifier: string, importer: string) => Promise<string | undefined> | string | undefined

export interface DiskSettings extends Surroundings {
  /** By default, the one that `projectFileOf` finds for the shader. */
  project?: ProjectFile
  /** They count from the working folder, and win over the project's. */
  aliases?: Record<string, string>
  resolver?: Resolver
  /** What diagnostics and maps call a file. By default, its absolute path. */
  nameOf?: (path: string) => string
  /** The shader's own text, where it does not come from its file, which then need not exist. */
  text?: string
  /** If false, a library's `weslBundle.js` is read as text, and not run. */
  runsCode?: boolean
}

/** A file exists, but cannot be read. */
export class ReadError extends Error {}

/** Finds and reads the files of one shader, and remembers every path that the outcome depends on. */
export class DiskHost implements LinkHost {
  /** By the name in diagnostics. */
  readonly texts = new Map<string, string>()
  /** Absolute paths: those that were read or that led to one, and those that would have been if they existed. */
  readonly present: Set<string>
  readonly missing: Set<string>
  readonly project: ProjectFile
  /** By the importer's folder. */
  private readonly tsconfigs = new Map<string, TsconfigPaths>()

  constructor(
    private readonly shader: string,
    private readonly settings: DiskSettings,
  ) {
    this.project = settings.project ?? projectFileOf(shader, settings)
    this.present = new Set(this.project.present)
    this.missing = new Set(this.project.missing)
    if (settings.text !== undefined) this.texts.set(shader, settings.text)
  }

  async resolve(specifier: string, importer: string): Promise<string | undefined> {
    const from = resolve(importer)
    if (/^\.\.?\//.test(specifier)) return this.existing(resolve(dirname(from), specifier))
    if (isAbsolute(specifier)) {
      // vite-plugin-glsl counts from the working folder.
      return (
        this.firstOf([join(this.settings.root, specifier), join(process.cwd(), specifier), specifier]) ??
        (await this.aliased(specifier, from)) ??
        this.existing(join(this.project.folder, specifier))
      )
    }
    return (
      (await this.aliased(specifier, from)) ??
      this.existing(await resolveAsNode(specifier, from)) ??
      // Shader libraries often leave their shaders and their wesl.toml out of `exports`.
      this.firstOf(foldersAbove(from).map((folder) => join(folder, 'node_modules', specifier))) ??
      (await this.bundled(specifier, from)) ??
      (await this.mappedByTsconfig(specifier, from))
    )
  }

  read(filename: string): string | undefined {
    if (this.texts.has(filename)) return this.texts.get(filename)
    const path = resolve(filename)
    try {
      this.present.add(path)
      this.texts.set(filename, this.settings.unsaved?.(path) ?? readFileSync(path, 'utf8'))
    } catch (thrown) {
      const { code, message } = thrown as NodeJS.ErrnoException
      if (code !== 'ENOENT') throw new ReadError(`cannot read ${filename}: ${message}`)
    }
    return this.texts.get(filename)
  }

  /** The project's aliases come before the bundler's, since the editor and the command must find the same file. */
  private async aliased(specifier: string, importer: string): Promise<string | undefined> {
    const { aliases = {}, resolver } = this.settings
    const { settings, folder } = this.project
    const path = expandAlias(specifier, aliases, '.') ?? expandAlias(specifier, settings.aliases ?? {}, folder)
    return this.existing(path) ?? this.existing(await resolver?.(specifier, importer))
  }

  private async mappedByTsconfig(specifier: string, importer: string): Promise<string | undefined> {
    if (isInDependency(importer, this.settings.root)) return undefined
    const paths = this.tsconfigs.get(dirname(importer)) ?? (await readTsconfigPaths(importer, this.settings))
    this.tsconfigs.set(dirname(importer), paths)
    for (const path of paths.present) this.present.add(path)
    for (const path of paths.missing) this.missing.add(path)
    return this.firstOf(paths.map(specifier))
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
    if (kind === 'missing' && this.settings.unsaved?.(resolve(path)) !== undefined) return this.nameOf(resolve(path))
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
    const module = await findInBundle(specifier, importer, this.settings.runsCode).catch((thrown: Error) => {
      throw new ReadError(`cannot load the library that holds ${specifier}: ${thrown.message}`)
    })
    if (module) this.texts.set(this.nameOf(module.path), module.text)
    return module && this.nameOf(module.path)
  }

  private nameOf(path: string): string {
    return this.settings.nameOf?.(path) ?? path
  }
}

/** Replaces a leading alias, as bundlers do. Its value counts from `root`. */
export function expandAlias(specifier: string, aliases: Record<string, string>, root: string): string | undefined {
  const [name] = Object.keys(aliases)
    .filter((alias) => specifier === alias || specifier.startsWith(`${alias}/`))
    .sort((a, b) => b.length - a.length)
  return name === undefined ? undefined : resolve(root, aliases[name] + specifier.slice(name.length))
}
