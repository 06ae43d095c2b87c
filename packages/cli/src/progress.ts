const INTERVAL_MS = { terminal: 250, log: 3000 }
const ERASE_LINE = '\r\x1b[K'

export const isTerminal = (): boolean => process.stderr.isTTY === true && process.env.TERM !== 'dumb'

/** On a terminal, one line that is rewritten; in a log, a line now and then. A short run shows none. */
export class Progress {
  private shownAt?: number
  private isOnScreen = false

  show(text: string): void {
    const now = performance.now()
    this.shownAt ??= now
    if (now - this.shownAt < INTERVAL_MS[isTerminal() ? 'terminal' : 'log']) return
    this.shownAt = now
    this.isOnScreen = isTerminal()
    process.stderr.write(this.isOnScreen ? ERASE_LINE + text : `${text}\n`)
  }

  /** Makes way for other output. */
  clear(): void {
    if (this.isOnScreen) process.stderr.write(ERASE_LINE)
    this.isOnScreen = false
  }
}
