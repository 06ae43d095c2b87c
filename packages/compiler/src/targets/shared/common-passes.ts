import { clampIndices } from '../../lower/clamp-indices.js'
import { type Inlining, inlinePointers } from '../../lower/inline-pointers.js'
import { orderEvaluation } from '../../lower/order-evaluation.js'
import { simplify } from '../../lower/simplify.js'
import { ifBoundsChecks, type TargetPass } from './backend.js'
import { refuseBufferViews } from './buffer-views.js'

/** How every target begins: afterwards evaluation order is settled, and each path is in bounds and starts at a variable. */
export function commonPasses(inlining: Inlining): TargetPass[] {
  return [refuseBufferViews, simplify, orderEvaluation, inlinePointers(inlining), ifBoundsChecks(clampIndices)]
}
