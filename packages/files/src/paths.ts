import { statSync } from 'node:fs'
import { relative, sep } from 'node:path'

export const SHADER_FILE = /\.w[ge]sl$/i

export const withSlashes = (path: string): string => path.replaceAll(sep, '/')

/** Counts from the root, since the app may itself lie in a node_modules folder. */
export function isInDependency(path: string, root: string): boolean {
  return path !== '' && relative(root, path).split(sep).includes('node_modules')
}

/** Any path can be written in a shader, and the system refuses some outright: too long, or through a file. */
export function kindOf(path: string): 'file' | 'missing' | 'other' {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats ? (stats.isFile() ? 'file' : 'other') : 'missing'
  } catch {
    return 'other'
  }
}
