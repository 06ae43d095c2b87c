import { expecting, group, type Schema } from './option.js'

export interface FormatOptions {
  /** The spaces in one level, or a tab. By default, 2. */
  indent?: number | 'tab'
  /** The columns that a line should fit in. By default, 100. */
  width?: number
  /** The name in diagnostics. */
  filename?: string
}

const WIDEST_INDENT = 16

const isCount = (value: unknown, most = Number.POSITIVE_INFINITY): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= most

/** What a project can choose of the formatter's style. */
export const STYLE_OPTIONS: Schema<Omit<FormatOptions, 'filename'>> = {
  indent: expecting(
    `a number of spaces from 1 to ${WIDEST_INDENT}, or 'tab'`,
    (value) => value === 'tab' || isCount(value, WIDEST_INDENT),
  ),
  width: expecting('a number of columns', (value) => isCount(value)),
}

export function checkFormatOptions(options: FormatOptions): void {
  const filename = expecting('a string', (value) => typeof value === 'string')
  const fault = group({ ...STYLE_OPTIONS, filename }).faultIn(options, '')
  if (fault) throw new TypeError(fault)
}
