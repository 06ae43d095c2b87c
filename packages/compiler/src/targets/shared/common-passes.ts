import { findKnownValues } from '../../analysis/known-values.js'
import { type Module, type Ranges } from '../../ir/module.js'
import { boundLoops } from '../../lower/bound-loops.js'
import { lowerBufferViews } from '../../lower/buffer-views.js'
import { clampIndices } from '../../lower/clamp-indices.js'
import { type Inlining, inlinePointers } from '../../lower/inline-pointers.js'
import { orderEvaluation } from '../../lower/order-evaluation.js'
import { type Pass } from '../../lower/rewriter.js'
import { simplify } from '../../lower/simplify.js'
import { ifBoundsChecks, type Job, type TargetPass } from './backend.js'

/** How every target begins: afterwards evaluation order is settled, and each path is in bounds and starts at a variable. */
export function commonPasses<Own>(
  inlining: Inlining,
  guardsLoops: (job: Job<Own>) => boolean = () => true,
  beforeClamping: readonly TargetPass<Own>[] = [],
): TargetPass<Own>[] {
  return [
    shared(simplify),
    shared(orderEvaluation),
    (module, job) => run(job.boundsChecks && guardsLoops(job) ? guardLoops : noteRanges, module, job),
    inlinePointers(inlining),
    lowerBufferViews,
    ...beforeClamping,
    ifBoundsChecks(shared(clampIndices)),
  ]
}

const run = (pass: Pass, module: Module, { analysis }: Job): Module =>
  analysis.passMemory?.run(pass, module) ?? pass(module)

/** The pass runs once for all the targets of a shader. */
const shared =
  (pass: Pass): TargetPass =>
  (module, job) =>
    run(pass, module, job)

const withRanges = ({ structs, globals, functions }: Module, ranges: Ranges): Module => ({
  structs,
  globals,
  functions,
  ranges,
})

/** Notes the ranges that make guards needless. */
const noteRanges: Pass = (module) => withRanges(module, findKnownValues(module).ranges)

/** Notes them too, and guards the loops that they do not prove to end. */
const guardLoops: Pass = (module) => {
  const { ranges, unproven } = findKnownValues(module)
  return boundLoops(withRanges(module, ranges), unproven)
}
