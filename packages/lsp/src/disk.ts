// The files that are not open, found as the build finds them.
import { type Dirent, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import {
  DiskHost,
  foldersAbove,
  nearestFile,
  PROJECT_FILE,
  type ProjectFile,
  projectFileOf,
  SHADER_FILE,
} from '@polyshade/files'
import type { Host, Settings } from '@polyshade/language'
import { glob } from 'tinyglobby'
import { isWithin, realPathOf } from './uris.js'

export interface Surroundings {
  /** The workspace's folders. */
  readonly folders: readonly string[]
  /** The editor's texts, by path. */
  readonly unsaved: ReadonlyMap<string, string>
  /** The modules that were found inside a library's bundle. They have no file, so they outlive a `Disk`. */
  readonly bundled: Map<string, string>
}

const SHADERS = '*.{wgsl,wesl}'
const MARKS_OF_PROJECT = [PROJECT_FILE, 'wesl.toml', 'package.json']
/** A name that no file has, to learn which folders a path is looked for in. */
const PROBE = '\u0001'

/** It reads each project's settings once, so it serves for one snapshot. */
export class Disk implements Host {
  /** By the shader's folder. */
  private readonly hosts = new Map<string, DiskHost>()

  constructor(private readonly surroundings: Surroundings) {}

  async resolve(specifier: string, importer: string, shader: string): Promise<string | undefined> {
    const host = this.hostFor(shader)
    const found = await host.resolve(specifier, importer).catch(() => undefined)
    const text = found && host.texts.get(found)
    if (found && text !== undefined) this.surroundings.bundled.set(found, text)
    return found
  }

  /** To the editor, a file that cannot be read is missing. */
  read(filename: string): string | undefined {
    const { unsaved, bundled } = this.surroundings
    try {
      return unsaved.get(filename) ?? (statSync(filename).isFile() ? readFileSync(filename, 'utf8') : undefined)
    } catch {
      return bundled.get(filename)
    }
  }

  projectOf(shader: string): ProjectFile {
    return this.hostFor(shader).project
  }

  settingsOf(shader: string): Settings {
    const project = this.projectOf(shader)
    const { conditions, constants, warnings, check, format } = project.settings
    return {
      conditions,
      constants,
      warnings,
      check,
      format,
      unchecked: project.isUnchecked(shader),
      errors: project.diagnostics,
    }
  }

  /** Around an open file that is in no folder of the workspace: its project or, with none, its folder and the one above. */
  async list(): Promise<string[]> {
    const { folders, unsaved } = this.surroundings
    const patterns = new Map(folders.map((folder) => [folder, [`**/${SHADERS}`]]))
    for (const file of unsaved.keys()) {
      if (this.folderOf(file)) continue
      const project = projectFolderOf(file)
      if (project) patterns.set(project, [`**/${SHADERS}`])
      else for (const folder of foldersAbove(file).slice(0, 2)) patterns.set(folder, patterns.get(folder) ?? [SHADERS])
    }
    const ignore = ['**/node_modules/**', 'dist/**']
    const found = await Promise.all(
      Array.from(patterns, ([cwd, pattern]) => glob(pattern, { cwd, ignore, absolute: true })),
    )
    return [...new Set(found.flat().map(realPathOf))].sort()
  }

  async entries(folder: string, importer: string): Promise<string[]> {
    const host = this.newHost(importer)
    if (folder === '') return Object.keys(host.project.settings.aliases ?? {}).map((alias) => `${alias}/`)
    await host.resolve(folder + PROBE, importer).catch(() => undefined)
    const tried = [...host.missing].filter((path) => path.endsWith(PROBE)).map(dirname)
    const isBare = !folder.startsWith('.') && !isAbsolute(folder)
    const installed = isBare ? foldersAbove(importer).map((above) => join(above, 'node_modules', folder)) : []
    // The first place for `/path` is the root. The last is the top of the disk.
    const places = isAbsolute(folder) ? tried.slice(0, 1) : [...tried, ...installed]
    return places.flatMap(entriesIn).flatMap((entry) => {
      const { name } = entry
      if (name.startsWith('.') || name === 'node_modules') return []
      return SHADER_FILE.test(name) ? name : entry.isFile() ? [] : `${name}/`
    })
  }

  private hostFor(shader: string): DiskHost {
    const host = this.hosts.get(dirname(shader)) ?? this.newHost(shader)
    this.hosts.set(dirname(shader), host)
    return host
  }

  private newHost(shader: string): DiskHost {
    const root = this.folderOf(shader) ?? projectFolderOf(shader) ?? dirname(shader)
    const surroundings = { root, unsaved: (path: string) => this.surroundings.unsaved.get(path) }
    // In a workspace of several apps, the root of a bundler is likely that of its app.
    const resolver = (specifier: string): string | undefined =>
      isAbsolute(specifier) ? join(projectFolderOf(shader, ['package.json']) ?? root, specifier) : undefined
    return new DiskHost('', {
      ...surroundings,
      project: projectFileOf(shader, surroundings),
      resolver,
      runsCode: false,
    })
  }

  /** The innermost. */
  private folderOf(file: string): string | undefined {
    return this.surroundings.folders.filter((folder) => isWithin(file, folder)).sort((a, b) => b.length - a.length)[0]
  }
}

function projectFolderOf(file: string, marks = MARKS_OF_PROJECT): string | undefined {
  const { path } = nearestFile(marks, file, dirname(file))
  return path && dirname(path)
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}
