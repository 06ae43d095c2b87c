// Before: `countOneBits(x) * y`
// After:  `int bits = bitCount(x);`, and `uint(bits) * y`

import { bitcast } from '../../builtins/make.js'
import type { SomeBuiltins } from '../../ir/builtin-names.js'
import { withScalar } from '../../ir/conversion.js'
import { ExpressionKind } from '../../ir/expression.js'
import { Trait } from '../../ir/traits.js'
import { Scalar } from '../../ir/types.js'
import { rewrite } from '../../lower/rewriter.js'
import { nativeCall } from '../../lower/sampling.js'
import { isEs } from './features.js'
import type { TargetPass } from './job.js'

/** These give a `lowp int`. */
const BIT_COUNTS: SomeBuiltins<string> = {
  countOneBits: 'bitCount',
  firstLeadingBit: 'findMSB',
  firstTrailingBit: 'findLSB',
}

/**
 * In ES an operation has the precision of its operands, and a literal has none. A result that is less than `highp`
 * would narrow all that is computed from it, so it goes through a variable first.
 */
export const widenResults: TargetPass = (module, job) => {
  if (!isEs(job)) return module
  return rewrite(module, {
    traits: Trait.FragileBuiltin,
    leave(node, rewriter) {
      if (node.kind !== ExpressionKind.Builtin) return node
      if (node.detail.name === 'unpack2x16float') return rewriter.pin(node, 'halves')
      const counter = BIT_COUNTS[node.detail.name]
      if (!counter) return node
      const count = nativeCall(node, counter, node.args, withScalar(node.type, Scalar.I32))
      return bitcast(node.type, rewriter.pin(count, 'bits'))
    },
  })
}
