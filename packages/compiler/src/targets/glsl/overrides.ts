import { ExpressionKind } from '../../ir/expression.js'
import type { KeptOverrides } from '../../lower/overrides.js'
import { refuseToKeep } from '../shared/kept-overrides.js'
import { standsAlone } from '../shared/open-overrides.js'
import { withoutCast } from '../shared/override-sizes.js'
import { isEs } from './features.js'
import type { GlslOverride } from './interface.js'
import type { Job } from './job.js'

/** ES takes only a literal for a workgroup's size, and so only a macro that stands for one. */
export function requireLiteralSizes(job: Job): void {
  if (!job.specialized.kept || !isEs(job)) return
  const computed = job.entryPoints[0].entry.workgroupSize
    .map(withoutCast)
    .filter((size) =>
      size.kind === ExpressionKind.Variable ? !standsAlone(size.detail) : size.kind !== ExpressionKind.Constant,
    )
  if (computed.length > 0) refuseToKeep(job, 'a workgroup size that is worked out', computed, '; or choose GLSL 450')
}

export const describeKept = (kept: KeptOverrides): GlslOverride[] =>
  [...kept.keys()].map(({ name, index, type, initializer }) => ({
    name,
    ...(index >= 0 && { id: index }),
    type: type.name,
    hasDefault: initializer !== null,
  }))
