import { isAbsolute, relative, sep } from 'node:path'
import { withSlashes } from '@polyshade/files'
import picomatch from 'picomatch'
import type { FilePatterns, Options } from './options.js'

export type FileFilter = (path: string, root: string) => boolean

export function createFileFilter({ include = [], exclude = [] }: Options): FileFilter {
  const isIncluded = [include].flat().length === 0 ? () => true : matchingAny(include)
  const isExcluded = matchingAny(exclude)
  return (path, root) => isIncluded(path, root) && !isExcluded(path, root)
}

export function matchingAny(patterns: FilePatterns): FileFilter {
  const matchers = matchersOf(patterns)
  return (path, root) => matchers.some((matches) => matches(path, root))
}

/** Counts from the root, since the app may itself lie in a node_modules folder. */
export function isInDependency(path: string, root: string): boolean {
  return path !== '' && relative(root, path).split(sep).includes('node_modules')
}

function matchersOf(patterns: FilePatterns): FileFilter[] {
  return [patterns].flat().map((pattern): FileFilter => {
    // Unlike `test`, `search` keeps no state in a global expression.
    if (typeof pattern !== 'string') return (path) => withSlashes(path).search(pattern) >= 0
    const matches = picomatch(withSlashes(pattern), { dot: true })
    if (isAbsolute(pattern)) return (path) => matches(withSlashes(path))
    return (path, root) => {
      const fromRoot = withSlashes(relative(root, path))
      // A leading ** also reaches files above the root.
      return matches(pattern.startsWith('**') ? fromRoot.replace(/^(?:\.\.\/)+/, '') : fromRoot)
    }
  })
}
