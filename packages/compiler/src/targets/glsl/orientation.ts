import { binary } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { among } from '../../ir/builtin-names.js'
import { type Expression, ExpressionKind } from '../../ir/expression.js'
import { Trait } from '../../ir/traits.js'
import { F32 } from '../../ir/types.js'
import { rewrite } from '../../lower/rewriter.js'
import { AddedUniforms } from './added-uniforms.js'
import { usesHostClipSpace } from './features.js'
import type { GlslOrientation } from './interface.js'
import type { Job, TargetPass } from './job.js'

// GL counts rows from the bottom, and WebGPU from the top. Either the vertex shader flips the picture, so
// that the rows agree, or the picture stays upright and the fragment shader counts the rows backwards.

export const orientationOf = (job: Job): GlslOrientation =>
  job.own.orientation ?? (usesHostClipSpace(job) ? 'flipped' : 'dynamic')

function oriented(job: Job, added: AddedUniforms, upright: () => Expression, flipped: Expression): Expression {
  const orientation = orientationOf(job)
  if (orientation !== 'dynamic') return orientation === 'upright' ? upright() : flipped
  return build.native(flipped.type, '($2 == 0.0 ? $0 : $1)', [upright(), flipped, added.read('orientation', F32)])
}

const negated = (value: Expression): Expression => build.native(value.type, '(-$0)', [value], value.at)

/** GL's clip-space `y` for WGSL's, which must be free to repeat. */
export function clipY(job: Job, added: AddedUniforms, y: Expression): Expression {
  return oriented(job, added, () => y, negated(y))
}

/** WGSL's `position.y` for GL's. */
export function fragmentY(job: Job, added: AddedUniforms, y: Expression): Expression {
  return oriented(job, added, () => binary(added.read('target-height', F32), '-', y), y)
}

const isVertical = among(['dpdy', 'dpdyCoarse', 'dpdyFine'])

/** In an upright picture, GL's derivatives in `y` have the other sign. */
export const orientDerivatives: TargetPass = (module, job) => {
  if (orientationOf(job) === 'flipped') return module
  const added = new AddedUniforms(job)
  const sign = (): Expression => oriented(job, added, () => build.constant(F32, -1), build.constant(F32, 1))
  return added.declaredIn(
    rewrite(module, {
      traits: Trait.Collective,
      leave(node) {
        if (node.kind !== ExpressionKind.Builtin || !isVertical(node.detail.name)) return node
        return orientationOf(job) === 'upright' ? negated(node) : binary(node, '*', sign())
      },
    }),
  )
}
