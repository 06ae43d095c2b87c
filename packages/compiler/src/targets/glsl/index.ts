import { clampTexelLoads } from '../../lower/clamp-indices.js'
import { hoistTables } from '../../lower/constant-tables.js'
import { endWithReturn, shapeLoops, simplifySwitches } from '../../lower/control-flow.js'
import { deferDiscard } from '../../lower/defer-discard.js'
import { storeByPart } from '../../lower/store-by-part.js'
import { expandUniformLoads } from '../../lower/uniform-loads.js'
import { zeroWorkgroupMemory } from '../../lower/zero-workgroup-memory.js'
import { type Backend, ifBoundsChecks, type TargetPass } from '../shared/backend.js'
import { commonPasses } from '../shared/common-passes.js'
import { isStructBlock, lowerGlslBuffers } from './buffers.js'
import { lowerGlslBuiltins, polyfillGlsl } from './builtins.js'
import { isWebGl, requireFeature } from './features.js'
import { orientDerivatives } from './orientation.js'
import { widenResults } from './precision.js'
import { GlslPrinter } from './printer.js'
import { describeGlsl } from './report.js'
import { isReservedInGlsl } from './reserved.js'
import { glslStageIo } from './stage-io.js'
import { lowerGlslTextures } from './textures.js'
import { obeyWebGl } from './webgl-rules.js'
import { generateZeros } from './zeros.js'

const requireStage: TargetPass = (module, job) => {
  for (const { entry, callee } of module.functions)
    if (entry?.stage === 'compute') requireFeature(job, 'compute shaders', callee.at)
  return module
}

export const glsl: Backend = {
  passes: [
    requireStage,
    ...commonPasses({ inlineHandles: true }),
    // WebGL keeps texel loads in bounds itself.
    ifBoundsChecks((module, job) => (isWebGl(job) ? module : clampTexelLoads(module))),
    expandUniformLoads,
    zeroWorkgroupMemory,
    deferDiscard,
    storeByPart(isStructBlock),
    polyfillGlsl,
    lowerGlslBuffers,
    lowerGlslTextures,
    lowerGlslBuiltins,
    widenResults,
    orientDerivatives,
    endWithReturn,
    generateZeros,
    hoistTables(() => true),
    glslStageIo,
    simplifySwitches,
    obeyWebGl,
    shapeLoops,
  ],
  isReserved: isReservedInGlsl,
  printer: (job, options) => new GlslPrinter(job, options),
  describe: describeGlsl,
}
