import { declaredOutputsOf } from '../../analysis/ports.js'
import type { Varying } from '../../analysis/reflection.js'
import type { TextureInfo } from '../../ir/textures.js'
import { membersOf, partCount, roundUp, strideOf, type Type, TypeKind } from '../../ir/types.js'
import type { Describe } from '../shared/resources.js'
import { blockName } from './buffers.js'
import { isEs, isWebGl, usesClipControl, versionOf } from './features.js'
import type { GlslOptions, GlslReport, GlslTextureTarget } from './interface.js'
import type { Job } from './job.js'
import { orientationOf } from './orientation.js'
import { describeKept } from './overrides.js'

/** WebGL knows any other extension by GL's name without its prefix. */
const WEBGL_NAMES: Partial<Record<string, string>> = {
  GL_ANGLE_clip_cull_distance: 'WEBGL_clip_cull_distance',
  GL_EXT_blend_func_extended: 'WEBGL_blend_func_extended',
}

export const describeGlsl: Describe<GlslOptions> = (described, entry, _lowered, job) => {
  const { stage, inputs, outputs, resources } = described
  const textures = new Map<string, TextureInfo>()
  for (const { name, type } of entry.callee.uses) if (type.kind === TypeKind.Texture) textures.set(name, type.texture)
  const clipControl = stage === 'vertex' && usesClipControl(job)
  const extensions = [...job.extensions].map((name) => (isWebGl(job) ? (WEBGL_NAMES[name] ?? name.slice(3)) : name))
  if (clipControl && isWebGl(job)) extensions.push('EXT_clip_control')

  const distances = declaredOutputsOf(entry).find(({ slot }) => slot.builtin === 'clip_distances')
  const glsl: Required<Omit<GlslReport, 'keptOverrides' | 'kernel'>> = {
    version: versionOf(job),
    extensions,
    orientation: orientationOf(job),
    clipControl,
    firstVertexFlat: (stage === 'vertex' ? outputs : inputs).some(takesFirstVertex),
    clipDistances: distances ? partCount(distances.type) : 0,
    blockSizes: {},
    blockEnds: {},
    textureTargets: {},
  }
  for (const variable of job.resources.keys())
    if (variable.at >= 0 && (variable.space === 'uniform' || variable.space === 'immediate')) {
      glsl.blockSizes[blockName(job, variable)] = roundUp(variable.type.size, 16)
      glsl.blockEnds[blockName(job, variable)] = dataEnd(variable.origin.type)
    }
  for (const resource of resources) {
    const source = resource.origin === 'source' ? resource : resource.texture
    const info = source && textures.get(source.name)
    if (info) glsl.textureTargets[resource.outputName] = targetOf(job, info)
  }
  const { kept } = job.specialized
  described.glsl = kept ? { ...glsl, keptOverrides: describeKept(kept) } : glsl
  return described
}

/** The size without the padding at the end, at whatever depth. */
function dataEnd(type: Type): number {
  const last = membersOf(type).at(-1)
  if (last) return last.offset + dataEnd(last.type)
  const hasElements = type.kind === TypeKind.Array || type.kind === TypeKind.Matrix
  return hasElements ? type.size - strideOf(type) + dataEnd(type.element) : type.size
}

const takesFirstVertex = ({ interpolation, sampling }: Varying): boolean =>
  interpolation === 'flat' && sampling !== 'either'

export function targetOf(job: Job, { dimension, arrayed, multisampled }: TextureInfo): GlslTextureTarget {
  if (dimension === 'cube') return arrayed ? 'TEXTURE_CUBE_MAP_ARRAY' : 'TEXTURE_CUBE_MAP'
  if (dimension === '3d') return 'TEXTURE_3D'
  if (dimension === '1d' && !isEs(job)) return 'TEXTURE_1D'
  return multisampled ? 'TEXTURE_2D_MULTISAMPLE' : arrayed ? 'TEXTURE_2D_ARRAY' : 'TEXTURE_2D'
}
