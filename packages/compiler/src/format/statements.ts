// The style of declarations, statements and blocks.
import { Token } from '../syntax/tokens.js'
import { splitAfter, type Tree } from './brackets.js'
import { attributeCount, hasOperator, writeAttributes, writeClause, writeItem } from './expressions.js'
import { Breaks, type Layout } from './layout.js'
import type { Lexeme } from './lexemes.js'

export function writeModule(layout: Layout, trees: readonly Tree[], end: Lexeme): void {
  writeStatements(layout, trees, 0)
  layout.line(Breaks.Always, 0)
  layout.token(end, false)
}

function writeStatements(layout: Layout, trees: readonly Tree[], indent: number): void {
  let isAfterGuardedBlock = false
  for (const statement of statementsOf(trees)) {
    const guard = statement[attributeCount(statement)]?.token === Token.BraceOpen ? statement[1]?.first.text : undefined
    // `} @else {` reads as `} else {` does.
    const continues = isAfterGuardedBlock && (guard === 'elif' || guard === 'else')
    layout.line(continues ? Breaks.Never : Breaks.Always, indent)
    layout.group(() => writeStatement(layout, statement))
    isAfterGuardedBlock = guard === 'if' || guard === 'elif'
  }
}

const isImport = ({ token, first }: Tree): boolean => token === Token.Reserved && first.text === 'import'

/** Each keeps any `;` that is left over after it. A `}` stands alone only where a second branch closes a block again. */
function statementsOf(trees: readonly Tree[]): Tree[][] {
  return splitAfter(trees, ({ token }, index) => {
    const next = trees.at(index + 1)?.token
    const ends = token === Token.Semicolon || token === Token.BraceOpen || token === Token.BraceClose
    return ends && next !== Token.Semicolon && next !== Token.Else
  })
}

function writeStatement(layout: Layout, trees: readonly Tree[]): void {
  if (trees.some(isImport) || !trees.some(({ token }) => token === Token.BraceOpen)) return writeItem(layout, trees)
  const has = (keyword: Token): boolean => trees.some(({ token }) => token === keyword)
  const isStruct = has(Token.Struct)
  const count = attributeCount(trees)
  if (count > 0) {
    writeAttributes(layout, trees.slice(0, count))
    layout.line(isStruct || has(Token.Fn) ? Breaks.Always : Breaks.Never, 0)
  }
  // An `if` has a header and a block for each `else`.
  for (const [index, part] of splitAfter(trees.slice(count), ({ token }) => token === Token.BraceOpen).entries()) {
    const block = part[part.length - 1]
    if (index > 0) layout.line(Breaks.Never, 0, part[0].token !== Token.Semicolon)
    if (block.token !== Token.BraceOpen) writeClause(layout, part)
    else {
      writeHeader(layout, part.slice(0, -1), block.first)
      writeBody(layout, block, isStruct)
    }
  }
}

/** After a condition of several lines, the brace has a line of its own, to show where the body starts. */
function writeHeader(layout: Layout, header: readonly Tree[], brace: Lexeme): void {
  if (header.length === 0) return layout.token(brace, true)
  layout.group(() => {
    writeClause(layout, header)
    layout.line(hasOperator(header) ? Breaks.WithGroup : Breaks.Never, 0)
    layout.token(brace, true)
  })
}

function writeBody(layout: Layout, { inside, close }: Tree, isStruct: boolean): void {
  const trees = inside ?? []
  if (!isStruct) writeStatements(layout, trees, 1)
  else
    for (const member of splitAfter(trees, ({ token }) => token === Token.Comma)) {
      layout.line(Breaks.Always)
      layout.group(() => writeItem(layout, member))
    }
  if (!close) return
  layout.line(trees.length > 0 ? Breaks.Always : Breaks.Never, 0, close.trivia.length > 0)
  layout.token(close, false)
}
