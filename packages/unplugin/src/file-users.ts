import { type Reads, withSlashes } from '@polyshade/files'

/** Which shader modules depend on each path, whether a file is there or not. */
export class FileUsers {
  private readonly idsByPath = new Map<string, Set<string>>()
  private readonly pathsById = new Map<string, ReadonlySet<string>>()

  /** `onNewPath` is called when a path gains its first user. */
  constructor(private readonly onNewPath: (path: string) => void) {}

  of(path: string): string[] {
    return [...(this.idsByPath.get(withSlashes(path)) ?? [])]
  }

  /** Replaces what a module depends on. */
  record(id: string, { present, missing }: Reads): void {
    const { idsByPath } = this
    const paths = new Set([...present, ...missing].map(withSlashes))
    for (const path of this.pathsById.get(id) ?? []) {
      const ids = idsByPath.get(path) as Set<string>
      if (!paths.has(path) && ids.delete(id) && ids.size === 0) idsByPath.delete(path)
    }
    this.pathsById.set(id, paths)
    for (const path of paths) {
      if (!idsByPath.has(path)) this.onNewPath(path)
      idsByPath.set(path, (idsByPath.get(path) ?? new Set()).add(id))
    }
  }
}
