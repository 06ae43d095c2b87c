import { readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { type Diagnostic, type LinkOptions, ShaderError, type WarningOptions } from '@polyshade/compiler/wgsl'
import { type ProjectSettings, parseProjectSettings } from '@polyshade/options'
import type { Dependencies, Reads } from './dependencies.js'
import { nearestFile } from './nearest-file.js'
import { isInDependency } from './paths.js'
import { matchingAny } from './patterns.js'

/** Not `.json`, which projects have for `--options` or import as the options of the plugin. */
export const PROJECT_FILE = 'polyshade.jsonc'

export interface Surroundings {
  /** Where `/path` starts: the bundler's root, the working folder or the editor's workspace. */
  root: string
  /** What an editor holds for an absolute path. It counts instead of the file, which need not exist. */
  unsaved?: (path: string) => string | undefined
}

/** The settings that are tables, which options and flags add to. */
type Tables = Pick<LinkOptions, 'conditions' | 'constants'> & { warnings?: WarningOptions }

/** A project's file as it stood when it was read, or the lack of one. It is data: nothing of the project runs. */
export class ProjectFile implements Dependencies {
  /** None, if the file has an error. */
  readonly settings: ProjectSettings
  readonly diagnostics: Diagnostic[]
  readonly text: string
  readonly present: readonly string[]
  /** What paths in the settings count from. Without a file, the root. */
  readonly folder: string

  constructor(
    root: string,
    readonly missing: readonly string[] = [],
    readonly path?: string,
    contents: string | Error = '',
  ) {
    const parsed = path ? parseProjectSettings(path, contents) : undefined
    this.settings = parsed?.settings ?? {}
    this.diagnostics = parsed?.diagnostics ?? []
    this.present = path ? [path] : []
    this.folder = path ? dirname(path) : root
    this.text = String(contents)
  }

  get reads(): Reads {
    const { present, missing, text } = this
    return { present: new Set(present), missing: new Set(missing), texts: new Map(present.map((path) => [path, text])) }
  }

  /** Throws a `ShaderError` if the file has an error. */
  requireValid(): void {
    if (this.diagnostics.length > 0) throw new ShaderError(this.diagnostics)
  }

  isUnchecked(shader: string): boolean {
    return matchingAny(this.settings.unchecked ?? [])(resolve(shader), this.folder)
  }

  /** The project's tables, with the entries of these laid over them. */
  under(explicit: Tables): Required<Tables> {
    const { conditions, constants, warnings } = this.settings
    return {
      conditions: laidOver(conditions, explicit.conditions),
      constants: laidOver(constants, explicit.constants),
      warnings: laidOver(warnings, explicit.warnings),
    }
  }
}

/** An entry that is `undefined` was not given. */
function laidOver<Value>(own: Record<string, Value> = {}, explicit: Record<string, Value> = {}): Record<string, Value> {
  return { ...own, ...Object.fromEntries(Object.entries(explicit).filter(([, value]) => value !== undefined)) }
}

/**
 * The file that governs a shader: the nearest one above it. A shader that has none, or is a dependency's, takes the
 * root's. It never throws for what the file holds; see `diagnostics`.
 */
export function projectFileOf(shader: string, { root, unsaved }: Surroundings): ProjectFile {
  const file = resolve(shader)
  const own = isInDependency(file, root) ? undefined : nearestFile([PROJECT_FILE], file, root)
  const hasPassedRoot = own && file.startsWith(join(root, '/'))
  const found = own && (own.path || hasPassedRoot) ? own : nearestFile([PROJECT_FILE], join(root, PROJECT_FILE), root)
  const missing = [...new Set([...(own?.missing ?? []), ...found.missing])]
  const { path } = found
  return new ProjectFile(root, missing, path, path && (unsaved?.(path) ?? read(path)))
}

function read(path: string): string | Error {
  try {
    return readFileSync(path, 'utf8')
  } catch (thrown) {
    if (thrown instanceof Error) return thrown
    throw thrown
  }
}
