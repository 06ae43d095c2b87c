// Numbers the slots of resources, and describes for the host what each entry point needs bound.

import { mentionedGlobals, staticUses } from '../../analysis/reach.js'
import { byBinding, describeWith, kindOf } from '../../analysis/reflection.js'
import { required } from '../../invariant.js'
import { type EntryFunc, isEntry, type Module } from '../../ir/module.js'
import { type Callee, type Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import type { AddedResource, Job, OutputEntryPoint, Slot, SourceResource } from './backend.js'
import type { Printer } from './printer.js'

/** Numbers the resources of each table from 0, by group and binding. Two at one binding share a slot. */
export function numberSlots(
  module: Module,
  tableOf: (resource: Variable) => string | undefined,
): Map<Variable, number> {
  const counts = new Map<string, number>()
  const slots = new Map<Variable, number>()
  /** The tables in which the current group and binding has its slot already. */
  let entered: string[] = []
  let previous: Variable | undefined
  for (const resource of module.globals.filter(({ isResource }) => isResource).sort(byBinding)) {
    const table = tableOf(resource)
    if (table === undefined) continue
    if (previous && byBinding(previous, resource) !== 0) entered = []
    previous = resource
    if (!entered.includes(table)) {
      entered.push(table)
      counts.set(table, (counts.get(table) ?? 0) + 1)
    }
    slots.set(resource, required(counts.get(table)) - 1)
  }
  return slots
}

/** Records where a resource or the immediate variable of the source is bound. */
export function bindSource(job: Job, variable: Variable, slot: Slot): void {
  const { name, group, index: binding } = variable
  const resource: SourceResource | AddedResource = variable.isResource
    ? { origin: 'source', name, group, binding, kind: kindOf(variable) }
    : { origin: 'added', purpose: 'immediates' }
  job.resources.set(variable, Object.assign(resource, slot))
}

/** All that the host must bind for an entry point: what it uses statically, and what lowering added. */
export function neededResources(lowered: Module, job: Job): (entry: Callee) => Variable[] {
  const bound = Array.from(job.resources.keys()).sort(sourcesFirst)
  const hasAdded = job.entryPoints.length > 1 && bound.some(isAdded)
  const mentioned = hasAdded ? mentionedGlobals(lowered, Trait.Uniform, isAdded) : undefined
  const usedBy = staticUses(bound)
  return (entry) =>
    usedBy(entry).filter((variable) => !isAdded(variable) || (mentioned?.get(entry)?.has(variable) ?? true))
}

/** Has the last word on an entry point's description, once the output is printed. */
export type Describe<Own> = (
  described: OutputEntryPoint,
  entry: EntryFunc,
  lowered: Module,
  job: Job<Own>,
) => OutputEntryPoint

/** Each entry point with its resources, by their names in the output. */
export function describeOutput<Own>(
  lowered: Module,
  job: Job<Own>,
  printer: Pick<Printer<Own>, 'resourceName' | 'functionName'>,
  describe?: Describe<Own>,
): OutputEntryPoint[] {
  const { entryPoints } = job
  const loweredByCallee = new Map<Callee, EntryFunc>()
  for (const func of lowered.functions) if (isEntry(func)) loweredByCallee.set(func.callee, func)
  const neededBy = neededResources(lowered, job)

  return entryPoints.map((func) => {
    const { callee } = func
    const resources = neededBy(callee).map((variable) =>
      Object.assign({}, required(job.resources.get(variable)), { outputName: printer.resourceName(variable) }),
    )
    const entry = required(loweredByCallee.get(callee))
    const described = Object.assign(describeWith(func, resources), { outputName: printer.functionName(entry) })
    return describe?.(described, entry, lowered, job) ?? described
  })
}

const isAdded = ({ at }: Variable): boolean => at < 0

const sourcesFirst = (a: Variable, b: Variable): number =>
  Number(b.isResource) - Number(a.isResource) || byBinding(a, b)
