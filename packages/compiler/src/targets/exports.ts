// Written by `pnpm targets`, from the registry of targets. Do not edit it.

export type * from './glsl/interface.js'
export type * from './hlsl/interface.js'
export type { AddedPurpose, AnyTarget, Target } from './interface.js'
export type * from './js/interface.js'
export type * from './msl/interface.js'
export type * from './spirv/interface.js'
