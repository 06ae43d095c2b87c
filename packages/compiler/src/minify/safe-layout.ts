import * as ast from '../syntax/ast.js'
import { leftPrecedence, Precedence, precedenceOf } from '../syntax/operators.js'
import { Token } from '../syntax/tokens.js'
import { LISTED } from './inlining.js'
import { MinifiedLayout } from './layout.js'

const startsWithLiteral = (node: ast.Expression): boolean =>
  node.kind === ast.SyntaxKind.Literal || (node.kind === ast.SyntaxKind.Binary && startsWithLiteral(node.left))

/**
 * Adds the blanks and brackets that WGSL can spare but its readers cannot: Pixi's regular expressions, and the parser
 * of wgsl_reflect, which webgpu-utils has too.
 */
export class SafeLayout extends MinifiedLayout {
  /** Pixi's pattern for a resource takes the character before it, which the last resource's must not have taken. */
  protected override declaration(node: ast.Declaration): void {
    if (node.kind === 'var' && node.attributes.length > 0 && this.out !== '') this.put(' ')
    super.declaration(node)
  }

  /** Pixi needs this blank in `@location(0) name`. */
  protected override attribute(node: ast.Attribute): void {
    super.attribute(node)
    this.put(' ')
  }

  /** And this one in `var<uniform> name`. */
  protected override addressSpace(template: readonly ast.Expression[]): void {
    super.addressSpace(template)
    this.put(' ')
  }

  /** wgsl_reflect takes a first parenthesis to enclose the whole. */
  protected override condition(node: ast.Expression): void {
    if (this.startsEnclosed(node, Precedence.Any)) this.enclosed(node)
    else super.condition(node)
  }

  /** Whether the expression is printed with a parenthesis first. */
  private startsEnclosed(node: ast.Expression, needs: Precedence): boolean {
    switch (node.kind) {
      case ast.SyntaxKind.Index:
        return this.enclosesBase(node) || this.startsEnclosed(node.left, Precedence.Postfix)
      case ast.SyntaxKind.Member:
        return this.startsEnclosed(node.left, Precedence.Postfix)
      case ast.SyntaxKind.Binary:
        return needs > precedenceOf(node) || this.startsEnclosed(node.left, leftPrecedence(node))
      default:
        return node.kind === ast.SyntaxKind.Unary && needs > Precedence.Unary
    }
  }

  /** It looks into the index of `(a.b)[i]`, but not of `a.b[i]`. */
  protected override enclosesBase(node: ast.Index): boolean {
    return this.facts.of(node).enclosesBase && (this.facts.of(node.right).traits & LISTED) !== 0
  }

  /** It reads `a[i]-1` as `a[i]` and `-1`. */
  protected override operator(node: ast.Binary): void {
    super.operator(node)
    if (node.token === Token.Minus && startsWithLiteral(node.right)) this.put(' ')
  }

  /** It keeps only two statements of a case, but all of a block that comes first. */
  protected override caseBody(body: ast.Block): void {
    const { statements } = body
    if (statements.length < 3 && statements[1]?.kind !== 'block') return super.caseBody(body)
    this.put('{')
    super.caseBody(body)
    this.put('}')
  }
}
