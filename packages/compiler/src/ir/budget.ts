import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import type { Expression } from './expression.js'
import type { Block } from './statement.js'

/**
 * Bounds one step whose work is a product of two sizes in the source, such as a function's length and its copies.
 * The step pays as it goes, and is refused at `at`, the place that asked for too much.
 */
export class Budget {
  private spent = 0

  /** `what` names the things counted, for the message. */
  constructor(
    private readonly what: string,
    private readonly limit: number = LIMITS.expandedParts,
  ) {}

  spend(count: number, at: number): void {
    this.spent += count
    if (this.spent > this.limit) fail(Math.max(at, 0), 'limit-exceeded', `the count of ${this.what}`, this.limit)
  }

  /** An operand that is shared counts at each use, since later passes walk it there. */
  spendOnExpression(node: Expression, at: number): Expression {
    this.spend(1, at)
    for (let i = 0; i < node.args.length; i++) this.spendOnExpression(node.args[i], at)
    return node
  }

  spendOnBlock(block: Block, at: number): Block {
    this.spend(block.length, at)
    for (let i = 0; i < block.length; i++) {
      const { args, blocks } = block[i]
      for (let j = 0; j < args.length; j++) this.spendOnExpression(args[j], at)
      for (let j = 0; j < blocks.length; j++) this.spendOnBlock(blocks[j], at)
    }
    return block
  }
}
