import { type FileFilter, matchingAny } from '@polyshade/files'
import type { Options } from './options.js'

export function createFileFilter({ include = [], exclude = [] }: Options): FileFilter {
  const isIncluded = [include].flat().length === 0 ? () => true : matchingAny(include)
  const isExcluded = matchingAny(exclude)
  return (path, root) => isIncluded(path, root) && !isExcluded(path, root)
}
