// Matrices, arrays and long lists of numbers, whose rows mean something to their reader.
import { Token } from '../syntax/tokens.js'
import type { Tree } from './brackets.js'
import { Breaks } from './layout.js'
import { type Lexeme, startsLine } from './lexemes.js'

/** With its comma. */
type Item = readonly Tree[]

/** Each list has an entry for each item. */
export interface Table {
  readonly breaks: readonly Breaks[]
  /** The spaces before it that align it to the right in its column. */
  readonly paddings?: readonly number[]
}

const COMPOSITE = /^(?:array|mat([234])x([234])[fh]?)$/
/** One more than a vector has. */
const FEWEST_NUMBERS = 5

export function tableOf(items: readonly Item[], callee: Lexeme | undefined): Table | undefined {
  if (items.length < 2) return undefined
  const [isComposite, columns, rows] = COMPOSITE.exec(callee?.text ?? '') ?? []
  const areNumbers = items.every(isNumber)
  if (!isComposite && !(areNumbers && items.length >= FEWEST_NUMBERS)) return undefined

  const written = items.map(([{ first }], index) => index === 0 || startsLine(first))
  if (written.includes(true, 1)) {
    const paddings = areNumbers ? alignment(items, written) : undefined
    const inRow = paddings ? Breaks.Never : Breaks.AsNeeded
    return { breaks: written.map((startsRow) => (startsRow ? Breaks.Always : inRow)), paddings }
  }
  // A line holds one column of a matrix, as its constructor takes them.
  if (items.length === Number(columns) * Number(rows))
    return { breaks: items.map((_, index) => (index % Number(rows) === 0 ? Breaks.WithGroup : Breaks.AsNeeded)) }
  return areNumbers ? { breaks: items.map(() => Breaks.AsNeeded) } : undefined
}

const valueOf = (item: Item): Item => (item.at(-1)?.token === Token.Comma ? item.slice(0, -1) : item)

function isNumber(item: Item): boolean {
  const value = valueOf(item)
  const token = value.at(-1)?.token
  const isLiteral = token === Token.Integer || token === Token.Float
  return isLiteral && value.length === (value[0].token === Token.Minus ? 2 : 1)
}

/** Only where the author lined the numbers up, in rows of one length with no comment inside. */
function alignment(items: readonly Item[], startsRow: readonly boolean[]): number[] | undefined {
  const length = startsRow.indexOf(true, 1)
  if (length === 1 || startsRow.some((starts, index) => starts !== (index % length === 0))) return undefined
  if (items.some((item) => item.some(({ first }, at) => first.trivia.length > 0 && (at > 0 || first.breaks === 0))))
    return undefined
  const firsts = items.map(([{ first }]) => first)
  const margins = new Set(firsts.filter(({ breaks }) => breaks > 0).map(({ blanks }) => blanks))
  if (margins.size < 2 && !firsts.some(({ breaks, blanks }) => breaks === 0 && blanks > 1)) return undefined

  const widths = items.map((item) => valueOf(item).reduce((sum, { first }) => sum + first.text.length, 0))
  const widest = widths.slice(0, length)
  for (const [index, width] of widths.entries()) widest[index % length] = Math.max(widest[index % length], width)
  const paddings = widths.map((width, index) => widest[index % length] - width)
  return paddings.some((padding) => padding > 0) ? paddings : undefined
}
