// The names by which a host finds what this target adds.
import type { Variable } from '../../ir/symbols.js'
import type { Job } from '../glsl/job.js'
import { textureName } from '../glsl/texture-bindings.js'

/** The bytes of a storage buffer, or the three sides of a storage texture. */
export const sizeName = (job: Job, resource: Variable): string => `wgsl_size_${textureName(job, resource)}`

export const WORKGROUPS = 'wgsl_workgroups'
/** The output being drawn, the lane of its texels, and its layer. */
export const PASS = 'wgsl_pass'
/** The width and height of the output being drawn. */
export const VIEWPORT = 'wgsl_viewport'
/** What a point carries to its fragment. */
export const VARYING = 'wgsl_stored'
