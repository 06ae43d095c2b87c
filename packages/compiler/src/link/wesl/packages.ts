import type { SourceFile } from '../../diagnostics/source-file.js'
import { required } from '../../invariant.js'
import { type Files, SHADER_EXTENSION, segmentsOf } from '../files.js'
import type { ShaderFile } from '../shader-file.js'
import { type Manifest, readManifest } from './manifest.js'

/** A tree of modules. Its files are asked of the host as `folder/path/to/module.wesl`, imported by `anchor`. */
export interface Package {
  readonly anchor: SourceFile
  /** The first that has the module wins. Only a package with no manifest has more than one. */
  readonly folders: readonly string[]
  readonly manifest?: Manifest
  /** What its users call it, as its own modules also may. */
  readonly name?: string
}

/** A module's file, and its place in its package. */
export interface Found<File = SourceFile> {
  readonly file: File
  readonly package: Package
  /** One of the package's. */
  readonly folder: string
  /** From that folder. Nothing for a file that may lie anywhere. */
  readonly path: readonly string[] | undefined
}

/** Why there is no module. */
export type Miss = readonly [reason: string, hint?: string]

const MANIFEST = 'wesl.toml'
const EXTENSIONS = ['.wesl', '.wgsl']

const withoutExtension = (name: string): string => name.replace(/\.[^.]*$/, '')
const ups = (count: number): string[] => new Array<string>(count).fill('..')
const relative = (segments: readonly string[]): string =>
  (segments[0] === '..' ? segments : ['.', ...segments]).join('/')

/** Turns the paths of WESL into files. */
export class Packages {
  private readonly byManifest = new Map<SourceFile, Package>()
  /** By the package that uses them, and by name. */
  private readonly libraries = new Map<Package, Map<string, Package | Miss>>()

  constructor(private readonly files: Files) {}

  /** Places a file that no path led to, by the nearest manifest above it, or else in the package of its includer. */
  async place<File extends SourceFile>(file: File, includer?: Found): Promise<Found<File>> {
    const folders = segmentsOf(file.filename)
    const name = withoutExtension(folders.pop() ?? '')
    for (let up = 0; up <= folders.length && folders[folders.length - up - 1] !== 'node_modules'; up++) {
      const manifest = await this.files.find(relative([...ups(up), MANIFEST]), file)
      if (!manifest) continue
      const home = await this.described(manifest)
      const { root } = required(home.manifest)
      const below = folders.slice(folders.length - up)
      const isInRoot = root.every((folder, depth) => folder === below[depth])
      const path = isInRoot ? [...below.slice(root.length), name] : undefined
      return { file, package: home, folder: home.folders[0], path }
    }
    const isInstalled = folders.includes('node_modules')
    if (includer && !isInstalled) return { ...includer, file, path: undefined }
    const belowShaders = folders.toReversed().indexOf('shaders')
    const roots = belowShaders > 0 ? ['.', relative(ups(belowShaders))] : ['.']
    return { file, package: { anchor: file, folders: roots }, folder: '.', path: [name] }
  }

  /** The module that a path names, when it is written in the module `from`. */
  async find(segments: readonly string[], from: Found): Promise<Found<ShaderFile> | Miss> {
    const [first, ...rest] = segments
    if (first === 'package') return this.locate(from.package, rest)
    if (first !== 'super') {
      const library = first === from.package.name ? from.package : await this.library(first, from)
      return 'anchor' in library ? this.locate(library, rest) : library
    }
    const steps = segments.map((name) => (name === 'super' ? '..' : name))
    if (!from.path) {
      const found = await this.locate({ anchor: from.file, folders: ['.'] }, segmentsOf(steps.slice(1).join('/')))
      return 'file' in found ? this.place(found.file, from) : found
    }
    const path = segmentsOf([...from.path, ...steps].join('/'))
    const isBounded = from.package.manifest !== undefined || from.package.name !== undefined
    if (isBounded && path[0] === '..') return ["'super' leaves the root of the package"]
    return this.locate(from.package, path, [from.folder])
  }

