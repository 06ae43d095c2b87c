import type { LinkedSource, LinkOptions } from '@polyshade/compiler/wgsl'
import type { DiskSettings } from './disk-host.js'
import { isLinkFailure, ShaderLinker } from './shader-linker.js'

/** Links a shader on disk for WGSL, and gives its failure as a value. */
export async function linkFile(
  filename: string,
  settings: DiskSettings & LinkOptions,
): Promise<{ source: LinkedSource } | { error: Error }> {
  try {
    return { source: await new ShaderLinker(filename, settings).linkFor('wgsl') }
  } catch (error) {
    if (isLinkFailure(error)) return { error }
    throw error
  }
}
