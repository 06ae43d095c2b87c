import h from 'crelt'

export type Cell = string | number | Node | undefined

const MOST_ROWS = 500

/** Nothing, if there are no rows. Columns of numbers are set to the right. */
export function table(caption: string, headings: string[], rows: Cell[][]): HTMLElement[] {
  if (rows.length === 0) return []
  const shown = rows.slice(0, MOST_ROWS)
  const kinds = headings.map((_, i) => ({ class: shown.some((row) => typeof row[i] === 'number') ? 'number' : null }))
  const spell = (cell: Cell): string | Node => (typeof cell === 'number' ? cell.toLocaleString('en') : (cell ?? ''))
  const head = headings.map((heading, i) => h('th', { scope: 'col', ...kinds[i] }, heading))
  const body = shown.map((row) => h('tr', ...row.map((cell, i) => h('td', kinds[i], spell(cell)))))
  const title = rows.length > MOST_ROWS ? `${caption} (the first ${MOST_ROWS} of ${rows.length})` : caption
  return [h('table', h('caption', title), h('thead', h('tr', head)), h('tbody', body))]
}
