import { commonPasses } from '../../../packages/compiler/src/targets/shared/common-passes.js'
import { describeOutput } from '../../../packages/compiler/src/targets/shared/resources.js'
import { OUTLINE } from './description.js'

function refuseCompute(job) {
  for (const { entry, callee } of job.entryPoints)
    if (entry.stage === 'compute') job.refuse(callee.at, 'compute shaders', 'draw instead')
}

const entryPointsFirst = (module) => ({ ...module, functions: module.functions.toReversed() })

export const outline = {
  ...OUTLINE,
  checks: [refuseCompute],
  passes: [...commonPasses({ inlineHandles: false }), entryPointsFirst],
  emit(lowered, job) {
    const functionName = ({ callee: { name } }) => (job.own.capitals ? name.toUpperCase() : name)
    const entryPoints = describeOutput(lowered, job, { functionName, resourceName: ({ name }) => name })
    return { code: lowered.functions.map(functionName).join(' '), entryPoints }
  },
}
