import type { Place } from '../../diagnostics/problem.js'
import { required } from '../../invariant.js'
import { VERSIONS, versionFor } from './description.js'
import type { GlslVersion } from './interface.js'
import type { Job } from './job.js'

/** In one version a feature is built in (true), missing (false), or needs the named extension. */
type Support = boolean | string

/** The support in ES 3.00, ES 3.10 and 4.50, and what to do where there is none. */
type Feature = readonly [Support, Support, Support, instead?: string]

const FLOAT16 = 'GL_EXT_shader_explicit_arithmetic_types_float16'
const SAMPLE_VARIABLES = 'GL_OES_sample_variables'
const DUAL_SOURCE = 'GL_EXT_blend_func_extended'
const NO_PERSPECTIVE = 'GL_NV_shader_noperspective_interpolation'
const SAMPLE_INTERPOLATION = 'GL_OES_shader_multisample_interpolation'

// biome-ignore format: a row for each feature
/** By the name that a message gives the feature. */
const FEATURES = {
  'compute shaders': [false, true, true, 'do the work in a fragment shader that draws to a texture'],
  'storage buffers': [false, true, true, 'read the data from a uniform buffer or a texture, and write to a render target'],
  'storage textures': [false, true, true, 'read a sampled texture with textureLoad, and write to a render target'],
  'this texel format or access mode': [false, false, true, 'use an rgba or r32 format, and read_write with r32 alone'],
  'multisampled textures': [false, true, true, 'resolve the samples into a plain texture first'],
  'cube array textures': [false, 'GL_EXT_texture_cube_map_array', true, 'use a 2D array with six layers for each cube'],
  'comparing a cube array at level 0': [false, false, 'GL_EXT_texture_shadow_lod', 'use textureSampleCompare, or a 2D array'],
  textureGather: [false, true, true, 'read the four texels one by one'],
  'fine derivatives': [false, false, true, 'use dpdx, dpdy or fwidth'],
  subgroups: [false, true, true, 'compute the value in each invocation'],
  f16: [false, FLOAT16, FLOAT16, "set the option 'glsl.widenF16' to compute it as f32"],
  sample_index: [false, SAMPLE_VARIABLES, true, 'shade once for each pixel'],
  sample_mask: [false, SAMPLE_VARIABLES, true, 'use discard or alpha to coverage'],
  primitive_index: [false, 'GL_EXT_geometry_shader', true, 'pass the index from the vertex shader as a flat value'],
  clip_distances: ['GL_ANGLE_clip_cull_distance', 'GL_EXT_clip_cull_distance', true],
  'dual-source blending': [DUAL_SOURCE, DUAL_SOURCE, true],
  'linear interpolation': [NO_PERSPECTIVE, NO_PERSPECTIVE, true],
  'sample interpolation': [SAMPLE_INTERPOLATION, SAMPLE_INTERPOLATION, true],
} satisfies Record<string, Feature>

export const versionOf = ({ own, entryPoints }: Job): GlslVersion => versionFor(own, entryPoints[0]?.entry.stage)

export const labelOf = (job: Job): string => `GLSL ${versionOf(job)}`

/** What the webgl2 target makes out of textures and draws. */
const BUILT_FOR_WEBGL2: readonly (keyof typeof FEATURES)[] = ['compute shaders', 'storage buffers']

/** Adds the feature's extension, or refuses and names the ways out. */
export function requireFeature(job: Job, name: keyof typeof FEATURES, place: Place): void {
  const feature: Feature = FEATURES[name]
  const support = required(feature[VERSIONS.indexOf(versionOf(job))])
  if (support === false) {
    const version = `GLSL '${VERSIONS[feature.findIndex(Boolean)]}'${isWebGl(job) ? ', which WebGL2 does not run' : ''}`
    const target = job.target === 'glsl' && BUILT_FOR_WEBGL2.includes(name) ? '; or use the webgl2 target' : ''
    // An engine, which goes by its own name, leaves no choice of target or version.
    job.objectTo(place, name, `${feature[3]}${job.label === labelOf(job) ? `${target}; or choose ${version}` : ''}`)
  } else if (support !== true) job.extensions.add(support)
}

export const isEs = (job: Job): boolean => versionOf(job) !== '450'
export const isWebGl = (job: Job): boolean => versionOf(job) === '300 es'
export const widensF16 = (job: Job): boolean => job.own.widenF16 ?? false
export const usesClipControl = (job: Job): boolean => job.own.clipControl ?? false
export const hasSourceNames = (job: Job): boolean => job.own.sourceNames ?? false
export const hasLooseUniforms = (job: Job): boolean => job.own.looseUniforms ?? false
export const usesHostClipSpace = (job: Job): boolean => job.own.clipSpace === 'host'
