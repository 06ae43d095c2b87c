import type { BindingMap } from '../shared/binding-map.js'

export type SpirvVersion = '1.3' | '1.4' | '1.5' | '1.6'

export interface SpirvOptions {
  /** By default `'1.3'`, which Vulkan 1.1 takes. */
  version?: SpirvVersion
  /** Adds names, the source, lines and `NonSemantic.Shader.DebugInfo.100`, for a GPU debugger. */
  debugInfo?: boolean
  /** Negates the `y` of each vertex position. By default the host flips instead, with a negative viewport height. */
  flipY?: boolean
  /** Moves resources to other bindings (`slot`) and descriptor sets (`space`). */
  bindings?: BindingMap
}

export type SpirvPurpose = 'depth-range'

/** What the host must know beyond the slots. */
export interface SpirvReport {
  version: SpirvVersion
  /** Those that the module declares, by their names in the SPIR-V specification. */
  capabilities: string[]
  extensions: string[]
  /** The bytes of push constants that this entry point reads. */
  pushConstantSize: number
  /** Who turns WebGPU's upward Y into Vulkan's downward one. */
  flipsY: 'shader' | 'host'
  /** From `@subgroup_size`: the size to require when the pipeline is created. */
  subgroupSize?: number
  /** In its place, the kept override whose value is that size. */
  subgroupSizeOverride?: string
}
