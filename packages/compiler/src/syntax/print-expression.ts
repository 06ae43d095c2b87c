// The half of the printer that writes tokens and expressions. `print.ts` says how to give it another layout.
import type { Marks } from '../diagnostics/marks.js'
import {
  type Binary,
  type Expression,
  type Identifier,
  type Index,
  type Literal,
  type Member,
  SyntaxKind,
} from './ast.js'
import { leftPrecedence, operatorText, Precedence, precedenceOf, rightPrecedence } from './operators.js'
import { Token } from './tokens.js'

// biome-ignore format: one row
const enum Char { And = 38, Star = 42, Minus = 45, Slash = 47, Equal = 61, Greater = 62, Underscore = 95 }

function isWordPart(code: number): boolean {
  if (code >= 97) return code <= 122 || code > 127
  return code >= 65 ? code <= 90 || code === Char.Underscore : code >= 48 && code <= 57
}

/** Whether two tokens would be read as one, or as the start of a comment. */
function fuses(last: number, first: number): boolean {
  if (last === Char.Minus || last === Char.And) return first === last
  if (last === Char.Slash) return first === Char.Star
  if (last === Char.Greater) return first === Char.Equal
  return isWordPart(last) && isWordPart(first)
}

/** Whether a shift or comparison that passes `test` may be printed outside all brackets. */
function exposes(node: Expression, test: (operator: Token) => boolean): boolean {
  if (node.kind !== SyntaxKind.Binary || precedenceOf(node) > Precedence.Shift) return false
  return test(node.token) || exposes(node.right, test) || exposes(node.left, test)
}

const opensTemplate = (operator: Token): boolean => operator === Token.Less
const closesTemplate = (operator: Token): boolean =>
  operator === Token.Greater || operator === Token.GreaterEqual || operator === Token.ShiftRight

/** Where the token stands that says most about an expression: its operator, its member's name, or else its first. */
export function tokenAt(node: Expression): number {
  if (node.kind === SyntaxKind.Member) return node.end - node.name.text.length
  return node.kind === SyntaxKind.Binary ? node.operatorAt : node.start
}

export function cannotPrint(): never {
  throw new Error('a tree with a syntax error cannot be printed')
}

export class ExpressionPrinter {
  protected out = ''
  private last = 0

  constructor(
    private readonly source: string,
    private readonly marks: Marks | null = null,
  ) {}

  /** Writes a token, and maps it to the source if it has a place there. */
  protected write(token: string, at = -1, name?: string): void {
    if (fuses(this.last, token.charCodeAt(0))) this.out += ' '
    if (this.marks !== null && at >= 0) this.marks.add(this.out.length, at, name)
    this.out += token
    this.last = token.charCodeAt(token.length - 1)
  }

  /** Writes punctuation or a blank, which fuses with nothing on either side. */
  protected put(punctuation: string): void {
    this.out += punctuation
    this.last = 0
  }

  /** Encloses the expression if it binds less tightly than its place `needs`. */
  protected expression(node: Expression, needs = Precedence.Any): void {
    switch (node.kind) {
      case SyntaxKind.Identifier:
        return this.identifier(node)
      case SyntaxKind.Literal:
        return needs === Precedence.Postfix ? this.enclosed(node) : this.literal(node)
      case SyntaxKind.Call:
        this.identifier(node.left)
        return this.arguments(node.list)
      case SyntaxKind.Member:
        this.expression(node.left, Precedence.Postfix)
        this.put('.')
        return this.memberName(node)
      case SyntaxKind.Index:
        if (this.enclosesBase(node)) this.enclosed(node.left)
        else this.expression(node.left, Precedence.Postfix)
        this.put('[')
        this.expression(node.right)
        return this.put(']')
      case SyntaxKind.Unary:
        if (needs > Precedence.Unary) return this.enclosed(node)
        this.write(operatorText(node.token), node.start)
        return this.expression(node.left, Precedence.Unary)
      case SyntaxKind.Binary:
        return needs > precedenceOf(node) ? this.enclosed(node) : this.binary(node)
      default:
        cannotPrint()
    }
  }

  protected enclosed(node: Expression): void {
    this.put('(')
    this.expression(node)
    this.put(')')
  }

  /** Whether to enclose the base of an index that has no need of it. */
  protected enclosesBase(_index: Index): boolean {
    return false
  }

  protected literal({ start, end }: Literal): void {
    this.write(this.source.slice(start, end), start)
  }

  protected identifier({ name, start, list }: Identifier): void {
    this.write(name.text, start)
    if (list) this.template(list)
  }

  protected memberName(node: Member): void {
    this.write(node.name.text, tokenAt(node))
  }

  private binary(node: Binary): void {
    const { token, left, right } = node
    this.expression(left, leftPrecedence(node))
    this.operator(node)
    // `a<b>>c` would be read as the template `a<b>`.
    const isTemplateLike = token === Token.Less && right.token === Token.ShiftRight
    this.expression(right, isTemplateLike ? Precedence.Unary : rightPrecedence(node))
  }

  protected operator({ token, operatorAt }: Binary): void {
    this.write(operatorText(token), operatorAt)
  }

  protected template(args: readonly Expression[]): void {
    for (let i = 0; i < args.length; i++) {
      this.put(i === 0 ? '<' : ',')
      this.expression(args[i], Precedence.Sum)
    }
    this.write('>')
  }

  /** In `f(a<b,c>d)` the comparisons would be read as a template list. */
  protected arguments(args: readonly Expression[]): void {
    let lastCloser = args.length - 1
    while (lastCloser > 0 && !exposes(args[lastCloser], closesTemplate)) lastCloser--
    this.put('(')
    for (let i = 0; i < args.length; i++) {
      if (i > 0) this.put(',')
      if (i < lastCloser && exposes(args[i], opensTemplate)) this.enclosed(args[i])
      else this.expression(args[i])
    }
    this.put(')')
  }
}
