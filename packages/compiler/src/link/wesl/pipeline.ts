// What the host sees of a linked shader: its entry points, resource variables and overrides.
import { problem } from '../../diagnostics/problem.js'
import type { Graph } from './graph.js'
import type { Item, Module } from './module.js'
import { packageIdOf } from './packages.js'
import type { Scopes } from './scopes.js'
import { markOf } from './visibility.js'

export interface Pipeline {
  /** The items that must have a certain name. */
  readonly exposed: ReadonlyMap<Item, string>
  /** The overrides that the host may not set. They take their defaults. */
  readonly hidden: ReadonlySet<Item>
}

/** A package that uses `public` or `private` shows the host only what the shader declares or passes on. */
export function pipelineOf({ used, reexported }: Graph, root: Module, { visibility, findings }: Scopes): Pipeline {
  const exposed = new Map<Item, string>()
  const hidden = new Set<Item>()
  let mentioned: ReadonlySet<Item | undefined> | undefined
  for (const item of used) {
    const { name, role, hasInitializer, at, unit } = item.declaration
    if (!role) continue
    const isOwn = item.module === root
    const alias = isOwn ? undefined : reexported.get(item)
    if (alias) exposed.set(item, alias)
    else if (!visibility.isStrict(item.module)) {
      if (role !== 'resource variable') exposed.set(item, name)
    } else if (isOwn && markOf(item) !== 'private') exposed.set(item, name)
    else if (role !== 'entry point') {
      if (role === 'override') hidden.add(item)
      mentioned ??= new Set([...used].flatMap(({ references }) => references.map((reference) => reference.item)))
      if (hasInitializer || !mentioned.has(item)) continue
      const found = problem(isOwn ? at : item.cause.span, 'not-pipeline-visible', role, name, wayOutFor(item, root))
      findings.add(item.cause.file, isOwn ? found : found.note('declared here', at, unit.file))
    }
  }
  return { exposed, hidden }
}

function wayOutFor(item: Item, root: Module): string {
  if (item.module === root) return "give it a default, or leave out 'private'"
  const { found } = item.module
  const head = packageIdOf(found) === packageIdOf(root.found) ? 'package' : (found.package.name ?? '...')
  const steps = found.path ?? ['...']
  const path = [...(steps[0] === '..' ? ['super'] : [head]), ...steps.map((step) => (step === '..' ? 'super' : step))]
  const line = `add 'public import ${path.join('::')}::${item.declaration.name};' to this file`
  return markOf(item) === 'public' ? line : `mark it as 'public', and ${line}`
}
