import { asProblem, NOWHERE, offsetOf, type Place, type Problem, type Severity } from './problem.js'
import type { Origin, SourceFile } from './source-file.js'

export interface SourceLocation {
  filename: string
  /** From 1. */
  line: number
  /** From 1, in UTF-16 code units. */
  column: number
  length: number
}

export interface DiagnosticNote {
  message: string
  location?: SourceLocation
}

export interface Diagnostic extends SourceLocation {
  severity: Severity
  /** Stable and kebab-case, such as `unknown-identifier`. */
  code: string
  message: string
  notes: DiagnosticNote[]
  /** The source line, with the fault underlined. */
  frame: string
}

/** Thrown for a shader that is wrong, or that the target cannot express. */
export class ShaderError extends Error {
  override readonly name = 'ShaderError'

  constructor(readonly diagnostics: Diagnostic[]) {
    super(diagnostics.map(formatDiagnostic).join('\n\n'))
  }
}

/** `file:line:column: severity: message [code]`, then the code frame and the notes. */
export function formatDiagnostic(diagnostic: Diagnostic): string {
  const { severity, message, code, frame, notes } = diagnostic
  const lines = notes.map(
    ({ message, location }) => `  note: ${location ? `${where(location)}: ` : ''}${message.replaceAll('\n', '\n  ')}`,
  )
  return [`${where(diagnostic)}: ${severity}: ${message} [${code}]`, frame, ...lines].join('\n')
}

/** A problem, or a host's own, whose code is not in the catalogue. */
type Finding = Pick<Problem, 'severity' | 'message' | 'place' | 'remarks'> & { readonly code: string }

export function toDiagnostic(problem: Finding, file: SourceFile): Diagnostic {
  const origin = originOf(problem.place, file)
  const location = locationOf(origin)
  return {
    severity: problem.severity,
    code: problem.code,
    message: problem.message,
    ...location,
    notes: problem.remarks.map(({ message, place, file: other = file }) =>
      place === NOWHERE ? { message } : { message, location: locationOf(originOf(place, other)) },
    ),
    frame: codeFrame(location, origin.file),
  }
}

/** Runs a stage, and turns a problem that it throws into a `ShaderError`. */
export function reporting<Result>(file: SourceFile, stage: () => Result): Result {
  try {
    return stage()
  } catch (thrown) {
    throw errorIn(file, asProblem(thrown))
  }
}

export function errorIn(file: SourceFile, ...problems: Problem[]): ShaderError {
  return new ShaderError(problems.map((found) => toDiagnostic(found, file)))
}

const where = ({ filename, line, column }: SourceLocation): string => `${filename}:${line}:${column}`

function originOf(place: Place, file: SourceFile): Origin {
  const start = Math.max(0, offsetOf(place))
  return file.origin(start, typeof place === 'number' ? start + wordLength(file.text, start) : place.end)
}

function locationOf({ file, start, end }: Origin): SourceLocation {
  const { line, column } = file.position(start)
  return { filename: file.filename, line: line + 1, column: column + 1, length: end - start }
}

function wordLength(text: string, start: number): number {
  return /^\p{XID_Continue}+/u.exec(text.slice(start, start + 200))?.[0].length ?? 1
}

const FRAME_WIDTH = 120

function codeFrame({ line, column, length }: SourceLocation, file: SourceFile): string {
  // A minified shader is one long line, so show a window of it.
  const from = column > FRAME_WIDTH - 20 ? column - FRAME_WIDTH / 2 : 0
  const text = file.lineText(line - 1).slice(from, from + FRAME_WIDTH)
  const shown = text.replace(/[^\t\P{Cc}]/gu, ' ')
  const indent = shown.slice(0, column - 1 - from).replace(/[^\t]/g, ' ')
  const carets = '^'.repeat(Math.max(1, Math.min(length, shown.length - indent.length)))
  return `  ${line} | ${shown}\n  ${' '.repeat(String(line).length)} | ${indent}${carets}`
}
