import { existsSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { foldersAbove } from './packages.js'
import { kindOf } from './paths.js'

/** Looks for one of these names in the folder of a file, and in each one above it. */
export function nearestFile(
  names: readonly string[],
  file: string,
  root: string,
): { path?: string; missing: string[] } {
  const missing: string[] = []
  for (const folder of foldersAbove(file))
    for (const path of names.map((name) => join(folder, name))) {
      if (kindOf(path) === 'file') return { path, missing }
      if (path.startsWith(join(root, sep)) || isInPackage(folder)) missing.push(path)
    }
  return { missing }
}

const inPackage = new Map<string, boolean>()

/** Above the root, only a workspace is worth watching. The rest would be every folder up to the top of the disk. */
function isInPackage(folder: string): boolean {
  const parent = dirname(folder)
  const answer =
    inPackage.get(folder) ?? (parent !== folder && (isInPackage(parent) || existsSync(join(folder, 'package.json'))))
  inPackage.set(folder, answer)
  return answer
}
