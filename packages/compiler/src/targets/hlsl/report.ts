import type { EntryFunc, Module } from '../../ir/module.js'
import type { OutputEntryPoint } from '../shared/backend.js'
import type { HlslReport } from './interface.js'
import type { Job } from './job.js'
import { featuresOf, shaderModelOf } from './shader-model.js'
import { isPassedOn, LOCATION_SEMANTIC } from './signature.js'

const PROFILE_PREFIXES = { vertex: 'vs', fragment: 'ps', compute: 'cs' }

export function describeHlsl(
  described: OutputEntryPoint,
  _entry: EntryFunc,
  _lowered: Module,
  job: Job,
): OutputEntryPoint {
  const { stage, inputs, outputs } = described
  const shaderModel = shaderModelOf(job)
  const hlsl: HlslReport = {
    shaderModel,
    profile: `${PROFILE_PREFIXES[stage]}_${shaderModel.replace('.', '_')}`,
    enable16BitTypes: featuresOf(job).includes('f16'),
  }
  described.hlsl = hlsl
  if (stage !== 'vertex') return described

  hlsl.vertexSemantics = []
  for (const { location } of inputs)
    if (location !== undefined)
      hlsl.vertexSemantics.push({ location, semanticName: LOCATION_SEMANTIC, semanticIndex: location })
  described.outputs = outputs.filter((output) => isPassedOn(output, job))
  return described
}
