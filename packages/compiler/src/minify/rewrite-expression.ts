// The half of `rewrite.ts` that handles expressions. A `depth` counts how deeply a place is nested.
import * as ast from '../syntax/ast.js'
import { isShortCircuit } from '../syntax/operators.js'
import { updateList } from '../syntax/update.js'
import { withArguments, withOperand } from './build.js'
import type { Constants } from './constants.js'
import { type Facts, invalidShader } from './facts.js'
import { Inliner, LISTED } from './inlining.js'
import type { Plan } from './plan.js'
import { Simplifier, withoutAddress } from './simplify.js'

export class ExpressionRewriter {
  protected readonly inliner: Inliner
  protected readonly simplifier: Simplifier
  protected readonly constants: Constants

  constructor(
    protected readonly facts: Facts,
    protected readonly plan: Plan,
    mayNameTypes: boolean,
  ) {
    this.inliner = new Inliner(facts)
    this.simplifier = new Simplifier(facts, plan.steps, mayNameTypes)
    this.constants = this.simplifier.constants
  }

  /** A whole expression. Only the effect of an outermost call is sure to come after all its operands. */
  protected evaluate(node: ast.Expression, depth: number, takesConstant: boolean): ast.Expression {
    const { facts, inliner } = this
    if (node.kind === ast.SyntaxKind.Identifier) return inliner.replace(node, depth, takesConstant)
    if (!facts.hasEffect(node)) return this.expression(node, depth)
    if (node.kind !== ast.SyntaxKind.Call || node.list.some((arg) => facts.hasEffect(arg))) inliner.disturb(node)
    const done = this.expression(node, depth)
    inliner.disturb(done)
    return done
  }

  /** The left side of an assignment. A swizzle there keeps its lanes as they are written. */
  protected target(path: ast.Expression, depth: number): ast.Expression {
    const { facts } = this
    if (path.kind === ast.SyntaxKind.Member)
      return withOperand(facts, path, withoutAddress(this.target(path.left, depth)))
    if (path.kind !== ast.SyntaxKind.Index) return this.expression(path, depth)
    const base = this.keepsBase(path) ? path.left : this.target(path.left, depth)
    return this.simplifier.index(path, base, this.index(path, depth + facts.of(path).height))
  }

  /** A type, or what a call calls. */
  protected identifier(node: ast.Identifier, depth: number): ast.Identifier {
    const done = this.expression(node, depth)
    return done.kind === ast.SyntaxKind.Identifier ? done : invalidShader()
  }

  protected expression(node: ast.Expression, depth: number): ast.Expression {
    if (node.kind === ast.SyntaxKind.Identifier) {
      if (node.list) return this.simplifier.template(node, this.expressions(node.list, depth + 1))
      return this.inliner.replace(node, depth, false)
    }
    return this.constants.folded(this.operation(node, depth))
  }

  private expressions(nodes: readonly ast.Expression[], depth: number): readonly ast.Expression[] {
    return updateList(nodes, (node) => this.expression(node, depth))
  }

  private operation(node: ast.Expression, depth: number): ast.Expression {
    const { facts, inliner, simplifier } = this
    const inner = depth + 1
    switch (node.kind) {
      case ast.SyntaxKind.Call: {
        const callee = this.identifier(node.left, depth)
        const args = inliner.replaceConstants(node, this.expressions(node.list, inner), inner)
        return simplifier.call(withArguments(facts, node, callee, args))
      }
      case ast.SyntaxKind.Unary:
        return simplifier.unary(node, this.expression(node.left, inner))
      case ast.SyntaxKind.Member:
        return simplifier.member(node, this.expression(node.left, inner))
      case ast.SyntaxKind.Index: {
        // Were the base simplified to a variable, it would be read after the index has had its effect.
        const stays = facts.hasEffect(node.right) || this.keepsBase(node)
        return simplifier.index(node, stays ? node.left : this.expression(node.left, inner), this.index(node, inner))
      }
      case ast.SyntaxKind.Binary: {
        const left = this.expression(node.left, inner)
        if (isShortCircuit(node.token)) return simplifier.binary(node, left, this.skippable(left, node.right, inner))
        const operands = inliner.replaceConstants(node, [left, this.expression(node.right, inner)], inner)
        return simplifier.binary(node, operands[0], operands[1])
      }
      default:
        return node
    }
  }

  /** The right side of `&&` or `||`. */
  private skippable(left: ast.Expression, right: ast.Expression, depth: number): ast.Expression {
    const { inliner } = this
    const { stretch, loops } = inliner
    inliner.newStretch()
    // A compiler may skip this side altogether, and with it a binding's only use.
    if (!this.facts.isRuntime(left)) inliner.loops++
    const done = this.expression(right, depth)
    inliner.stretch = stretch
    inliner.loops = loops
    return done
  }

  private index({ right }: ast.Index, depth: number): ast.Expression {
    return this.inBlindSpot(() => this.expression(right, depth))
  }

  /** wgsl_reflect does not look into a selector or a `break if`, nor into an index unless it follows a name. */
  protected inBlindSpot(rewrite: () => ast.Expression): ast.Expression {
    const { inliner } = this
    const { barred } = inliner
    if (this.plan.forReaders) inliner.barred = LISTED
    const done = rewrite()
    inliner.barred = barred
    return done
  }

  /** Whether inlining the base of `a[i]` would put the index in a blind spot. */
  private keepsBase({ left, right }: ast.Index): boolean {
    return (
      this.plan.forReaders && left.kind === ast.SyntaxKind.Identifier && (this.facts.of(right).traits & LISTED) !== 0
    )
  }
}
