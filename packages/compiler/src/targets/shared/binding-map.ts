import { type Callee, type Variable } from '../../ir/symbols.js'
import { type AddedPurpose, type Job, type Slot } from './backend.js'

/** Moves one resource of the source, or one value that we added, to a slot of the host's choice. */
export type BindingMapEntry = ({ group: number; binding: number } | { purpose: AddedPurpose }) & {
  slot: number
  /** The HLSL register space or Vulkan descriptor set; 0 by default. Metal has none. */
  space?: number
}

export type BindingMap = readonly BindingMapEntry[]

const isIndex = (value: unknown): boolean => typeof value === 'number' && value >>> 0 === value

export function checkBindingMap(option: string, map: BindingMap = [], purposes: readonly AddedPurpose[]): void {
  if (!Array.isArray(map as unknown)) throw new TypeError(`'${option}' must be an array`)
  const seen = new Set<string>()
  for (const entry of map) {
    const { purpose, group, binding, slot, space = 0 }: Record<string, unknown> = { ...entry }
    const isNamed = purpose ? purposes.some((known) => known === purpose) : isIndex(group) && isIndex(binding)
    if (!isNamed || !isIndex(slot) || !isIndex(space))
      throw new TypeError(
        `bad entry ${JSON.stringify(entry)} in '${option}'; give a slot, and a group and binding${purposes.map((known) => ` or the purpose '${known}'`).join('')}`,
      )
    const key = purpose ? `'${purpose}'` : `group ${group}, binding ${binding}`
    if (seen.has(key)) throw new TypeError(`'${option}' lists ${key} twice`)
    seen.add(key)
  }
}

/** Where the map puts a resource of the source or an added value, if it names it. */
export function mappedSlot(
  map: BindingMap | undefined,
  what: Variable | AddedPurpose,
): { slot: number; space: number } | undefined {
  const entry = map?.find((entry) =>
    'purpose' in entry
      ? entry.purpose === what
      : typeof what !== 'string' && entry.group === what.group && entry.binding === what.index,
  )
  return entry && { slot: entry.slot, space: entry.space ?? 0 }
}

/** How a message names a resource. */
export function labelOf(job: Job, variable: Variable): string {
  const resource = job.resources.get(variable)
  return variable.at < 0 && resource?.origin === 'added' ? `the added '${resource.purpose}'` : `'${variable.name}'`
}

/** Refuses a map that puts two resources of one entry point in one place. `placeOf` names it for the message. */
export function requireDistinctSlots(
  job: Job,
  entry: Callee,
  resources: readonly Variable[],
  placeOf: (resource: Variable, slot: Slot) => string,
): void {
  const taken = new Map<string, Variable>()
  for (const resource of resources) {
    const slot = job.resources.get(resource)
    if (slot?.slot === undefined) continue
    const place = placeOf(resource, slot)
    const other = taken.get(place)
    if (other)
      job.refuse(
        resource.at < 0 && other.at < 0 ? entry.at : Math.max(resource.at, other.at),
        `both ${labelOf(job, other)} and ${labelOf(job, resource)} at ${place} in '${entry.name}'`,
        `give one of them a free slot in '${job.options.target}.bindings'`,
      )
    taken.set(place, resource)
  }
}
