import { findKnownValues } from '../../analysis/known-values.js'
import { boundLoops } from '../../lower/bound-loops.js'
import { lowerBufferViews } from '../../lower/buffer-views.js'
import { clampIndices } from '../../lower/clamp-indices.js'
import { type Inlining, inlinePointers } from '../../lower/inline-pointers.js'
import { orderEvaluation } from '../../lower/order-evaluation.js'
import { simplify } from '../../lower/simplify.js'
import { ifBoundsChecks, type TargetPass } from './backend.js'

/** How every target begins: afterwards evaluation order is settled, and each path is in bounds and starts at a variable. */
export function commonPasses(inlining: Inlining): TargetPass[] {
  return [
    simplify,
    orderEvaluation,
    analyzeValues,
    inlinePointers(inlining),
    lowerBufferViews,
    ifBoundsChecks(clampIndices),
  ]
}

/** Notes the ranges that make guards needless, and guards the loops that they do not prove to end. */
const analyzeValues: TargetPass = (module, job) => {
  const { ranges, unproven } = findKnownValues(module)
  const { structs, globals, functions } = module
  const known = { structs, globals, functions, ranges }
  // A browser answers for the safety of what WebGL runs.
  const isWebGl = job.options.target === 'glsl' && job.glslVersion === '300 es'
  return job.boundsChecks && !isWebGl ? boundLoops(known, unproven) : known
}
