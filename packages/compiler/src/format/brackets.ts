// Nests tokens by their brackets. The parser's tree cannot serve, since it holds only one branch of each condition.
import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import { closesBracket, opensBracket, type Token } from '../syntax/tokens.js'
import type { Lexeme } from './lexemes.js'

/** A token or, if it opens a bracket, all up to the closing one. */
export interface Tree {
  readonly token: Token
  readonly first: Lexeme
  readonly inside: Tree[] | null
  /** Null too for a bracket that another branch of an `#ifdef` opens again, or that another file closes. */
  close: Lexeme | null
}

/** The parser does not count every bracket, such as those of a `switch` around its clauses. */
const DEEPEST = 3 * LIMITS.syntaxNesting

export function nest(lexemes: readonly Lexeme[]): Tree[] {
  const module: Tree[] = []
  /** Null stands for a bracket that the first branch of an `#ifdef` has closed, and that the second will close too. */
  const open: (Tree | null)[] = []
  /** How many were open at each `#ifdef` around this place. */
  const depths: number[] = []
  const innermost = (): Tree[] => open.findLast((tree) => tree !== null)?.inside ?? module
  for (const first of lexemes) {
    for (const { kind } of first.trivia) {
      if (kind === 'if') depths.push(open.length)
      else if (kind === 'endif') depths.pop()
      else if (kind === 'else') {
        const depth = depths.at(-1) ?? open.length
        while (open.length < depth) open.push(null)
        open.length = depth
      }
    }
    const { token } = first
    const last = open.at(-1)
    if (closesBracket(token) && last?.token === token - 1) {
      last.close = first
      open.pop()
      continue
    }
    if (closesBracket(token) && last === null) open.pop()
    const tree: Tree = { token, first, inside: opensBracket(token) ? [] : null, close: null }
    innermost().push(tree)
    if (tree.inside && open.push(tree) > DEEPEST)
      fail(first.start, 'limit-exceeded', 'the nesting of brackets', DEEPEST)
  }
  return module
}

/** Cuts a list after each tree that passes the test. */
export function splitAfter(trees: readonly Tree[], isLast: (tree: Tree, index: number) => boolean): Tree[][] {
  const parts: Tree[][] = []
  let start = 0
  for (const [index, tree] of trees.entries())
    if (isLast(tree, index) || index === trees.length - 1) parts.push(trees.slice(start, (start = index + 1)))
  return parts
}
