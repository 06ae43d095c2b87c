import { relative, sep } from 'node:path'
import { decode } from '@jridgewell/sourcemap-codec'
import type { SourceMap } from '@polyshade/compiler'

/** For each line of an output, its `file:line:column` in WGSL or ''. The runtime places a driver's errors by these. */
export function originsOf({ mappings, sources }: SourceMap, root: string): string[] {
  const files = sources.map((source) => relative(root, source).replaceAll(sep, '/'))
  return decode(mappings).map((segments) => {
    const first = segments.find((segment) => segment.length !== 1)
    return first ? `${files[first[1]]}:${first[2] + 1}:${first[3] + 1}` : ''
  })
}
