import { fail } from '../../diagnostics/problem.js'
import { clampTexelLoads } from '../../lower/clamp-indices.js'
import { hoistTables } from '../../lower/constant-tables.js'
import { endWithReturn, shapeLoops, simplifySwitches } from '../../lower/control-flow.js'
import { deferDiscard } from '../../lower/defer-discard.js'
import { storeByPart } from '../../lower/store-by-part.js'
import { expandUniformLoads } from '../../lower/uniform-loads.js'
import { zeroWorkgroupMemory } from '../../lower/zero-workgroup-memory.js'
import { type Backend, ifBoundsChecks, requireEntryPoint } from '../shared/backend.js'
import { commonPasses } from '../shared/common-passes.js'
import { type Dialect, printWith } from '../shared/emit-text.js'
import { openOverrides } from '../shared/open-overrides.js'
import { checkBoundNames } from './bound-names.js'
import { isStructBlock, lowerGlslBuffers } from './buffers.js'
import { lowerGlslBuiltins, polyfillGlsl } from './builtins.js'
import { GLSL } from './description.js'
import { isWebGl, labelOf, requireFeature } from './features.js'
import type { GlslOptions } from './interface.js'
import type { Job, TargetPass } from './job.js'
import { loosenUniforms } from './loose-uniforms.js'
import { orientDerivatives } from './orientation.js'
import { requireLiteralSizes } from './overrides.js'
import { widenResults } from './precision.js'
import { GlslPrinter } from './printer.js'
import { describeGlsl } from './report.js'
import { isReservedInGlsl } from './reserved.js'
import { glslStageIo } from './stage-io.js'
import { lowerGlslTextures } from './textures.js'
import { checkTypes } from './type-checks.js'
import { obeyWebGl } from './webgl-rules.js'
import { generateZeros } from './zeros.js'

function requireOneEntryPoint(job: Job): void {
  const { entryPoints, own } = job
  if (!own.library) requireEntryPoint(job)
  if (entryPoints.length <= 1) return
  const names = entryPoints.map(({ callee }) => callee.name)
  fail(entryPoints[1].callee.at, 'ambiguous-entry-point', 'a GLSL shader holds one entry point', names)
}

function requireStage(job: Job): void {
  for (const { entry, callee } of job.entryPoints)
    if (entry.stage === 'compute' && job.target === 'glsl') requireFeature(job, 'compute shaders', callee.at)
}

export const GLSL_DIALECT: Dialect<GlslOptions> = {
  Printer: GlslPrinter,
  isReserved: isReservedInGlsl,
  describe: describeGlsl,
}

export const glslPasses = (beforeClamping: readonly TargetPass[]): TargetPass[] => [
  openOverrides({ mechanism: 'macro' }),
  // A browser answers for the safety of what WebGL runs.
  ...commonPasses({ inlineHandles: true }, (job: Job) => !isWebGl(job), beforeClamping),
  // WebGL keeps texel loads in bounds itself.
  ifBoundsChecks((module, job) => (isWebGl(job) ? module : clampTexelLoads(module))),
  expandUniformLoads,
  zeroWorkgroupMemory,
  deferDiscard,
  storeByPart(isStructBlock),
  polyfillGlsl,
  lowerGlslBuffers,
  loosenUniforms,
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
  checkTypes,
]

export const glsl: Backend<GlslOptions> = {
  ...GLSL,
  labelOf,
  checks: [requireOneEntryPoint, requireStage, requireLiteralSizes, checkBoundNames],
  passes: glslPasses([]),
  emit: printWith(GLSL_DIALECT),
}
