import { hoistTables } from '../../lower/constant-tables.js'
import { endWithReturn, shapeLoops, simplifySwitches } from '../../lower/control-flow.js'
import { deferDiscard } from '../../lower/defer-discard.js'
import { branchAroundCalls } from '../../lower/order-evaluation.js'
import { polyfill } from '../../lower/polyfill.js'
import { expandUniformLoads } from '../../lower/uniform-loads.js'
import { zeroWorkgroupMemory } from '../../lower/zero-workgroup-memory.js'
import type { Backend } from '../shared/backend.js'
import { commonPasses } from '../shared/common-passes.js'
import { requireDistinctSlots } from '../shared/distinct-slots.js'
import { printWith } from '../shared/emit-text.js'
import { openOverrides } from '../shared/open-overrides.js'
import { lowerHlslBuffers } from './buffers.js'
import { HLSL_GAPS, lowerHlslBuiltins } from './builtins.js'
import { avoidNegativeLabels } from './case-labels.js'
import { HLSL } from './description.js'
import { avoidDynamicStores } from './dynamic-stores.js'
import { requireShaderModel } from './features.js'
import { declareAggregates } from './initializers.js'
import type { HlslOptions } from './interface.js'
import { isolateStores } from './isolate-stores.js'
import { HlslPrinter } from './printer.js'
import { assignRegisters, spellRegister } from './registers.js'
import { describeHlsl } from './report.js'
import { isReservedInHlsl } from './reserved.js'
import { hlslStageIo } from './stage-io.js'
import { requireWorkgroupLimits } from './workgroup-limits.js'

/** One output for DXC and FXC. Direct3D keeps texel loads in bounds itself. */
export const hlsl: Backend<HlslOptions> = {
  ...HLSL,
  checks: [requireWorkgroupLimits],
  passes: [
    openOverrides({ mechanism: 'macro', suitsFxc: true }),
    ...commonPasses({ inlineHandles: false }),
    branchAroundCalls,
    expandUniformLoads,
    zeroWorkgroupMemory,
    deferDiscard,
    avoidDynamicStores,
    polyfill(HLSL_GAPS),
    isolateStores,
    lowerHlslBuffers, // after the polyfills, so that its arithmetic on offsets stays plain
    assignRegisters,
    lowerHlslBuiltins,
    hoistTables(() => true),
    hlslStageIo,
    declareAggregates,
    avoidNegativeLabels,
    simplifySwitches,
    shapeLoops,
    declareAggregates, // again, for the declarations that became assignments
    endWithReturn,
    requireShaderModel,
    requireDistinctSlots((_, register) => spellRegister(register)),
  ],
  emit: printWith({ Printer: HlslPrinter, isReserved: isReservedInHlsl, describe: describeHlsl }),
}
