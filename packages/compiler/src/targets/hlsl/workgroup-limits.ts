import { constantNumber, ExpressionKind } from '../../ir/expression.js'
import type { Job } from './job.js'

const MOST_THREADS = 1024
const DEEPEST = 64
const WAVE_SIZES = [4, 8, 16, 32, 64, 128]

/** WGSL leaves these limits to the device, but Microsoft's compilers fix them. */
export function requireWorkgroupLimits(job: Job): void {
  for (const func of job.entryPoints) {
    const { stage, subgroupSize, workgroupSize } = func.entry
    if (stage !== 'compute') continue
    // They judge a size that is left open once they are given it.
    const [x, y, z] = workgroupSize.map((size) => (size.kind === ExpressionKind.Constant ? constantNumber(size) : 1))
    if (x * y * z > MOST_THREADS || z > DEEPEST)
      job.objectTo(
        func.callee.at,
        `a workgroup of ${x} by ${y} by ${z}`,
        `use at most ${MOST_THREADS} invocations, and at most ${DEEPEST} in z`,
      )
    if (subgroupSize?.kind === ExpressionKind.Constant && !WAVE_SIZES.includes(constantNumber(subgroupSize)))
      job.objectTo(func.callee.at, `a subgroup size of ${subgroupSize.detail}`, `use one of ${WAVE_SIZES.join(', ')}`)
  }
}
