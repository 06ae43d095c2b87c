import { TypeKind } from '../../ir/types.js'
import { clampTexelLoads } from '../../lower/clamp-indices.js'
import { hoistTables } from '../../lower/constant-tables.js'
import { endWithReturn, shapeLoops } from '../../lower/control-flow.js'
import { polyfill } from '../../lower/polyfill.js'
import { storeByPart } from '../../lower/store-by-part.js'
import { expandUniformLoads } from '../../lower/uniform-loads.js'
import { zeroWorkgroupMemory } from '../../lower/zero-workgroup-memory.js'
import { type Backend, ifBoundsChecks } from '../shared/backend.js'
import { commonPasses } from '../shared/common-passes.js'
import { bindResources, passGlobals } from './bindings.js'
import { lowerMslBuiltins, MSL_GAPS } from './builtins.js'
import { copyPackedArguments, isUnpackedTriple } from './layout.js'
import { MslPrinter } from './printer.js'
import { isReservedInMsl } from './reserved.js'
import { mslStageIo } from './stage-io.js'

export const msl: Backend = {
  passes: [
    ...commonPasses({ inlineHandles: false }),
    ifBoundsChecks(clampTexelLoads),
    expandUniformLoads,
    zeroWorkgroupMemory,
    copyPackedArguments,
    storeByPart(isUnpackedTriple),
    polyfill(MSL_GAPS),
    lowerMslBuiltins,
    // A matrix or struct in the `constant` space would need a global constructor, which Metal lacks.
    hoistTables(({ element }) => element.kind === TypeKind.Scalar || element.kind === TypeKind.Vector),
    bindResources,
    mslStageIo,
    shapeLoops,
    endWithReturn,
    passGlobals,
  ],
  isReserved: isReservedInMsl,
  printer: (job, options) => new MslPrinter(job, options),
}
