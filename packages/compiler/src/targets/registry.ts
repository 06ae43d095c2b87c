// Every target, in the order in which messages list them. After a change, `pnpm targets` rewrites the types.
import { GLSL } from './glsl/description.js'
import { HLSL } from './hlsl/description.js'
import { JS } from './js/description.js'
import { MSL } from './msl/description.js'
import type { AnyDescription, TargetDescription } from './shared/description.js'
import { SPIRV } from './spirv/description.js'
import { WEBGL2 } from './webgl2/description.js'
import { WGSL } from './wgsl/description.js'

export const TARGETS: readonly TargetDescription[] = [WGSL, MSL, HLSL, GLSL, SPIRV]

/**
 * Those that came after the first release. The types `Target` and `Shaders` keep their members, and a set reserves only
 * those names, so these stand apart.
 */
export const LATER_TARGETS: readonly AnyDescription[] = [JS, WEBGL2]
