// Takes out the braces and each `else` that a statement can spare.
//
//   if c { return; } else { f(); }   ->   if c { return; } f();
//   if a == b {} else { f(); }       ->   if a != b { f(); }
import { BOOL, Scalar } from '../ir/types.js'
import * as ast from '../syntax/ast.js'
import { isUnary } from '../syntax/operators.js'
import { tokenAt } from '../syntax/print-expression.js'
import { Token } from '../syntax/tokens.js'
import { updateIf } from '../syntax/update.js'
import { binary, unary } from './build.js'
import type { Facts } from './facts.js'

export const isValueDeclaration = (node: ast.Statement): node is ast.ValueDeclaration =>
  node.kind === 'var' || node.kind === 'let' || node.kind === 'const' || node.kind === 'override'

export const isEmpty = ({ attributes, statements }: ast.Block): boolean =>
  attributes.length === 0 && statements.length === 0

/** Puts a statement ahead of those that follow it, which are listed last first. */
export function addTidied(node: ast.Statement, reversed: ast.Statement[]): void {
  if (node.kind === 'block' && canOpen(node, reversed)) {
    for (const statement of node.statements.toReversed()) reversed.push(statement)
  } else if (node.kind === 'if' && node.otherwise && leavesBeforeElse(node) && canFollow(node.otherwise, reversed)) {
    addTidied(node.otherwise, reversed)
    reversed.push(updateIf(node, node.condition, node.body, null))
  } else reversed.push(node)
}

/** Braces stay around declarations that more code follows, so that it can reuse their names. */
const canOpen = ({ attributes, statements }: ast.Block, following: readonly ast.Statement[]): boolean =>
  attributes.length === 0 && (following.length === 0 || !statements.some(isValueDeclaration))

const canFollow = (otherwise: ast.If | ast.Block, following: readonly ast.Statement[]): boolean =>
  otherwise.kind === 'if' || canOpen(otherwise, following)

/** Whether the `else` is only what would follow anyway. */
function leavesBeforeElse({ attributes, body }: ast.If): boolean {
  const last = body.statements.at(-1)?.kind
  return attributes.length === 0 && (last === 'return' || last === 'break' || last === 'continue')
}

export function tidyIf(facts: Facts, node: ast.If): ast.If {
  const { condition, body, otherwise } = node
  if (otherwise?.kind !== 'block' || otherwise.attributes.length > 0) return node
  const { statements } = otherwise
  if (statements.length === 0) return updateIf(node, condition, body, null)
  if (isEmpty(body)) return updateIf(node, not(facts, condition), otherwise, null)
  const [first] = statements
  const isChain = statements.length === 1 && first.kind === 'if' && first.attributes.length === 0
  return isChain ? updateIf(node, condition, body, first) : node
}

const OPPOSITES: Partial<Record<Token, Token>> = {
  [Token.Less]: Token.GreaterEqual,
  [Token.GreaterEqual]: Token.Less,
  [Token.Greater]: Token.LessEqual,
  [Token.LessEqual]: Token.Greater,
  [Token.EqualEqual]: Token.BangEqual,
  [Token.BangEqual]: Token.EqualEqual,
}

function not(facts: Facts, condition: ast.Expression): ast.Expression {
  if (isUnary(condition, Token.Bang)) return condition.left
  const at = tokenAt(condition)
  if (condition.kind === ast.SyntaxKind.Binary) {
    const { left, token, right } = condition
    const opposite = OPPOSITES[token]
    // A NaN fails a comparison and its opposite alike.
    const mayBeNaN = (facts.typeOf(left).scalar | facts.typeOf(right).scalar) & Scalar.ConcreteFloat
    if (opposite && !mayBeNaN) return binary(facts, left, opposite, right, BOOL, at)
  }
  return unary(facts, Token.Bang, condition, BOOL, at)
}
