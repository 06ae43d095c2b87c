// The style of all that holds no block: attributes, assignments, operators and lists.
import { Precedence } from '../syntax/operators.js'
import { Token } from '../syntax/tokens.js'
import { splitAfter, type Tree } from './brackets.js'
import { Breaks, type Group, type Layout } from './layout.js'
import { isSeparator, type Lexeme } from './lexemes.js'
import { hasSpaceBefore, precedenceAt } from './spacing.js'
import { tableOf } from './tables.js'

/** How many of the trees make up the attributes at their start. */
export function attributeCount(trees: readonly Tree[]): number {
  let count = 0
  while (trees[count]?.token === Token.At && trees[count + 1]?.token === Token.Identifier) {
    const hasArguments = trees[count + 2]?.token === Token.ParenOpen && trees[count + 1].first.text !== 'else'
    count += hasArguments ? 3 : 2
  }
  return count
}

export function writeAttributes(layout: Layout, trees: readonly Tree[]): void {
  for (const [index, attribute] of splitAfter(trees, (_, at) => trees[at + 1]?.token === Token.At).entries()) {
    if (index > 0) layout.line(Breaks.Never, 0)
    writeRun(layout, attribute)
  }
}

/** A statement, a member, a parameter or an argument, with its attributes and its separator. */
export function writeItem(layout: Layout, trees: readonly Tree[], indent = 1): void {
  const end = trees.findLastIndex(({ token }) => !isSeparator(token)) + 1
  const count = attributeCount(trees)
  if (count === 0 || count >= end) writeClause(layout, trees.slice(0, end), indent)
  else
    layout.group(() => {
      writeAttributes(layout, trees.slice(0, count))
      layout.line(Breaks.WithGroup, 0)
      layout.group(() => writeClause(layout, trees.slice(count, end)))
    })
  for (const { first } of trees.slice(end)) layout.token(first, false)
}

const assigns = ({ token }: Tree): boolean =>
  token === Token.Equal || (token >= Token.PlusEqual && token <= Token.ShiftRightEqual)

export const hasOperator = (trees: readonly Tree[]): boolean =>
  trees.some((_, index) => precedenceAt(trees, index) !== undefined)

/** Keywords and an expression, an assignment, or the list of a `case` or an `enable`. */
export function writeClause(layout: Layout, trees: readonly Tree[], indent = 1): void {
  const parts = splitAfter(trees, ({ token }) => isSeparator(token))
  if (parts.length > 1) return layout.group(() => writeFilled(layout, parts))
  const valueStart = trees.findIndex(assigns) + 1
  if (valueStart === 0 || valueStart === trees.length) return writeOperators(layout, trees, indent)

  const value = trees.slice(valueStart)
  writeRun(layout, trees.slice(0, valueStart - 1))
  layout.group(() => {
    layout.token(trees[valueStart - 1].first, true)
    // A call stays beside the `=` and breaks inside. Operands start a line, so that they line up.
    layout.line(hasOperator(value) ? Breaks.WithGroup : Breaks.AsNeeded)
    layout.group(() => writeOperators(layout, value, 0))
  })
}

function writeFilled(layout: Layout, parts: readonly Tree[][]): void {
  for (const [index, part] of parts.entries()) {
    const reach: Group = { last: 0 }
    if (index > 0) layout.line(Breaks.AsNeeded, 1, true, reach)
    layout.group(() => writeItem(layout, part), reach)
  }
}

/** Breaks before the operators that bind least, and before the others only where that is not enough. */
function writeOperators(layout: Layout, trees: readonly Tree[], indent: number): void {
  const loosest = trees.reduce(
    (least, _, index) => Math.min(least, precedenceAt(trees, index) ?? least),
    Precedence.Unary,
  )
  if (loosest === Precedence.Unary) return writeRun(layout, trees)
  const isCut = (index: number): boolean => index < trees.length && precedenceAt(trees, index) === loosest
  layout.group(() => {
    for (const [index, part] of splitAfter(trees, (_, at) => isCut(at + 1)).entries()) {
      if (index > 0) {
        layout.line(Breaks.WithGroup, indent)
        layout.token(part[0].first, true)
        if (part.length > 1) layout.line(Breaks.Never)
      }
      writeOperators(layout, index > 0 ? part.slice(1) : part, 1)
    }
  })
}

/** Trees that break only inside their brackets. */
function writeRun(layout: Layout, trees: readonly Tree[]): void {
  for (const [index, tree] of trees.entries()) {
    const isSpace = index > 0 && hasSpaceBefore(trees, index)
    const isRigid = tree.token === Token.TemplateOpen || trees[index - 2]?.token === Token.At
    if (!tree.inside) layout.token(tree.first, isSpace)
    else if (isRigid || tree.inside.every(isPlain)) layout.rigid(() => writeList(layout, tree, isSpace))
    else writeList(layout, tree, isSpace, calleeOf(trees, index))
  }
}

/** Brackets around these alone gain nothing by breaking, as in `f32(a.x)`. */
const isPlain = ({ token }: Tree): boolean =>
  token === Token.Identifier || token === Token.Dot || token === Token.Integer || token === Token.Float

/** The token before a bracket and any template list. */
function calleeOf(trees: readonly Tree[], index: number): Lexeme | undefined {
  return trees[index - (trees[index - 1]?.token === Token.TemplateOpen ? 2 : 1)]?.first
}

/** On one line, or else with a line for each item. A comma after the last item asks for the latter. */
function writeList(layout: Layout, { first, inside, close }: Tree, isSpace: boolean, callee?: Lexeme): void {
  const trees = inside ?? []
  const items = splitAfter(trees, ({ token }) => isSeparator(token))
  const table = tableOf(items, callee)
  const isPadded = first.token === Token.BraceOpen
  const ends = trees.at(-1)?.token === Token.Comma ? Breaks.Always : Breaks.WithGroup
  layout.group(() => {
    layout.token(first, isSpace)
    for (const [index, item] of items.entries()) {
      const reach: Group = { last: 0 }
      const isEmpty = item[0].token === Token.Semicolon
      if (index === 0) layout.line(ends, 1, isPadded)
      else layout.line(isEmpty ? Breaks.Never : (table?.breaks[index] ?? Breaks.WithGroup), 1, !isEmpty, reach)
      layout.pad(table?.paddings?.[index] ?? 0)
      // Beside other items, the later lines of one are indented.
      layout.group(() => writeItem(layout, item, items.length > 1 ? 1 : 0), reach)
    }
    if (!close) return
    layout.line(items.length > 0 ? ends : Breaks.Never, 0, isPadded)
    layout.token(close, false)
  })
}
