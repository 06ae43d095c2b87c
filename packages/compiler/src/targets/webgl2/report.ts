// What a host must know to bind a storage, and to draw a kernel.

import { byBinding, describeResource } from '../../analysis/reflection.js'
import { minimumSize } from '../../builtins/memory.js'
import { required } from '../../invariant.js'
import { constantNumber, type Expression, ExpressionKind } from '../../ir/expression.js'
import type { Variable } from '../../ir/symbols.js'
import { type Type, TypeKind } from '../../ir/types.js'
import type { GlslKernel, GlslKernelOutput, GlslOptions } from '../glsl/interface.js'
import type { Job } from '../glsl/job.js'
import { describeGlsl, targetOf } from '../glsl/report.js'
import { glFormatOf, textureName } from '../glsl/texture-bindings.js'
import type { OutputResource } from '../shared/backend.js'
import { withoutCast } from '../shared/override-sizes.js'
import type { Describe } from '../shared/resources.js'
import type { Output, Plan } from './analysis/plan.js'
import { scalarOf, scalarsOf } from './lower/capture.js'
import { COVERING_SHADER } from './lower/gather.js'
import { FOLDING_SHADER, pointShader } from './lower/scatter.js'
import { storageTextureOf } from './lower/storage-textures.js'

export const describeWebGl2: Describe<GlslOptions> = (base, entry, lowered, job) => {
  const described = describeGlsl(base, entry, lowered, job)
  const glsl = required(described.glsl)
  const kernel = job.reports.glsl?.kernel
  if (kernel) {
    glsl.kernel = kernel
    glsl.extensions = [...new Set([...glsl.extensions, ...kernel.outputs.flatMap(extensionsFor)])]
  }

  // The passes have made plain textures of them all, and dropped those that nothing loads.
  const stored = [...entry.callee.uses].filter((used) => used.space === 'storage' || storageTextureOf(used))
  for (const variable of stored.sort(byBinding)) {
    const outputName = textureName(job, variable)
    const resource: OutputResource = { origin: 'source', ...describeResource(variable), outputName }
    described.resources = described.resources.filter((other) => other.outputName !== outputName)
    const next = described.resources.findIndex((other) => follows(other, variable))
    described.resources.splice(next < 0 ? described.resources.length : next, 0, resource)
    if (variable.space !== 'storage') continue
    glsl.textureTargets[outputName] = 'TEXTURE_2D'
    glsl.blockEnds = { ...glsl.blockEnds, [outputName]: leastSizeOf(variable.type) }
  }
  return described
}

const follows = (resource: OutputResource, { group, index }: Variable): boolean =>
  resource.origin === 'added' || (resource.group - group || resource.binding - index) > 0

const leastSizeOf = (type: Type): number => (type.kind === TypeKind.Buffer ? Math.max(type.size, 4) : minimumSize(type))

/** Those that WebGL2 needs to draw into it. */
function extensionsFor({ sums, texture }: GlslKernelOutput): string[] {
  if (sums) return ['EXT_color_buffer_float', 'EXT_float_blend']
  const format = texture?.format ?? ''
  return [
    ...(format.endsWith('F') ? ['EXT_color_buffer_float'] : []),
    ...(/16(_SNORM)?$/.test(format) ? ['EXT_texture_norm16'] : []),
    ...(format.endsWith('_SNORM') ? ['EXT_render_snorm'] : []),
  ]
}

export function describeKernel(plan: Plan, job: Job): GlslKernel {
  const { path, outputs } = plan
  const describeOutput = (output: Output): GlslKernelOutput => {
    const { buffer, isSum, stores, isWhole } = output
    const info = storageTextureOf(buffer)
    return {
      outputName: textureName(job, buffer),
      location: scalarsOf(plan).indexOf(scalarOf(output)),
      ...(path === 'scatter' && { points: stores, lanes: isWhole ? 1 : 4 }),
      ...(isSum && { sums: true }),
      ...(info && {
        texture: { target: targetOf(job, info), format: glFormatOf(info).toUpperCase() },
      }),
    }
  }
  return {
    path,
    workgroupSize: job.entryPoints[0].entry.workgroupSize.map(describeSize),
    outputs: outputs.map(describeOutput),
    otherStage: path === 'gather' ? COVERING_SHADER : pointShader(plan),
    ...(outputs.some(({ isSum }) => isSum) && { folding: { vertex: COVERING_SHADER, fragment: FOLDING_SHADER } }),
  }
}

/** A size is a constant, or a kept override whose default is one. */
function describeSize(given: Expression): GlslKernel['workgroupSize'][number] {
  const size = withoutCast(given)
  if (size.kind !== ExpressionKind.Variable) return { value: constantNumber(size) }
  const { name, initializer } = size.detail
  return { override: name, ...(initializer && { value: constantNumber(initializer) }) }
}
