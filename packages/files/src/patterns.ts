import { isAbsolute, relative } from 'node:path'
import picomatch from 'picomatch'
import { withSlashes } from './paths.js'

type Pattern = string | RegExp

export type FileFilter = (path: string, root: string) => boolean

export function matchingAny(patterns: Pattern | readonly Pattern[]): FileFilter {
  const matchers = matchersOf(patterns)
  return (path, root) => matchers.some((matches) => matches(path, root))
}

function matchersOf(patterns: Pattern | readonly Pattern[]): FileFilter[] {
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
