import type { BindingMap } from '../shared/binding-map.js'

export type MslVersion = '2.1' | '2.2' | '2.3' | '2.4' | '3.0' | '3.1' | '3.2' | '4.0'

export interface MslOptions {
  /** The Metal Shading Language version to write for. By default 2.3, or what the shader's features need. */
  version?: MslVersion
  /** Moves resources and added values to other slots. What it does not name stays where it was. */
  bindings?: BindingMap
  /** Clamps `frag_depth` to the added `depth-range`, for a viewport whose depths are not 0 to 1. Off by default. */
  depthRange?: boolean
  /** Writes a point size of 1, which Metal needs to draw points and may refuse otherwise. Off by default. */
  pointSize?: boolean
}

export type MslPurpose = 'buffer-sizes' | 'depth-range'

/** A workgroup array whose length follows kept overrides. The host gives it `length` times `stride` bytes. */
export interface MslThreadgroupArray {
  name: string
  /** The index for `setThreadgroupMemoryLength`. */
  slot: number
  /** The count of elements, as the WGSL spells it. */
  length: string
  /** The bytes of one element. */
  stride: number
}

/** What the host must know beyond the slots. */
export interface MslReport {
  /** The `languageVersion` to compile with. The entry points of one output share it. */
  version: MslVersion
  /** Whether to compile with `preserveInvariance`. The entry points of one output share it. */
  preserveInvariance: boolean
  /** The threadgroup memory that the kernel declares itself, with each variable rounded up to 16 bytes. */
  threadgroupBytes: number
  /** With `keepOverrides`: the threadgroup memory that the host allots, if there is any. */
  threadgroupArrays?: MslThreadgroupArray[]
  /** With `buffer-sizes`: how many `uint`s it holds. The one at index n is the byte length bound at buffer slot n. */
  bufferSizeCount?: number
}
