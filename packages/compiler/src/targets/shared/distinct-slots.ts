import type { Variable } from '../../ir/symbols.js'
import type { Job, Slot, TargetPass } from './backend.js'
import type { BindingMap } from './binding-map.js'
import { neededResources } from './resources.js'

/** How a message names a resource. */
export function labelOf(job: Job, variable: Variable): string {
  const resource = job.resources.get(variable)
  return variable.at < 0 && resource?.origin === 'added' ? `the added '${resource.purpose}'` : `'${variable.name}'`
}

/** Refuses a map that puts two resources of one entry point in one place. `placeOf` names it for the message. */
export function requireDistinctSlots(
  placeOf: (resource: Variable, slot: Slot) => string,
): TargetPass<{ bindings?: BindingMap }> {
  return (module, job) => {
    if (!job.own.bindings) return module
    const neededBy = neededResources(module, job)
    for (const { callee: entry } of job.entryPoints) {
      const taken = new Map<string, Variable>()
      for (const resource of neededBy(entry)) {
        const slot = job.resources.get(resource)
        if (slot?.slot === undefined) continue
        const place = placeOf(resource, slot)
        const other = taken.get(place)
        if (other)
          job.objectTo(
            resource.at < 0 && other.at < 0 ? entry.at : Math.max(resource.at, other.at),
            `both ${labelOf(job, other)} and ${labelOf(job, resource)} at ${place} in '${entry.name}'`,
            `give one of them a free slot in '${job.target}.bindings'`,
          )
        taken.set(place, resource)
      }
    }
    return module
  }
}
