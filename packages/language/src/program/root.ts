import type { LinkHost, LinkOptions } from '@polyshade/compiler'
import { type Language, withTargetCondition } from '@polyshade/options'
import type { Settings } from '../host.js'
import type { ConditionValues } from '../text/branches.js'
import type { Snapshot } from '../workspace.js'

/** A shader to link: a file, or the place from which another file is seen. */
export interface Root {
  readonly filename: string
  /** The conditions that differ from the project's, to turn on a branch that is off. */
  readonly changes?: ConditionValues
  /**
   * For a module that makes sense only in its importer's package. The root is then no real file: it stands beside that
   * importer, has its `enable` directives, and includes the module.
   */
  readonly standsFor?: { readonly module: string; readonly directives: string }
}

const MODULE = './module.wesl'

export const changed = (root: Root, changes: ConditionValues): Root => ({
  ...root,
  changes: { ...root.changes, ...changes },
})

export function hostOf(snapshot: Snapshot, { filename, standsFor }: Root): LinkHost {
  return {
    resolve: (specifier, importer) =>
      standsFor && importer === filename && specifier === MODULE
        ? standsFor.module
        : snapshot.resolve(specifier, importer, filename),
    read: (name) =>
      standsFor && name === filename ? `${standsFor.directives}\n#include "${MODULE}"\n` : snapshot.read(name),
  }
}

export function linkOptionsOf(
  settings: Settings,
  { changes }: Root,
  language: Language = 'wgsl',
): Required<LinkOptions> {
  const { conditions = {}, constants = {}, unchecked = false } = settings
  const own = unchecked ? conditions : withTargetCondition(conditions, language)
  return { conditions: { ...own, ...changes }, constants, unchecked }
}
