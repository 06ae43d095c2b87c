import type { CheckTarget } from '@polyshade/compiler'
import { type Diagnostic, ShaderError } from '@polyshade/compiler/wgsl'
import { type Query, queryOfVariant, refusalsOf } from '@polyshade/options'
import type { Options } from './options.js'
import type { Translators } from './translators.js'

/** Throws all that these targets would refuse of a plain import, each as linked for it. Gives their warnings. */
export async function checkImport(
  targets: readonly CheckTarget[],
  translators: Translators,
  query: Query,
  options: Options,
): Promise<Diagnostic[]> {
  const own = await translators.for(options.target ?? 'wgsl')
  // A library is imported for its packers or its text, and no target is asked to run it.
  if (targets.length === 0 || own.reflect(query).entryPoints.length === 0) return []
  const { checkTarget } = await import('@polyshade/compiler/internal')
  const refusals = await refusalsOf(targets, async (target) => {
    const translator = await translators.for(target)
    const shaders = [...new Set([own.shader, translator.shader])]
    return translator.refusals(checkTarget, target, queryOfVariant(query, translator.shader, shaders))
  })
  if (refusals.some(({ severity }) => severity === 'error')) throw new ShaderError(refusals)
  return refusals
}
