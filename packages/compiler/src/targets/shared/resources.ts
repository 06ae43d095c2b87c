import { mentionedGlobals } from '../../analysis/reach.js'
import { byBinding, describeEntryPoint, describeResource } from '../../analysis/reflection.js'
import { type EntryFunc, isEntry, type Module } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import type { Backend, Job, OutputEntryPoint, Slot } from './backend.js'
import type { Printer } from './printer.js'

/** Numbers the resources of each table from 0, by group and binding. Two at one binding share a slot. */
export function numberSlots(
  module: Module,
  tableOf: (resource: Variable) => string | undefined,
): Map<Variable, number> {
  const tables = new Map<string, Map<string, number>>()
  const slots = new Map<Variable, number>()
  for (const resource of module.globals.filter(({ isResource }) => isResource).sort(byBinding)) {
    const name = tableOf(resource)
    if (name === undefined) continue
    const table = tables.get(name) ?? new Map<string, number>()
    const key = `${resource.group} ${resource.index}`
    const slot = table.get(key) ?? table.size
    tables.set(name, table.set(key, slot))
    slots.set(resource, slot)
  }
  return slots
}

/** Records where a resource or the immediate variable of the source is bound. */
export function bindSource(job: Job, variable: Variable, slot: Slot): void {
  job.resources.set(
    variable,
    variable.isResource
      ? { origin: 'source', ...describeResource(variable), ...slot }
      : { origin: 'added', purpose: 'immediates', ...slot },
  )
}

/** Each entry point with all that the host must bind for it: what it uses statically, and what lowering added. */
export function describeOutput(
  entryPoints: readonly EntryFunc[],
  lowered: Module,
  job: Job,
  printer: Pick<Printer, 'resourceName' | 'functionName'>,
  backend?: Backend,
): OutputEntryPoint[] {
  const bound = [...job.resources].sort(([a], [b]) => Number(b.isResource) - Number(a.isResource) || byBinding(a, b))
  const loweredByCallee = new Map(lowered.functions.filter(isEntry).map((func) => [func.callee, func]))
  const hasAdded = entryPoints.length > 1 && bound.some(([variable]) => variable.at < 0)
  const mentioned = hasAdded ? mentionedGlobals(lowered, Trait.Uniform) : undefined

  return entryPoints.map((func) => {
    const { callee } = func
    const needs = (variable: Variable): boolean =>
      variable.at < 0 ? (mentioned?.get(callee)?.has(variable) ?? true) : callee.uses.has(variable.origin)
    const resources = bound
      .filter(([variable]) => needs(variable))
      .map(([variable, resource]) => ({ ...resource, outputName: printer.resourceName(variable) }))
    const entry = loweredByCallee.get(callee) as EntryFunc
    const described = { ...describeEntryPoint(func), outputName: printer.functionName(entry), resources }
    return backend?.describe?.(described, entry, lowered, job) ?? described
  })
}
