import { fail, type Span } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { type Expression, SyntaxKind } from '../../syntax/ast.js'
import { Cursor } from '../../syntax/cursor.js'
import { tokenize } from '../../syntax/lexer.js'
import { parseList } from '../../syntax/parse-expression.js'
import { unexpectedToken } from '../../syntax/syntax-errors.js'
import { Token } from '../../syntax/tokens.js'
import { type Edit, Joiner, removal } from '../joined-file.js'
import { Nodes, Within } from './nodes.js'

export const MAY_HAVE_CONDITIONS = /@[\s\x85\u200e\u200f]*(?:if|elif|else|\/)/

/** The value of a condition, by its name. */
export type Conditions = (name: string) => boolean

/** `@if`, `@elif` or `@else`. */
interface Guard extends Span {
  readonly name: string
  readonly holds: boolean
}

/** Takes out each node whose condition is false, and the attribute of each whose condition is true. */
export function applyConditions(file: SourceFile, conditions: Conditions): SourceFile {
  if (!MAY_HAVE_CONDITIONS.test(file.text)) return file
  const edits = new Selector(file, conditions).select()
  if (edits.length === 0) return file
  const joiner = new Joiner(file)
  joiner.copyEdited(file, edits)
  return joiner.finish()
}

class Selector {
  private readonly cursor: Cursor
  private readonly nodes: Nodes
  private readonly edits: Edit[] = []
  /** For the token after each node of a chain, whether the chain has chosen a node yet. */
  private readonly chains = new Map<number, boolean>()
  /** Guards inside a removed node are still checked, but need no edit. */
  private removedUntil = 0

  constructor(
    private readonly file: SourceFile,
    private readonly conditions: Conditions,
  ) {
    const tokens = tokenize(file.text)
    if (tokens.refusal) throw tokens.refusal
    this.cursor = new Cursor(tokens, 'wgsl')
    this.nodes = new Nodes(this.cursor, tokens.data)
  }

  select(): Edit[] {
    const { cursor } = this
    while (!cursor.sees(Token.End)) {
      if (cursor.sees(Token.At)) this.attributedNode()
      else cursor.advance()
    }
    return this.edits
  }

  private attributedNode(): void {
    const { cursor, nodes } = this
    const first = cursor.mark
    const { start } = cursor
    const [guard, second] = this.guards()
    if (!guard) return
    if (second) fail(second, 'invalid-attribute', second.name, `cannot share a node with @${guard.name}`)
    const within = nodes.within(first)
    if (within === Within.Nothing || cursor.sees(Token.Else))
      fail(
        guard,
        'invalid-attribute',
        guard.name,
        'must stand before a declaration, member, statement or switch clause',
      )
    if (!this.areWrittenTogether(guard.start, cursor.start))
      fail(
        guard,
        'invalid-attribute',
        guard.name,
        'cannot guard an #include; guard what the file declares, or import it',
      )

    const isSettled = guard.name === 'if' ? false : this.chains.get(first)
    if (isSettled === undefined) fail(guard, 'invalid-attribute', guard.name, 'must follow a node with @if or @elif')
    const body = cursor.mark
    nodes.skip(within)
    if (guard.name !== 'else') this.chains.set(cursor.mark, isSettled || guard.holds)
    if (start >= this.removedUntil) {
      const removed = guard.holds && !isSettled ? guard : { start, end: cursor.previousEnd }
      this.edits.push(removal(this.file.text, removed))
      this.removedUntil = removed.end
    }
    cursor.seek(body)
  }

  private areWrittenTogether(first: number, second: number): boolean {
    const [a, b] = [this.file.origin(first), this.file.origin(second)]
    return a.file === b.file && b.start - a.start === second - first
  }

  /** Reads a run of attributes. */
  private guards(): Guard[] {
    const { cursor } = this
    const guards: Guard[] = []
    while (cursor.sees(Token.At)) {
      const { start } = cursor
      cursor.advance()
      if (cursor.sees(Token.End)) break
      const name = cursor.text
      cursor.advance()
      if (name === 'if' || name === 'elif' || name === 'else') {
        const holds = name === 'else' || this.condition(name)
        guards.push({ start, end: cursor.previousEnd, name, holds })
      } else if (cursor.sees(Token.ParenOpen)) this.nodes.step()
    }
    return guards
  }

  private condition(attribute: string): boolean {
    const { cursor } = this
    const { span } = cursor
    if (!cursor.sees(Token.ParenOpen)) throw unexpectedToken(cursor, "'('")
    const list = parseList(cursor, Token.ParenClose, "')'")
    if (cursor.isStalled) throw cursor.problems[0]
    if (list.length !== 1) fail(span, 'invalid-attribute', attribute, 'takes one condition')
    return this.evaluate(list[0], attribute)
  }

  /** Looks at every operand, so that a fault shows whatever the conditions are. */
  private evaluate(node: Expression, attribute: string): boolean {
    if (node.token === Token.True || node.token === Token.False) return node.token === Token.True
    if (node.kind === SyntaxKind.Identifier && !node.list) return this.conditions(node.name.text)
    if (node.kind === SyntaxKind.Unary && node.token === Token.Bang) return !this.evaluate(node.left, attribute)
    if (node.token !== Token.AndAnd && node.token !== Token.OrOr)
      fail(node, 'invalid-attribute', attribute, "takes only conditions, true and false, joined by '!', '&&' and '||'")
    const operands: Expression[] = []
    let rest: Expression = node
    for (; rest.kind === SyntaxKind.Binary && rest.token === node.token; rest = rest.left) operands.push(rest.right)
    const values = [rest, ...operands.reverse()].map((operand) => this.evaluate(operand, attribute))
    return node.token === Token.AndAnd ? !values.includes(false) : values.includes(true)
  }
}
