import { keysOf } from '../../lists.js'
import type { ShaderModel } from './interface.js'
import type { Job } from './job.js'

/** The first model with each feature, highest first. */
const FIRST_MODEL = {
  '64-bit atomics': '6.6',
  '@subgroup_size': '6.6',
  f16: '6.2',
  subgroups: '6.0',
} as const satisfies Record<string, ShaderModel>

type Feature = keyof typeof FIRST_MODEL

const FEATURES = keysOf(FIRST_MODEL)

export const featuresOf = (job: Job): Feature[] => FEATURES.filter((feature) => job.extensions.has(feature))

/** Records that the output uses a feature. Generated code has no place to blame, so it leaves the refusal to the source. */
export function useFeature(job: Job, feature: Feature, at: number): void {
  job.extensions.add(feature)
  const given = job.own.shaderModel
  const needed = FIRST_MODEL[feature]
  if (given && given < needed && at >= 0)
    job.objectTo(at, `${feature} in shader model ${given}`, `set 'hlsl.shaderModel' to '${needed}', or leave it out`)
}

/** Known once every pass has run. */
export function shaderModelOf(job: Job): ShaderModel {
  const [highest] = featuresOf(job)
  return job.own.shaderModel ?? (highest ? FIRST_MODEL[highest] : '5.1')
}

/** FXC stops at model 5.1. */
export const mustSuitFxc = ({ own }: Job): boolean => (own.shaderModel ?? '5.1') === '5.1'
