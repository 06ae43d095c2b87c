import { asProblem, fail, type Span } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { type Expression, SyntaxKind } from '../../syntax/ast.js'
import { Cursor } from '../../syntax/cursor.js'
import { MAY_INCLUDE } from '../../syntax/include-directive.js'
import { tokenize } from '../../syntax/lexer.js'
import { parseList } from '../../syntax/parse-expression.js'
import { unexpectedToken } from '../../syntax/syntax-errors.js'
import { Token } from '../../syntax/tokens.js'
import { byStart, type Edit, edited, removal } from '../joined-file.js'
import { Nodes, Within } from './nodes.js'

export const MAY_HAVE_CONDITIONS = /@[\s\x85\u200e\u200f]*(?:if|elif|else|\/)/

/** The value of a condition, by its name. */
export type Conditions = (name: string) => boolean

/** `@if`, `@elif` or `@else`. */
interface Guard extends Span {
  readonly name: string
  readonly holds: boolean
}

/**
 * Takes out each node whose condition is false, and the attribute of each whose condition is true. A block at module
 * scope loses its braces too. `mayBePiece` is for a text that may be the inside of a function.
 */
export function applyConditions(file: SourceFile, conditions: Conditions, mayBePiece = false): SourceFile {
  if (!MAY_HAVE_CONDITIONS.test(file.text)) return file
  return edited(file, new Selector(file, conditions, mayBePiece).select().edits.sort(byStart))
}

/** Keeps the nodes of all branches, so that one parse finds the syntax errors of any. */
export function withoutGuards(file: SourceFile): SourceFile {
  if (!MAY_HAVE_CONDITIONS.test(file.text)) return file
  return edited(file, new Selector(file, () => true, false, true).select().edits.sort(byStart))
}

/** The outermost nodes that `applyConditions` takes out of a text that may be a piece, each with its attribute. */
export const nodesTurnedOff = (file: SourceFile, conditions: Conditions): readonly Span[] =>
  MAY_HAVE_CONDITIONS.test(file.text) ? new Selector(file, conditions, true).select().off : []

/** By offset, whether each include in a block at module scope is kept. It knows of none if the file is not whole. */
export function includesInBlocks(
  file: SourceFile,
  conditions: Conditions,
  mayBePiece: boolean,
): ReadonlyMap<number, boolean> {
  try {
    return MAY_HAVE_CONDITIONS.test(file.text)
      ? new Selector(file, conditions, mayBePiece).select().includes
      : new Map()
  } catch (thrown) {
    asProblem(thrown)
    return new Map()
  }
}

class Selector {
  private readonly cursor: Cursor
  private readonly nodes: Nodes
  readonly edits: Edit[] = []
  readonly off: Span[] = []
  /** By offset, for those in a block at module scope: whether it is kept. */
  readonly includes = new Map<number, boolean>()
  /** The marks of the braces that open a block at module scope. */
  private readonly blocks = new Set<number | undefined>()
  /** Where the last such block that was removed ends. */
  private removedBlockEnd = 0
  /** For the token after each node of a chain, whether the chain has chosen a node yet. */
  private readonly chains = new Map<number, boolean>()
  /** Guards inside a removed node are still checked, but need no edit. */
  private removedUntil = 0

  constructor(
    private readonly file: SourceFile,
    private readonly conditions: Conditions,
    private readonly mayBePiece: boolean,
    private readonly keepsAll = false,
  ) {
    const tokens = tokenize(file.text)
    if (tokens.refusal) throw tokens.refusal
    this.cursor = new Cursor(tokens, 'wgsl')
    this.nodes = new Nodes(this.cursor, tokens.data)
  }

  select(): this {
    const { cursor } = this
    while (!cursor.sees(Token.End)) {
      if (cursor.sees(Token.Include)) this.placeInclude()
      if (cursor.sees(Token.At)) this.attributedNode()
      else cursor.advance()
    }
    return this
  }

  private placeInclude(): void {
    const { start, mark } = this.cursor
    if (start < this.removedBlockEnd) this.includes.set(start, false)
    else if (this.blocks.has(this.nodes.openerOf(mark))) this.includes.set(start, true)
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
    const { mark: body, end: bodyStart } = cursor
    const isBlock = this.seesModuleBlock(first)
    if (isBlock && (guard.start > start || guard.end < cursor.previousEnd))
      fail(guard, 'invalid-attribute', guard.name, 'must be the only attribute of a block at module scope')
    if (isBlock) this.blocks.add(body)
    // A loop has room for only one `continuing`.
    const isKept = (guard.holds && !isSettled) || (this.keepsAll && !cursor.sees(Token.Continuing))
    nodes.skip(within)
    if (guard.name !== 'else') this.chains.set(cursor.mark, isSettled || guard.holds)
    if (start >= this.removedUntil) {
      const { previousEnd: end } = cursor
      if (!isKept) {
        this.remove({ start, end })
        this.off.push({ start, end })
        this.removedUntil = end
        if (isBlock) this.removedBlockEnd = end
      } else if (isBlock) {
        this.remove({ start, end: bodyStart })
        this.remove({ start: end - 1, end })
      } else this.remove(guard)
    }
    cursor.seek(body)
  }

  private remove(span: Span): void {
    this.edits.push(removal(this.file.text, span))
  }

  /** `first` is the mark of its attribute. */
  private seesModuleBlock(first: number): boolean {
    const { cursor, nodes } = this
    const opener = nodes.openerOf(first)
    if (!cursor.sees(Token.BraceOpen) || (opener !== undefined && !this.blocks.has(opener))) return false
    return !(this.mayBePiece && opener === undefined && nodes.holdsStatement())
  }

  private areWrittenTogether(first: number, second: number): boolean {
    const [a, b] = [this.file.origin(first), this.file.origin(second)]
    if (a.file !== b.file) return false
    // The lines of an `#ifdef` may be gone from between them.
    return (
      b.start - a.start === second - first ||
      (a.start < b.start && !MAY_INCLUDE.test(a.file.text.slice(a.start, b.start)))
    )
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
