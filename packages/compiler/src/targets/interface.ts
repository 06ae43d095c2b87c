// Written by `pnpm targets`, from the registry of targets. Do not edit it.

export type Target = 'wgsl' | 'msl' | 'hlsl' | 'glsl' | 'spirv'

/** Every target of `compile`. */
export type AnyTarget = Target | 'js' | 'webgl2'

export type AddedPurpose =
  | 'immediates'
  | import('./msl/interface.js').MslPurpose
  | import('./hlsl/interface.js').HlslPurpose
  | import('./glsl/interface.js').GlslPurpose
  | import('./spirv/interface.js').SpirvPurpose

/** The one for the output's target is set. */
export interface Reports {
  msl?: import('./msl/interface.js').MslReport
  hlsl?: import('./hlsl/interface.js').HlslReport
  glsl?: import('./glsl/interface.js').GlslReport
  spirv?: import('./spirv/interface.js').SpirvReport
}
