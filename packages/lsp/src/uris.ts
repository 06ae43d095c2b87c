// The linker knows a file by its real path, and the editor by the URI that it opened.
import { realpathSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

export const isWithin = (file: string, folder: string): boolean => file.startsWith(join(folder, sep))

/** Of a file that is not saved yet, as much as exists is followed. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path))
  }
}

function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri)
  } catch {
    return undefined
  }
}

export class Uris {
  /** By real path, each with the path that the editor has for it. */
  private readonly workspace = new Map<string, string>()
  /** The filename of each open document. It stays the same while that is open, whatever happens on disk. */
  private readonly opened = new Map<string, string>()
  private readonly byFilename = new Map<string, string>()

  get folders(): string[] {
    return [...this.workspace.keys()]
  }

  addFolder(uri: string): void {
    const path = pathOf(uri)
    if (path) this.workspace.set(realPathOf(path), path)
  }

  removeFolder(uri: string): void {
    const path = pathOf(uri)
    if (path) this.workspace.delete(realPathOf(path))
  }

  open(uri: string): void {
    const filename = this.filenameOf(uri)
    this.opened.set(uri, filename)
    this.byFilename.set(filename, uri)
  }

  close(uri: string): void {
    const filename = this.filenameOf(uri)
    this.opened.delete(uri)
    this.byFilename.delete(filename)
    for (const [other, name] of this.opened) if (name === filename) this.byFilename.set(filename, other)
  }

  /** A document with no file, such as an untitled one, is taken to lie in the first folder. */
  filenameOf(uri: string): string {
    const known = this.opened.get(uri)
    if (known) return known
    const path = pathOf(uri)
    return path ? realPathOf(path) : join(this.folders.at(0) ?? process.cwd(), uri.replace(/[/\\]/g, '∕'))
  }

  uriOf(filename: string): string {
    const known = this.byFilename.get(filename)
    if (known) return known
    const [real, given] = [...this.workspace].find(([folder]) => isWithin(filename, folder)) ?? []
    return pathToFileURL(real && given ? join(given, relative(real, filename)) : filename).href
  }
}
