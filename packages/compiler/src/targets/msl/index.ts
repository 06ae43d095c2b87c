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
import { requireDistinctSlots } from '../shared/distinct-slots.js'
import { printWith } from '../shared/emit-text.js'
import { openOverrides } from '../shared/open-overrides.js'
import { maskBallots } from './ballots.js'
import { bindResources, decorateResources, placeInMsl } from './bindings.js'
import { lowerMslBuiltins, MSL_GAPS } from './builtins.js'
import { MSL } from './description.js'
import { gatherPrivates } from './gather-privates.js'
import { passGlobals } from './globals.js'
import type { MslOptions } from './interface.js'
import { copyPackedArguments, isUnpackedTriple } from './layout.js'
import { MslPrinter } from './printer.js'
import { describeMsl } from './report.js'
import { isReservedInMsl } from './reserved.js'
import { mslStageIo } from './stage-io.js'
import { decorateOpenArrays } from './threadgroup-arrays.js'
import { fitVersion } from './version.js'
import { avoidAppleFaults } from './workarounds.js'

export const msl: Backend<MslOptions> = {
  ...MSL,
  passes: [
    openOverrides({ mechanism: 'function-constant' }),
    ...commonPasses({ inlineHandles: false }),
    fitVersion,
    ifBoundsChecks(clampTexelLoads),
    expandUniformLoads,
    zeroWorkgroupMemory,
    copyPackedArguments,
    storeByPart(isUnpackedTriple),
    polyfill(MSL_GAPS),
    lowerMslBuiltins,
    maskBallots,
    // A matrix or struct in the `constant` space would need a global constructor, which Metal lacks.
    hoistTables(({ element }) => element.kind === TypeKind.Scalar || element.kind === TypeKind.Vector),
    bindResources,
    mslStageIo,
    avoidAppleFaults, // after every pass that divides or returns
    shapeLoops,
    endWithReturn,
    gatherPrivates,
    passGlobals,
    decorateResources,
    decorateOpenArrays,
    requireDistinctSlots(placeInMsl),
  ],
  emit: printWith({ Printer: MslPrinter, isReserved: isReservedInMsl, describe: describeMsl }),
}
