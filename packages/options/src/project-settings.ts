// What a project's file may hold. It is a stored format: add a key only if it is worth keeping for good.
import type { CheckTarget, Diagnostic, WarningOptions } from '@polyshade/compiler'
import { CONSTANTS } from './constants.js'
import { faultAtStart, parseJsonc } from './jsonc.js'
import {
  CHECK_TARGET,
  COMMON_OPTIONS,
  type ConstantValue,
  expecting,
  firstFault,
  group,
  recordOf,
  type Schema,
  SourceFile,
  STYLE_OPTIONS,
  toDiagnostic,
  toggle,
} from './schema.js'

export interface ProjectSettings {
  /** Paths and globs count from the file's folder. */
  readonly aliases?: Record<string, string>
  readonly conditions?: Record<string, boolean>
  readonly constants?: Record<string, ConstantValue>
  readonly unchecked?: string | readonly string[]
  readonly check?: readonly CheckTarget[]
  readonly warnings?: WarningOptions
  readonly format?: { readonly indent?: number | 'tab'; readonly width?: number }
}

/** Those that are options of the plugin too, with the very same values. */
export const SHARED_OPTIONS = {
  conditions: recordOf(toggle()),
  constants: CONSTANTS,
  check: {
    faultIn: (value, path) =>
      expecting('an array of targets', Array.isArray).faultIn(value, path) ??
      firstFault([value].flat(), (name) => CHECK_TARGET.faultIn(name, 'target')),
  },
  warnings: COMMON_OPTIONS.warnings,
} satisfies Schema

const isText = (value: unknown): boolean => typeof value === 'string' && value !== ''

const SCHEMA: Schema<ProjectSettings> = {
  aliases: recordOf(expecting('a path', isText)),
  ...SHARED_OPTIONS,
  unchecked: expecting('a glob or an array of globs', (value) => [value].flat().every(isText)),
  format: group(STYLE_OPTIONS),
}

/** Each diagnostic quotes a line, so a file that is something else altogether must not get thousands. */
const MOST_FAULTS = 20

/** A file with an error has no settings. In place of its text, give the reason why it cannot be read. */
export function parseProjectSettings(
  filename: string,
  contents: string | Error,
): { settings: ProjectSettings; diagnostics: Diagnostic[] } {
  const file = new SourceFile(filename, contents instanceof Error ? '' : contents.replace(/^\uFEFF/, ''))
  const { value: settings = {}, faults } =
    contents instanceof Error
      ? { faults: [faultAtStart(`cannot read this file: ${contents.message}`)] }
      : parseJsonc<ProjectSettings>(file.text, group(SCHEMA))
  const diagnostics = faults.slice(0, MOST_FAULTS).map(({ message, offset, length }) => {
    const place = { start: offset, end: offset + length }
    return toDiagnostic({ severity: 'error', code: 'invalid-project-file', message, place, remarks: [] }, file)
  })
  return { settings, diagnostics }
}
