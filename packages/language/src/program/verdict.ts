// What the build would say of a shader. It comes from the compiler's public functions, so the two cannot differ.
import {
  type CheckTarget,
  checkTarget,
  type Diagnostic,
  type LinkedSource,
  type LinkHost,
  link,
  reflect,
  ShaderError,
  validate,
} from '@polyshade/compiler'
import { languageOf, refusalsOf } from '@polyshade/options'
import type { Settings } from '../host.js'
import type { Snapshot } from '../workspace.js'
import { hostOf, linkOptionsOf, type Root } from './root.js'

export type Verdict = readonly Diagnostic[]

export const isError = ({ severity }: { readonly severity: string }): boolean => severity === 'error'

export async function verdictOf(snapshot: Snapshot, root: Root): Promise<Verdict> {
  const settings = await snapshot.settingsOf(root.filename)
  return snapshot.workspace.verdicts.get(JSON.stringify([root, settings]), hostOf(snapshot, root), async (host) => {
    try {
      return await judge(root, host, settings)
    } catch (thrown) {
      if (thrown instanceof ShaderError) return thrown.diagnostics
      throw thrown
    }
  })
}

async function judge(root: Root, host: LinkHost, settings: Settings): Promise<Diagnostic[]> {
  const { unchecked, warnings, check = [] } = settings
  const linkFor = (target: CheckTarget): Promise<LinkedSource> =>
    link(root.filename, host, linkOptionsOf(settings, root, languageOf(target)))
  const source = await linkFor('wgsl')
  if (unchecked) return []
  const diagnostics = validate(source, { warnings })
  if (diagnostics.some(isError) || check.length === 0) return diagnostics
  // As in a build, no target is asked to run a library.
  if (reflect(source).entryPoints.length === 0) return diagnostics
  return [
    ...diagnostics,
    ...(await refusalsOf(check, async (target) => checkTarget(await linkFor(target), { target }))),
  ]
}
