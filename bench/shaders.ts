import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { type EntryPoint, reflect, validate } from '@polyshade/compiler'
import { linkFile } from '@polyshade/files'
import { globSync } from 'tinyglobby'

export interface Sample {
  readonly text: string
  readonly entryPoints: readonly Pick<EntryPoint, 'name' | 'stage'>[]
}

export const DEFAULT_FOLDER = ['../../shared/real-shaders', '../examples']
  .map((path) => fileURLToPath(new URL(path, import.meta.url)))
  .find(existsSync) as string

/** Each valid shader that has an entry point, joined with its modules. */
export async function samplesIn(folder: string): Promise<Sample[]> {
  const paths = globSync('**/*.{wgsl,wesl}', { cwd: folder, absolute: true, ignore: ['**/node_modules'] })
  const samples: Sample[] = []
  for (const path of paths.sort()) {
    const linking = await linkFile(path, { root: folder })
    if ('error' in linking) continue
    const { text } = linking.source
    if (validate(text).some(({ severity }) => severity === 'error')) continue
    const entryPoints = reflect(text).entryPoints.map(({ name, stage }) => ({ name, stage }))
    if (entryPoints.length > 0) samples.push({ text, entryPoints })
  }
  return samples
}
