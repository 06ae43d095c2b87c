import type { Place } from '../../diagnostics/problem.js'
import type { Job } from '../shared/backend.js'
import type { GlslVersion } from './interface.js'

/** In one version a feature is built in (true), missing (false), or needs the named extension. */
type Support = boolean | string

const FLOAT16 = 'GL_EXT_shader_explicit_arithmetic_types_float16'
const SAMPLE_VARIABLES = 'GL_OES_sample_variables'

/** By the name that a message gives the feature: its support in ES 3.00, ES 3.10 and 4.50. */
const FEATURES = {
  'compute shaders': [false, true, true],
  'storage buffers': [false, true, true],
  'storage textures': [false, true, true],
  'this texel format or access mode': [false, false, true],
  'multisampled textures': [false, true, true],
  'cube array textures': [false, 'GL_EXT_texture_cube_map_array', true],
  'comparing a cube array at level 0': [false, false, 'GL_EXT_texture_shadow_lod'],
  textureGather: [false, true, true],
  'fine derivatives': [false, false, true],
  subgroups: [false, true, true],
  f16: [false, FLOAT16, FLOAT16],
  'per-sample shading': [false, SAMPLE_VARIABLES, true],
  primitive_index: [false, 'GL_EXT_geometry_shader', true],
  clip_distances: ['GL_ANGLE_clip_cull_distance', 'GL_EXT_clip_cull_distance', true],
  'dual-source blending': ['GL_EXT_blend_func_extended', 'GL_EXT_blend_func_extended', true],
  'linear interpolation': [
    'GL_NV_shader_noperspective_interpolation',
    'GL_NV_shader_noperspective_interpolation',
    true,
  ],
  'sample interpolation': ['GL_OES_shader_multisample_interpolation', 'GL_OES_shader_multisample_interpolation', true],
} satisfies Record<string, readonly Support[]>

const VERSIONS: readonly GlslVersion[] = ['300 es', '310 es', '450']

/** Adds the feature's extension, or refuses and names the first version that has it. */
export function requireFeature(job: Job, feature: keyof typeof FEATURES, place: Place): void {
  const supports: readonly Support[] = FEATURES[feature]
  const support = supports[VERSIONS.indexOf(job.glslVersion)]
  if (support === false)
    job.refuse(
      place,
      feature,
      `do without, or choose GLSL '${VERSIONS[supports.findIndex(Boolean)]}', which WebGL2 does not run`,
    )
  if (support !== true) job.extensions.add(support)
}

export const isEs = (job: Job): boolean => job.glslVersion !== '450'
export const isWebGl = (job: Job): boolean => job.glslVersion === '300 es'