  private async locate(
    home: Package,
    path: readonly string[],
    folders = home.folders,
  ): Promise<Found<ShaderFile> | Miss> {
    const { anchor, manifest } = home
    const tried: string[] = []
    for (const folder of folders) {
      for (const specifier of specifiersOf(home, folder, path)) {
        tried.push(specifier)
        if (manifest && !manifest.admits(segmentsOf(specifier).join('/'))) {
          if (await this.files.find(specifier, anchor)) return [`'${specifier}' is left out by ${anchor.filename}`]
          continue
        }
        const file = await this.files.find(
          specifier,
          anchor,
          SHADER_EXTENSION.test(specifier) ? undefined : SHADER_EXTENSION,
        )
        if (file) return { file, package: home, path, folder }
      }
    }
    const looked = `looked for ${tried.join(', ')} from ${anchor.filename}`
    if (manifest || home.name === undefined) return ['there is no such module', looked]
    return [`no package '${home.name}' has that module`, `${looked}; a path in this project starts with 'package::'`]
  }

  private async library(name: string, from: Found): Promise<Package | Miss> {
    const known = this.libraries.get(from.package) ?? new Map<string, Package | Miss>()
    const library = known.get(name) ?? (await this.findLibrary(name, from))
    this.libraries.set(from.package, known.set(name, library))
    return library
  }

  private async findLibrary(name: string, { file, package: { anchor, manifest } }: Found): Promise<Package | Miss> {
    const listed = manifest?.dependencies?.get(name)
    if (manifest?.dependencies && !listed) return [`'${name}' is not among the dependencies in ${anchor.filename}`]
    if (listed && 'path' in listed) {
      const specifier = relative([...segmentsOf(listed.path), MANIFEST])
      const found = await this.files.find(specifier, anchor)
      return found ? this.described(found, name) : [`there is no ${specifier}, which ${anchor.filename} names`]
    }
    const installed = listed ? [listed.package] : npmNamesOf(name)
    for (const candidate of installed) {
      const found = await this.files.find(`${candidate}/${MANIFEST}`, file, /\.toml$/)
      if (found) return this.described(found, name)
    }
    return { anchor: file, name, folders: installed.flatMap((candidate) => [candidate, `${candidate}/shaders`]) }
  }

  private async described(file: SourceFile, name?: string): Promise<Package> {
    let described = this.byManifest.get(file)
    if (!described) {
      const manifest = await readManifest(file)
      this.byManifest.set(file, (described = { anchor: file, folders: [relative(manifest.root)], manifest, name }))
    }
    return described
  }
}

/** The same for all the modules of a package, by whatever ways they were found. */
export function packageIdOf({ file, package: { anchor, manifest, name = '' } }: Found): string {
  if (manifest) return anchor.filename
  return /^.*\bnode_modules\/(?:@[^/]+\/)?[^/]+/.exec(segmentsOf(file.filename).join('/'))?.[0] ?? name
}

/** WESL can spell neither `@scope/name` nor a hyphen, so it writes `scope__name` and an underscore. */
function npmNamesOf(name: string): string[] {
  const scoped = name.replace(/^(.+?)__/, '@$1/')
  return [...new Set([scoped, scoped.replaceAll('_', '-')])]
}

function specifiersOf({ manifest }: Package, folder: string, path: readonly string[]): string[] {
  const isInstalled = !folder.startsWith('.')
  const join = (...names: string[]): string => {
    const segments = segmentsOf([folder, ...names].join('/'))
    return isInstalled ? segments.join('/') : relative(segments)
  }
  const isFolder = path.length === 0 || path.at(-1) === '..'
  if (path.length === 0 && manifest?.rootFile) return [join(manifest.rootFile)]
  const stems = isFolder ? [join(...path, 'lib'), join(...path, 'package')] : [join(...path)]
  const specifiers = stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))
  // A package's `exports` may give a module's file under its bare name.
  return isInstalled ? [...specifiers, join(...path)] : specifiers
}
