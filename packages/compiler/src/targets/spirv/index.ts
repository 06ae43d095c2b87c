import { pointeeOf } from '../../ir/expression.js'
import { isAggregate } from '../../ir/types.js'
import { clampTexelLoads } from '../../lower/clamp-indices.js'
import { hoistTables } from '../../lower/constant-tables.js'
import { endWithReturn } from '../../lower/control-flow.js'
import { loadByPart } from '../../lower/load-by-part.js'
import { polyfill, type TargetGaps } from '../../lower/polyfill.js'
import { storeByPart } from '../../lower/store-by-part.js'
import { expandUniformLoads } from '../../lower/uniform-loads.js'
import { zeroWorkgroupMemory } from '../../lower/zero-workgroup-memory.js'
import { type Backend, ifBoundsChecks, requireEntryPoint } from '../shared/backend.js'
import { commonPasses } from '../shared/common-passes.js'
import { requireDistinctSlots } from '../shared/distinct-slots.js'
import { openOverrides } from '../shared/open-overrides.js'
import { bindResources, readOddUniformsAsWords } from './buffers.js'
import { SPIRV } from './description.js'
import { lowerDiscard } from './discard.js'
import { storeIndexedValues } from './indexed-values.js'
import type { SpirvOptions } from './interface.js'
import { encodeSpirv } from './output.js'
import { requireSpecializableSizes } from './overrides.js'
import { spirvStageIo } from './stage-io.js'

const GAPS: TargetGaps = {
  signedOverflow: false,
  floatRemainder: false,
  lazySelect: false,
  f16Bitcast: false,
  builtin: (name) => (name === 'countLeadingZeros' || name === 'countTrailingZeros') && name,
}

export const spirv: Backend<SpirvOptions> = {
  ...SPIRV,
  checks: [requireEntryPoint, requireSpecializableSizes],
  passes: [
    openOverrides({ mechanism: 'specialization' }),
    ...commonPasses({ inlineHandles: true, inlinePrivate: true }),
    ifBoundsChecks(clampTexelLoads),
    expandUniformLoads,
    zeroWorkgroupMemory,
    lowerDiscard,
    polyfill(GAPS),
    readOddUniformsAsWords,
    // An array or struct has another type in a buffer than outside it, so it crosses part by part.
    storeByPart((target) => isAggregate(pointeeOf(target))),
    loadByPart,
    hoistTables(() => true),
    storeIndexedValues,
    endWithReturn,
    spirvStageIo,
    bindResources,
    requireDistinctSlots((_, { slot, space }) => `set ${space}, binding ${slot}`),
  ],
  emit: encodeSpirv,
}
