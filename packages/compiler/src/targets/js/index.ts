import { inlinePointers } from '../../lower/inline-pointers.js'
import { orderEvaluation } from '../../lower/order-evaluation.js'
import { expandUniformLoads } from '../../lower/uniform-loads.js'
import type { Backend } from '../shared/backend.js'
import { JS } from './description.js'
import { emitModule } from './emit/module.js'
import type { JsOptions } from './interface.js'
import { keepEveryFunction, lowerFixedBuffers, noteRanges } from './passes.js'

/** Nothing is simplified, so that a debugger finds each statement and each local of the source. */
export const js: Backend<JsOptions> = {
  ...JS,
  passes: [
    keepEveryFunction,
    orderEvaluation,
    noteRanges,
    inlinePointers({ inlineHandles: false }),
    lowerFixedBuffers,
    expandUniformLoads,
  ],
  emit: emitModule,
}
