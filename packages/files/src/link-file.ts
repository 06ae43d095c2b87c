import { type LinkedSource, type LinkOptions, link, ShaderError } from '@polyshade/compiler/wgsl'
import { DiskHost, type DiskSettings, ReadError } from './disk-host.js'

/** What a link depended on, whether or not it succeeded. */
export type Reads = Pick<DiskHost, 'texts' | 'present' | 'missing'>

export type Linking = { reads: Reads } & ({ source: LinkedSource } | { error: ShaderError | ReadError })

/** Links a shader on disk. Gives nothing if there is no such file. */
export async function linkFile(filename: string, settings: DiskSettings & LinkOptions): Promise<Linking | undefined> {
  const host = new DiskHost(filename, settings)
  try {
    if (host.read(filename) === undefined) return undefined
    return { reads: host, source: await link(filename, host, settings) }
  } catch (error) {
    if (error instanceof ShaderError || error instanceof ReadError) return { reads: host, error }
    throw error
  }
}
