import { debuglog } from 'node:util'
import { type Diagnostic, formatDiagnostic, ShaderError } from '@polyshade/compiler'
import picocolors from 'picocolors'
import { isTerminal, Progress } from './progress.js'
import { UsageError } from './usage-error.js'

export const EXIT = { shaderError: 1, badUsage: 2, internalError: 3 }

// picocolors would go by stdout, and colour any output in CI.
const { NO_COLOR, FORCE_COLOR } = process.env
const colors = picocolors.createColors(!NO_COLOR && (FORCE_COLOR ? !/^(0|false)$/.test(FORCE_COLOR) : isTerminal()))
const SEVERITY_COLORS = { error: colors.red, warning: colors.yellow, info: colors.cyan }

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

/** Tells the user of one run, and remembers its worst problem for the exit code. */
export class Reporter {
  exitCode = 0
  readonly diagnostics: Diagnostic[] = []
  /** Off when the command prints the diagnostics in another form. */
  printsDiagnostics = true
  /** Leaves out all but problems. */
  isQuiet = false
  private readonly progress = new Progress()

  /** Runs one piece of work, whose failure must not stop the rest. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work()
    } catch (thrown) {
      if (thrown instanceof ShaderError) this.report(thrown.diagnostics)
      else if (thrown instanceof UsageError) this.refuse(thrown)
      else {
        debuglog('polyshade')('%O', thrown)
        this.fail(`internal error: ${thrown} (NODE_DEBUG=polyshade shows where)`, EXIT.internalError)
      }
    }
  }

  async attemptEach<Item>(activity: string, items: readonly Item[], work: (item: Item) => unknown): Promise<void> {
    for (const [done, item] of items.entries()) {
      if (!this.isQuiet) this.progress.show(`${activity} ${done + 1} of ${items.length}`)
      await this.attempt(() => work(item))
    }
    this.progress.clear()
  }

  /** A line of the result, on stdout. */
  print(line: string): void {
    this.progress.clear()
    if (!this.isQuiet) console.log(line)
  }

  /** A line about the run, on stderr. */
  note(line: string): void {
    if (!this.isQuiet) this.printError(line)
  }

  refuse({ message }: UsageError): void {
    this.fail(message, EXIT.badUsage)
  }

  /** For a problem that has no place in a file. */
  fail(message: string, exitCode = EXIT.shaderError): void {
    this.printError(`${colors.red('polyshade:')} ${message}`, exitCode)
  }

  /** A binary is wrong, and has no lines to point at. */
  reportBinary(filename: string, message: string): void {
    this.printError(`${filename}: ${colors.red('error:')} ${message}`, EXIT.shaderError)
  }

  report(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) {
      this.diagnostics.push(diagnostic)
      if (diagnostic.severity === 'error') this.exitCode = Math.max(this.exitCode, EXIT.shaderError)
      if (this.printsDiagnostics) this.printError(`${inColor(diagnostic)}\n`)
    }
  }

  private printError(text: string, exitCode = 0): void {
    this.progress.clear()
    console.error(text)
    this.exitCode = Math.max(this.exitCode, exitCode)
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
