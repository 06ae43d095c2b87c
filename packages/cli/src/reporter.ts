import { type Diagnostic, formatDiagnostic, ShaderError } from '@polyshade/compiler'
import picocolors from 'picocolors'
import { UsageError } from './usage-error.js'

const SHADER_ERROR = 1
const BAD_USAGE = 2

// picocolors looks at stdout alone, and colours any output in CI.
const colors = picocolors.createColors(
  picocolors.isColorSupported && (process.stderr.isTTY === true || Boolean(process.env.FORCE_COLOR)),
)
const SEVERITY_COLORS = { error: colors.red, warning: colors.yellow, info: colors.cyan }

/** Writes problems to stderr, and remembers the worst for the exit code. */
export class Reporter {
  exitCode = 0
  readonly diagnostics: Diagnostic[] = []
  /** Off when the command prints the diagnostics in another form. */
  printsDiagnostics = true

  /** Runs one piece of work, whose failure must not stop the rest. */
  async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work()
    } catch (thrown) {
      if (thrown instanceof ShaderError) this.report(thrown.diagnostics)
      else if (thrown instanceof UsageError) {
        console.error(`${colors.red('polyshade:')} ${thrown.message}`)
        this.exitCode = BAD_USAGE
      } else throw thrown
      return undefined
    }
  }

  /** A binary is wrong, and has no lines to point at. */
  reportBinary(filename: string, message: string): void {
    console.error(`${filename}: ${colors.red('error:')} ${message}`)
    this.exitCode = Math.max(this.exitCode, SHADER_ERROR)
  }

  /** For a failed check that has no place in a shader. */
  fail(message: string): void {
    console.error(`${colors.red('polyshade:')} ${message}`)
    this.exitCode = Math.max(this.exitCode, SHADER_ERROR)
  }

  report(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) {
      this.diagnostics.push(diagnostic)
      if (diagnostic.severity === 'error') this.exitCode = Math.max(this.exitCode, SHADER_ERROR)
      if (this.printsDiagnostics) console.error(`${inColor(diagnostic)}\n`)
    }
  }
}

function inColor(diagnostic: Diagnostic): string {
  const paint = SEVERITY_COLORS[diagnostic.severity]
  const label = `${diagnostic.severity}:`
  const frame = diagnostic.frame.replace(/\^+$/, (carets) => paint(carets))
  return formatDiagnostic({ ...diagnostic, frame, message: colors.bold(diagnostic.message) }).replace(
    ` ${label} `,
    ` ${paint(label)} `,
  )
}
