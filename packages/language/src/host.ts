import type { CheckTarget, Diagnostic, FormatOptions, LinkOptions, WarningOptions } from '@polyshade/compiler'

type Eventually<Value> = Value | Promise<Value>

/** How the build treats a shader. */
export interface Settings extends LinkOptions {
  warnings?: WarningOptions
  /** What these would refuse is reported too. */
  check?: readonly CheckTarget[]
  format?: Pick<FormatOptions, 'indent' | 'width'>
  /** Faults in the file that holds these settings. A build stops at them, so nothing else is reported. */
  errors?: readonly Diagnostic[]
}

/** How the queries reach the files that are not open. A `LinkHost` is one. */
export interface Host {
  /** As for `link`. `shader` is the file being linked, whose project may have aliases. */
  resolve(specifier: string, importer: string, shader: string): Eventually<string | undefined>
  read(filename: string): Eventually<string | undefined>
  settingsOf?(shader: string): Eventually<Settings>
  /** The shaders of the workspace, where references and includers are looked for. */
  list?(): Eventually<readonly string[]>
  /** The shaders and folders in the folder that a specifier names. A folder's name ends in `/`. */
  entries?(folder: string, importer: string): Eventually<readonly string[]>
}

/** A stretch of a file. Offsets count UTF-16 code units in `Snapshot.read`'s text. */
export interface Site {
  readonly filename: string
  readonly start: number
  readonly end: number
}

export interface Edit extends Site {
  readonly text: string
}

export const keyOf = ({ filename, start }: Site): string => `${start}:${filename}`

export const baseName = (filename: string): string => filename.split(/[/\\]/).at(-1) ?? filename

export const stemOf = (filename: string): string => baseName(filename).replace(/\.[^.]*$/, '')

/** A request that cannot be met. Its message is for the user. */
export class Refusal extends Error {}
