import type { Row } from './row.js'

const HEADINGS = ['Measure', 'Beside', 'Figure', 'Quartiles', 'Target', 'Holds', 'From']

const rounded = (value: number): string => value.toFixed(Math.abs(value) < 10 ? 2 : Math.abs(value) < 100 ? 1 : 0)

function cellsOf({ measure, beside = '', figure, unit, target, detail = '' }: Row): string[] {
  const inUnit = (value: string): string => (unit.startsWith('x') ? `${value}${unit}` : `${value} ${unit}`)
  const [median, spread] =
    typeof figure === 'number' ? [figure, ''] : [figure.median, `${rounded(figure.low)} to ${rounded(figure.high)}`]
  const [bound, holds] = !target
    ? ['', undefined]
    : 'atLeast' in target
      ? [`≥ ${target.atLeast}`, median >= target.atLeast]
      : [`≤ ${target.atMost}`, median <= target.atMost]
  return [measure, beside, inUnit(rounded(median)), spread, bound, holds ? 'yes' : target ? '**no**' : '', detail]
}

/** Markdown that is also aligned for a terminal. */
export function tableOf(rows: readonly Row[]): string {
  const lines = [HEADINGS, ...rows.map(cellsOf)]
  const widths = HEADINGS.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)))
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n')
}
